"""Keeps the emulator's tables across restarts and kills.

ministack saves tables only when it shuts down in good order. Here each write that it accepts is
appended to a file before it is acknowledged, and the file is replayed at the next start.
"""

import json
from pathlib import Path

from kickoff.local.server import App, Message, Receive, Send

FORMAT = 1

_WRITES = {
    f"DynamoDB_20120810.{action}".encode()
    for action in ("CreateTable", "PutItem", "UpdateItem", "DeleteItem", "TransactWriteItems")
}


class Journal:
    def __init__(self, app: App, path: Path) -> None:
        self._app = app
        self._path = path

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            # ministack's own start-up runs schedulers and tidies Docker containers: none is wanted.
            return
        target = dict(scope["headers"]).get(b"x-amz-target")
        if target not in _WRITES:
            await self._app(scope, receive, send)
            return
        body = bytearray()

        async def copying_receive() -> Message:
            message = await receive()
            body.extend(message.get("body", b""))
            return message

        async def recording_send(message: Message) -> None:
            if message.get("status") == 200:
                entry = {"format": FORMAT, "target": target.decode(), "request": json.loads(body)}
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(json.dumps(entry) + "\n")
            await send(message)

        await self._app(scope, copying_receive, recording_send)

    async def replay(self) -> None:
        with self._path.open("a+b") as file:
            file.seek(0)
            # A kill can cut the last line short. That write was never acknowledged.
            *lines, unfinished = file.read().split(b"\n")
            file.truncate(file.tell() - len(unfinished))
        for entry in map(json.loads, lines):
            await self._repeat(entry["target"].encode(), json.dumps(entry["request"]).encode())

    async def _repeat(self, target: bytes, body: bytes) -> None:
        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def send(message: Message) -> None:
            if message.get("status", 200) != 200:
                raise ValueError(f"{self._path} holds a write that the emulator refuses")

        headers = [(b"x-amz-target", target), (b"content-length", b"%d" % len(body))]
        scope = {"type": "http", "method": "POST", "path": "/", "headers": headers}
        await self._app(scope, receive, send)
