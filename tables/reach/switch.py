"""Keeps the server's listeners as the choice says. It runs on the server's event loop."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context
from ipaddress import ip_address
from typing import Protocol

from django.core.exceptions import ValidationError

from tables.funnel.driver import keep_open
from tables.reach.choice import Choice, Reach, load_choice, save_choice
from tables.reach.listeners import Listener
from tables.reach.network import Network, current_network
from tables.reach.tunnel import TUNNEL

logger = logging.getLogger(__name__)

LOOK_EVERY = 3  # seconds
NO_NETWORK = "This computer is not on a network. Connect it to your Wi-Fi, and choose again."
ON_THE_INTERNET = "This computer is directly on the internet, so that would let everyone in."
ANOTHER_NETWORK = (
    "This computer is on another network now, or one that Parley cannot recognise, so nobody else"
    " can join. If you trust this one, choose This network again."
)
OFFLINE = "This computer is not on a network now. Others can join again when it is back."
CANNOT_LISTEN = "Parley cannot listen on this network. Another program may be using its port."
NOT_REMEMBERED = "That is done, but could not be saved. Check it when Parley next starts."


class Listeners(Protocol):
    def open(self, listener: Listener, host: str, port: int) -> int:
        """Returns the port, or raises OSError."""

    async def close(self, listener: Listener) -> None:
        """With every connection that came through it."""


class Switch:
    def __init__(self) -> None:
        self.choice = Choice()
        self.port = 0  # the main listener's, once a server that offers the choice has started
        self.network_origin = ""  # while that listener is open
        self.trouble = ""  # why it is not, though it was chosen
        self._turn = asyncio.Lock()
        self._watcher: asyncio.Task[None] | None = None

    @property
    def shared_origin(self) -> str:
        """Where people on other devices find the site, if the choice lets them."""
        return TUNNEL.origin if TUNNEL.is_open else self.network_origin

    def origin_of(self, listener: Listener) -> str:
        """The only origin that an added listener answers to."""
        return TUNNEL.origin if listener is Listener.TUNNEL else self.network_origin

    async def start(self, listeners: Listeners, port: int) -> None:
        async with self._turn:
            self._listeners, self.port = listeners, port
            await self._open(load_choice())

    async def stop(self) -> None:
        """The choice stays, for the next start."""
        async with self._turn:
            self.port = 0
            await self._close()

    async def choose(self, reach: Reach) -> None:
        """In an empty context, or every new connection would inherit this request's thread."""
        await asyncio.shield(asyncio.create_task(self._choose(reach), context=Context()))

    async def _choose(self, reach: Reach) -> None:
        async with self._turn:
            if not self.port:
                raise ValidationError("Parley is stopping.")
            choice = Choice(reach, await _network_to_trust() if reach is Reach.NETWORK else "")
            if choice == self.choice:
                return
            try:  # first, so that a crash cannot leave a wider choice behind
                save_choice(choice)
            except OSError as error:
                raise ValidationError(NOT_REMEMBERED) from error
            finally:
                await self._close()
                await self._open(choice)

    async def _open(self, choice: Choice) -> None:
        self.choice = choice
        if choice.reach is Reach.NETWORK:
            await self._follow(await asyncio.to_thread(current_network))
            self._watcher = asyncio.create_task(self._watch_network())
        elif choice.reach is Reach.INTERNET:
            TUNNEL.port = self._listeners.open(Listener.TUNNEL, "127.0.0.1", 0)
            self._watcher = asyncio.create_task(keep_open(TUNNEL.port))

    async def _close(self) -> None:
        TUNNEL.closed()  # Nobody is answered while the tunnel takes its time to close.
        if watcher := self._watcher:
            self._watcher = None
            watcher.cancel()
            try:
                with suppress(asyncio.CancelledError):
                    await watcher
            except Exception:  # The listeners close whatever went wrong.
                logger.exception("Letting others in had failed")
        TUNNEL.closed()
        TUNNEL.port, self.network_origin, self.trouble = 0, "", ""
        await self._listeners.close(Listener.NETWORK)
        await self._listeners.close(Listener.TUNNEL)

    async def _watch_network(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            await self._follow(await asyncio.to_thread(current_network))

    async def _follow(self, network: Network | None) -> None:
        """Listens on the chosen network alone, at whatever address this computer has there."""
        address = network.address if network and network.identity == self.choice.network else ""
        origin = address and f"http://{address}:{self.port}".removesuffix(":80")
        if origin and origin == self.network_origin:
            return
        self.network_origin, self.trouble = "", ANOTHER_NETWORK if network else OFFLINE
        await self._listeners.close(Listener.NETWORK)
        if address:
            try:
                self._listeners.open(Listener.NETWORK, address, self.port)
            except OSError:
                self.trouble = CANNOT_LISTEN
            else:
                self.network_origin, self.trouble = origin, ""


async def _network_to_trust() -> str:
    network = await asyncio.to_thread(current_network)
    if network is None:
        raise ValidationError(NO_NETWORK)
    if ip_address(network.address).is_global:
        raise ValidationError(ON_THE_INTERNET)
    return network.identity


SWITCH = Switch()
