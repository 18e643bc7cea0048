"""Carries bulletins between this process's rooms and other processes'. No command waits for it."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import AsyncExitStack, suppress

from channels.layers import BaseChannelLayer
from msgspec import ValidationError, convert

from tables.live.processes.bulletins import (
    ALL_PROCESSES,
    NO_REDIS,
    PATIENCE,
    Bulletin,
    RollCall,
    Typing,
    group_of,
    publish,
)

logger = logging.getLogger(__name__)

RETRY_AFTER = 1  # second


class Relay:
    def __init__(
        self, layer: BaseChannelLayer, campaigns: Collection[str], hear: Callable[[Bulletin], None]
    ) -> None:
        self._layer = layer
        self._campaigns = campaigns  # those with a room here, as they come and go
        self._hear = hear
        self._joined: set[str] = set()
        # Only the latest bulletin of each kind is kept, so an outage cannot make this grow.
        self._outbox: dict[tuple[type, str, str], Bulletin] = {}
        self._due = asyncio.Event()
        self._groups_changed = True
        self._is_cut_off = False

    def send(self, bulletin: Bulletin) -> None:
        typist = bulletin.seat if isinstance(bulletin, Typing) else ""
        self._outbox[type(bulletin), group_of(bulletin), typist] = bulletin
        self._due.set()

    def rooms_changed(self) -> None:
        self._groups_changed = True
        self._due.set()

    async def run(self) -> None:
        """Until it is cancelled, which the layer may swallow while it tidies up."""
        while (task := asyncio.current_task()) and not task.cancelling():
            if self._is_cut_off:
                await asyncio.sleep(RETRY_AFTER)
            try:
                await self._connect()
            except Exception:  # noqa: BLE001 - Redis's errors are the layer's business
                if not self._is_cut_off:
                    logger.warning(NO_REDIS)
                self._is_cut_off = True

    async def _connect(self) -> None:
        async with AsyncExitStack() as afterwards:
            afterwards.push_async_callback(self._layer.flush)
            async with asyncio.timeout(PATIENCE):
                channel = await self._layer.new_channel()
            if self._is_cut_off:
                logger.warning("Redis is back.")
            self._joined, self._groups_changed, self._is_cut_off = set(), True, False
            afterwards.callback(asyncio.create_task(self._receive(channel)).cancel)
            await self._transmit(channel)

    async def _receive(self, channel: str) -> None:
        while True:
            message = await self._layer.receive(channel)
            with suppress(ValidationError):  # from another release, during an upgrade
                self._hear(convert(message, Bulletin))

    async def _transmit(self, channel: str) -> None:
        while True:
            if self._groups_changed:
                await self._follow_rooms(channel)
            elif self._outbox:
                await publish(self._layer, self._outbox.pop(next(iter(self._outbox))))
            else:
                self._due.clear()
                await self._due.wait()

    async def _follow_rooms(self, channel: str) -> None:
        self._groups_changed = False
        wanted = {ALL_PROCESSES, *self._campaigns}
        for group in wanted - self._joined:
            async with asyncio.timeout(PATIENCE):
                await self._layer.group_add(group, channel)
            if group != ALL_PROCESSES:  # Bulletins sent before this subscription were missed.
                self.send(RollCall(group))
        for group in self._joined - wanted:
            async with asyncio.timeout(PATIENCE):
                await self._layer.group_discard(group, channel)
        self._joined = wanted
