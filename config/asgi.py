"""What `serve` runs: the WSGI application, which gets a request only once all of it has arrived.

Granian has no timeout for a body, so under WSGI a phone that left the Wi-Fi in mid-upload would
hold a thread for ever. Django's own ASGI handler would open a connection for each request.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from asgiref.wsgi import WsgiToAsgiInstance
from django.conf import settings

from config import wsgi
from config.middleware import MAX_REQUEST_BYTES
from training.rest_alerts.schedule import resume_alerts

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Answer = tuple[int, list[tuple[bytes, bytes]], bytes]

SILENCE_LIMIT = 30  # seconds between two parts of a body
BYTES_IN_MEMORY = 256_000  # a longer body waits in a temporary file
TIMED_OUT: Answer = (408, [(b"connection", b"close")], b"The request stopped arriving.")

threads = ThreadPoolExecutor(settings.THREADS_PER_WORKER)
threads.submit(resume_alerts)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    with SpooledTemporaryFile(BYTES_IN_MEMORY) as body:
        environ = _environ(scope, body)
        try:
            # One that says it is too long is refused unread, by the middleware.
            if int(environ.get("CONTENT_LENGTH") or 0) <= MAX_REQUEST_BYTES:
                environ["CONTENT_LENGTH"] = str(await _read(receive, body))
        except (TimeoutError, ConnectionError):
            status, headers, content = TIMED_OUT
        else:
            status, headers, content = await asyncio.wrap_future(threads.submit(_answer, environ))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})


def _environ(scope: Message, body: IO[bytes]) -> dict[str, Any]:
    adapter = WsgiToAsgiInstance(wsgi.application)  # type: ignore[no-untyped-call]
    # WSGI spells X_Forwarded_For as it does the header that a proxy vouches for.
    adapter.scope = scope | {"headers": [pair for pair in scope["headers"] if b"_" not in pair[0]]}
    environ: dict[str, Any] = adapter.build_environ(scope | {"query_string": b""}, body)  # type: ignore[no-untyped-call]
    return environ | {"QUERY_STRING": scope["query_string"].decode("latin-1")}


async def _read(receive: Receive, body: IO[bytes]) -> int:
    """Returns its length, and stops once that is past the limit."""
    length, has_more = 0, True
    while has_more and length <= MAX_REQUEST_BYTES:
        async with asyncio.timeout(SILENCE_LIMIT):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        length += body.write(message.get("body", b""))
        has_more = message.get("more_body", False)
    body.seek(0)
    return length


def _answer(environ: dict[str, Any]) -> Answer:
    started: list[Any] = []
    with closing(wsgi.application(environ, lambda *head: started.extend(head))) as response:  # type: ignore[arg-type]
        content = b"".join(response)
    status, headers = started
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    return int(status.split()[0]), encoded, content
