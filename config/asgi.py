"""What `serve` runs: the WSGI application, which gets a request only once all of it has arrived.

Granian has no timeout for a body, so under WSGI a phone that left the Wi-Fi in mid-upload would
hold a thread for ever. Django's own ASGI handler would open a connection for each request.
"""

import asyncio
import multiprocessing
import os
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from multiprocessing.process import BaseProcess
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest

from config import wsgi
from config.error_pages import timed_out
from config.middleware import MAX_REQUEST_BYTES
from training.rest_alerts.schedule import resume_alerts

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Answer = tuple[int, list[tuple[bytes, bytes]], bytes]

SILENCE_LIMIT = 30  # seconds between two parts of a body
BYTES_IN_MEMORY = 256_000  # a longer body waits in a temporary file
MOST_BYTES_HEARD = 10**9  # of a body that will be refused


def _end_with(server: BaseProcess) -> None:
    """A killed server cannot stop its workers, and they would keep its port."""
    server.join()
    os._exit(1)  # a graceful stop would wait for idle connections


if server := multiprocessing.parent_process():
    threading.Thread(target=_end_with, args=[server], daemon=True).start()
threads = ThreadPoolExecutor(settings.THREADS_PER_WORKER)
threads.submit(resume_alerts)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    with SpooledTemporaryFile(BYTES_IN_MEMORY) as body:
        environ = _environ(scope, body)
        try:
            if int(environ.get("CONTENT_LENGTH") or 0) <= MOST_BYTES_HEARD:
                environ["CONTENT_LENGTH"] = str(await _read(receive, body))
        except (TimeoutError, ConnectionError):
            status, headers, content = _give_up(environ)
        else:
            status, headers, content = await asyncio.wrap_future(threads.submit(_answer, environ))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})


def _environ(scope: Message, body: IO[bytes]) -> dict[str, Any]:
    """The request as PEP 3333 has it."""
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if b"_" in name:
            continue  # WSGI spells X_Forwarded_For as it does the header that a proxy vouches for
        key = name.decode("latin-1").upper().replace("-", "_")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        text = value.decode("latin-1")
        separator = "; " if key == "HTTP_COOKIE" else ","  # RFC 9113, section 8.2.3
        environ[key] = environ[key] + separator + text if key in environ else text
    return environ


async def _read(receive: Receive, body: IO[bytes]) -> int:
    """Returns its length, by which the middleware refuses one that is too long.

    What is past the limit is read and dropped. To answer sooner would break the connection while
    the other side is still sending, and a proxy or a browser would report that, not the answer.
    """
    length, has_more = 0, True
    while has_more and length <= MOST_BYTES_HEARD:
        async with asyncio.timeout(SILENCE_LIMIT):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        part = message.get("body", b"")
        length += len(part)
        if length <= MAX_REQUEST_BYTES:
            body.write(part)
        has_more = message.get("more_body", False)
    body.seek(0)
    return length


def _give_up(environ: dict[str, Any]) -> Answer:
    response = timed_out(WSGIRequest(environ))
    headers = [(b"content-type", response["Content-Type"].encode()), (b"connection", b"close")]
    return response.status_code, headers, response.content


def _answer(environ: dict[str, Any]) -> Answer:
    started: list[Any] = []
    with closing(wsgi.application(environ, lambda *head: started.extend(head))) as response:  # type: ignore[arg-type]
        content = b"".join(response)
    status, headers = started
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    return int(status.split()[0]), encoded, content
