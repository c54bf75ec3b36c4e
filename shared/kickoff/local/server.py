"""Puts the edge on a port of 127.0.0.1."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any

from hypercorn.asyncio import serve
from hypercorn.config import Config

from kickoff.local.messages import HttpRequest, HttpResponse

HOST = "127.0.0.1"
PARALLEL_REQUESTS = 32
_GATEWAY_LIMIT_BYTES = 10 * 1024 * 1024

Answer = Callable[[HttpRequest], HttpResponse]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]


def listen(port: int) -> socket.socket:
    """Port 0 takes any free one. Raises OSError if the port is in use."""
    return socket.create_server((HOST, port), backlog=256)


def url_of(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}"


async def serve_until(app: App, listener: socket.socket, stopped: Callable[[], object]) -> None:
    """Serves until `stopped`, which blocks, returns."""
    config = Config()
    config.bind = [f"fd://{listener.dup().detach()}"]
    config.loglevel = "WARNING"
    config.graceful_timeout = 1
    config.keep_alive_timeout = 75
    config.include_date_header = config.include_server_header = False
    await serve(app, config, mode="asgi", shutdown_trigger=lambda: asyncio.to_thread(stopped))  # type: ignore[arg-type]


@contextmanager
def serving(answer: Answer, listener: socket.socket) -> Iterator[None]:
    stop = Event()
    with ThreadPoolExecutor(PARALLEL_REQUESTS) as workers:
        server = serve_until(_as_app(answer, workers), listener, stop.wait)
        thread = Thread(target=asyncio.run, args=[server], daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()


def _as_app(answer: Answer, workers: ThreadPoolExecutor) -> App:
    async def app(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        body, more = b"", True
        while more and len(body) <= _GATEWAY_LIMIT_BYTES:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
        headers = {
            name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]
        }
        path, query = (scope[part].decode("latin-1") for part in ("raw_path", "query_string"))
        request = HttpRequest(scope["method"], path, headers, body, query)
        response = await asyncio.wrap_future(workers.submit(answer, request))
        if response.status not in (204, 304):
            response.headers["Content-Length"] = str(len(response.body))
        encoded = [(name.encode(), value.encode()) for name, value in response.headers.items()]
        await send({"type": "http.response.start", "status": response.status, "headers": encoded})
        await send({"type": "http.response.body", "body": response.body})

    return app
