"""Daphne with bounds on everything that a client can make it hold, and a clean way to stop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.http import parse_cookie
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from config.middleware.outbox import BOUNDED_SENDS
from config.server.added_listeners import AddedListeners
from config.server.unattended import work_unattended
from tables.accounts.rate_limits import RateLimit
from tables.reach.listeners import LISTENER
from tables.reach.switch import SWITCH

GOING_AWAY = 1001
DRAIN_SECONDS = 8  # Docker kills after ten.
BACKLOG = 2048  # After a restart every page connects at once, and Twisted would queue only 50.
MOST_UNREAD_FRAMES = 500
# Higher than the limit on commands, so a client gets an error message before it is cut off.
FRAMES = RateLimit(5 * settings.COMMANDS_PER_SECOND, saved_for=5)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne's own reads and buffers without limit. The odd names are Autobahn's and Twisted's."""

    # Bytes left to Twisted since its buffer was last seen empty. At first it may hold a response.
    _unsent = 1

    def onOpen(self) -> None:  # noqa: N802
        self.unregisterProducer()

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """Twisted would wait for the loop's next turn, and take two more system calls to do so."""
        loop: Any = reactor
        if self._unsent and self.transport not in loop.getWriters():
            self._unsent = 0
        if not self._unsent and self.transport.connected:
            sent = self.transport.writeSomeData(data)
            if sent == len(data):
                return
            if isinstance(sent, int):  # Otherwise the connection is lost, as Twisted will find.
                data = data[sent:]
        if self._unsent > settings.MAX_UNSENT_BYTES:
            self.dropConnection(abort=True)
        else:
            self._unsent += len(data)
            self.transport.write(data)

    def onFrameBegin(self) -> None:  # noqa: N802
        super().onFrameBegin()
        if not FRAMES.spend(self.caller) or self.application_queue.qsize() > MOST_UNREAD_FRAMES:
            self.dropConnection(abort=True)

    def onConnect(self, request: Any) -> Any:  # noqa: N802
        # By browser, so that reconnecting does not earn a flood a fresh allowance.
        cookies = parse_cookie(request.headers.get("cookie", ""))
        self.caller = hash(cookies.get(settings.SESSION_COOKIE_NAME))
        return super().onConnect(request)

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        # Sending on a closing socket would raise inside another person's command.
        if self.state == self.STATE_OPEN:
            self.sendPreparedMessage(_framed(self.factory, content, binary))


@lru_cache(maxsize=1)
def _framed(factory: Any, content: Any, binary: bool) -> Any:
    """Cached, since most sockets at a table are sent the same text in a row."""
    return factory.prepareMessage(content if binary else content.encode(), binary)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Daphne takes in a whole body before the application hears of it, and can refuse it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each upload on the event loop, for nobody.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self._keeping = (length or 0) <= settings.MAX_UPLOAD_BYTES

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        # The rest is read and dropped: a browser shows no answer until it has sent everything.
        if self._keeping and self.content.tell() <= settings.MAX_UPLOAD_BYTES:
            super().handleContentChunk(data)


class TableServer(Server):  # type: ignore[misc]
    def __init__(self, application: Any, host: str, port: int, ready: Callable[[], None]) -> None:
        (endpoint,) = build_endpoint_description_strings(host=host, port=port)
        # With no action_logger there is no access log, where secret links would show.
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={BACKLOG}"],
            request_buffer_size=256 * 1024,
            websocket_timeout=-1,
            websocket_max_message_size=settings.MAX_MESSAGE_BYTES,
            websocket_max_frame_size=settings.MAX_MESSAGE_BYTES,
            ready_callable=self._before_accepting,
        )
        self._ready, self._port = ready, port
        self._ports: list[Any] = []
        self._unattended: asyncio.Task[None] | None = None

    def _before_accepting(self) -> None:
        build = self.http_factory.buildProtocol

        def build_bounded(address: Any) -> Any:
            channel = build(address)
            channel.requestFactory = BoundedRequest
            return channel

        self.http_factory.buildProtocol = build_bounded
        self.ws_factory.protocol = BoundedSocket
        self._added = AddedListeners(self.http_factory, BACKLOG)
        loop: Any = reactor
        loop.callLater(0, self._start_unattended)
        self._ready()

    def _start_unattended(self) -> None:
        self._unattended = asyncio.create_task(work_unattended())
        if settings.REACH_IS_A_CHOICE:
            self._switching_on = asyncio.create_task(SWITCH.start(self._added, self._port))

    def listen_success(self, port: Any) -> None:
        self._ports.append(port)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        ours = {BOUNDED_SENDS: True, LISTENER: self._added.at(*scope["server"])}
        return super().create_application(protocol, scope | ours)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if text := message.get("text"):  # Nearly every reply is a push, which needs no more checks.
            protocol.serverSend(text)
        else:
            await super().handle_reply(protocol, message)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.ensure_future(self._drain()))

    async def _drain(self) -> None:
        """Whatever has arrived is finished and answered. Pages send the rest again later."""
        if self._unattended:
            self._unattended.cancel()
        for port in self._ports:
            port.stopListening()
        self._added.stop_accepting()
        sockets = [each for each in self.connections if isinstance(each, BoundedSocket)]
        for socket in sockets:
            socket.muted = True
            socket.application_queue.put_nowait(
                {"type": "websocket.disconnect", "code": GOING_AWAY}
            )
        running = [each.get("application_instance") for each in self.connections.values()]
        with suppress(TimeoutError):
            work = asyncio.gather(*filter(None, running), return_exceptions=True)
            await asyncio.wait_for(work, DRAIN_SECONDS)
        for socket in sockets:
            if socket.state == socket.STATE_OPEN:
                socket.sendCloseFrame(GOING_AWAY)
        await asyncio.sleep(0.1)  # for the last bytes to leave
        if SWITCH.port:
            await SWITCH.stop()
