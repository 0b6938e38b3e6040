"""Stalled uploads, and connections that stay open: `python -m benchmarks.hosting [URL]`.

URL is that of an empty PostgreSQL database. Without it, the connections are not counted.
"""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.parse import urlsplit

from benchmarks.phone import Phone
from benchmarks.rig import PASSWORD, run, serving

STALLED, BURSTS, CLIENTS, REQUESTS = 16, 5, 16, 64
BETWEEN_BURSTS = 35  # seconds; long enough for a server to end its idle threads
HALF_A_POST = (
    b"POST /login/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: csrftoken=" + b"a" * 32 + b"\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 500\r\n\r\nusername="
)
OTHER_CONNECTIONS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid != pg_backend_pid()
"""


def with_stalled_uploads(phone: Phone) -> str:
    with ExitStack() as stack:
        address, start = ("127.0.0.1", urlsplit(phone.url).port or 80), perf_counter()
        uploads = [
            stack.enter_context(socket.create_connection(address, 90)) for _ in range(STALLED)
        ]
        for upload in uploads:
            upload.sendall(HALF_A_POST)
        slowest = max(phone.request("/healthz").ms for _ in range(REQUESTS))
        for upload in uploads:
            upload.recv(1)
        return f"slowest /healthz {slowest:.0f} ms; all ended after {perf_counter() - start:.0f} s"


def connections_after_bursts(phone: Phone, database: str) -> str:
    import psycopg

    counts = []
    for number in range(BURSTS):
        sleep(BETWEEN_BURSTS if number else 0)
        with ThreadPoolExecutor(CLIENTS) as pool:
            list(pool.map(phone.request, ["/"] * REQUESTS))
        with psycopg.connect(database) as connection:
            counts += [count for (count,) in connection.execute(OTHER_CONNECTIONS)]
    return ", ".join(map(str, counts))


def main() -> None:
    database = "".join(sys.argv[1:2])
    with TemporaryDirectory() as scratch:
        run(folder := Path(scratch), "add_user", "ada", database=database)
        with serving(folder, database) as (_, url):
            phone = Phone(url, "ada", PASSWORD)
            print(f"{STALLED} stalled uploads: {with_stalled_uploads(phone)}")
            if database:
                print(f"Connections after each burst: {connections_after_bursts(phone, database)}")


if __name__ == "__main__":
    main()
