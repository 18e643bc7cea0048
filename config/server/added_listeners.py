"""The listeners that open and close while the server runs: the network's and the tunnel's."""

import asyncio
from typing import Any

from twisted.internet import reactor
from twisted.internet.defer import maybeDeferred
from twisted.internet.error import CannotListenError
from twisted.protocols.policies import WrappingFactory

from tables.reach.listeners import Listener


class AddedListeners:
    def __init__(self, factory: Any, backlog: int) -> None:
        self._factory, self._backlog = factory, backlog
        self._open: dict[Listener, tuple[Any, WrappingFactory]] = {}
        # Closed ones stay, so that a request still on its way is not taken for the main one's.
        self._addresses: dict[tuple[str, int], Listener] = {}

    def at(self, host: str, port: int) -> Listener:
        return self._addresses.get((host, port), Listener.MAIN)

    def open(self, listener: Listener, host: str, port: int) -> int:
        loop: Any = reactor
        connections = WrappingFactory(self._factory)  # type: ignore[no-untyped-call]
        try:
            listening = loop.listenTCP(port, connections, self._backlog, host)
        except CannotListenError as error:
            raise error.socketError from error
        port = int(listening.getHost().port)
        self._open[listener] = listening, connections
        self._addresses[host, port] = listener
        return port

    def stop_accepting(self) -> None:
        for listening, _ in self._open.values():
            listening.stopReading()

    async def close(self, listener: Listener) -> None:
        if listener in self._open:
            listening, connections = self._open.pop(listener)
            stopped = maybeDeferred(listening.stopListening)
            for connection in list(connections.protocols):
                connection.transport.abortConnection()
            await asyncio.shield(stopped.asFuture(asyncio.get_running_loop()))
