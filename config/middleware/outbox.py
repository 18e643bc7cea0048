"""A room sends to each socket in turn, so no send may wait for a slow reader."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings

from tables.live.messages import Close

# Set in the scope by a server whose `send` never blocks and that limits its own buffer.
BOUNDED_SENDS = "parley.bounded_sends"
FLUSH_SECONDS = 5


def _length(message: dict[str, Any]) -> int:
    return len(message.get("text") or message.get("bytes") or "")


class Outbox:
    def __init__(self, send: Any) -> None:
        self._send = send
        self._waiting: deque[dict[str, Any]] = deque()
        self._size = 0
        self._open = True
        self._sending: asyncio.Task[None] | None = None

    async def put(self, message: dict[str, Any]) -> None:
        if not self._open:
            return
        self._size += _length(message)
        if self._size > settings.MAX_UNSENT_BYTES:
            # The client has stopped reading. When it reconnects, it gets a whole new page.
            self._open = False
            self._waiting.clear()
            message = {"type": "websocket.close", "code": Close.RECONNECT.value}
        self._waiting.append(message)
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._drain())

    async def flush(self) -> None:
        if self._sending:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sending, FLUSH_SECONDS)

    async def _drain(self) -> None:
        try:
            while self._waiting:
                message = self._waiting.popleft()
                await self._send(message)
                self._size -= _length(message)
        except Exception:  # noqa: BLE001 - each server has its own error for a closed socket
            self._open = False
            self._waiting.clear()


class NeverWaitToSend(BaseMiddleware):
    inner: Any

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        if scope.get(BOUNDED_SENDS):
            return await self.inner(scope, receive, send)
        outbox = Outbox(send)
        await self.inner(scope, receive, outbox.put)
        return await outbox.flush()
