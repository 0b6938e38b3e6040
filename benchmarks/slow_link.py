"""Slows the link to a local server. A browser's own throttle would miss its service worker."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

ROUND_TRIP_SECONDS = 0.150
BYTES_PER_SECOND = 1_600_000 / 8


class Direction:
    """One way of the link, which all connections share."""

    free_at = 0.0

    def relay(self, source: socket.socket, target: socket.socket) -> None:
        on_the_way: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
        Thread(target=_deliver, args=(on_the_way, target), daemon=True).start()
        with suppress(OSError):
            while data := source.recv(4096):
                self.free_at = max(self.free_at, time.monotonic()) + len(data) / BYTES_PER_SECOND
                on_the_way.put((self.free_at + ROUND_TRIP_SECONDS / 2, data))
        on_the_way.put((0, b""))


def _deliver(on_the_way: SimpleQueue[tuple[float, bytes]], target: socket.socket) -> None:
    with suppress(OSError):
        while (packet := on_the_way.get())[1]:
            time.sleep(max(0, packet[0] - time.monotonic()))
            target.sendall(packet[1])
        target.shutdown(socket.SHUT_WR)


@contextmanager
def slow_link(url: str) -> Iterator[str]:
    up, down = Direction(), Direction()

    def accept() -> None:
        with suppress(OSError):
            while True:
                phone, _ = listener.accept()
                server = socket.create_connection(("127.0.0.1", urlsplit(url).port or 80))
                for way, ends in ((up, (phone, server)), (down, (server, phone))):
                    ends[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=way.relay, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=accept, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
