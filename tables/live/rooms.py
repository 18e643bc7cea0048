"""This process's open rooms, and the periodic check that keeps them true to the database."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextvars import Context
from functools import partial
from itertools import count

from django.db import Error

from tables.live.messages import Close
from tables.live.notice_faults import show_notice_faults
from tables.live.processes import bulletins
from tables.live.processes.bulletins import (
    Bulletin,
    CampaignMoved,
    RecheckNotices,
    RecheckUser,
    RollCall,
    Typing,
)
from tables.live.processes.presence import PROCESS
from tables.live.processes.relay import Relay
from tables.live.room import Room
from tables.live.sign_ins import lapsed
from tables.live.threads import read
from tables.live.writer import Writer
from tables.storage.reading import heads, last_played

logger = logging.getLogger(__name__)

CHECK_EVERY = 2  # seconds
THOROUGH_EVERY = 5  # checks
KEEP_EMPTY_FOR = 60
RESUME_WITHIN = 600  # seconds before the site stopped


class Rooms:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._rooms: dict[str, Room] = {}
        self._last_used: dict[str, float] = {}
        self._writer = Writer()
        self._tasks: set[asyncio.Task[None]] = set()
        self._start(self._keep_watch())
        layer = bulletins.shared_layer()
        self._relay = Relay(layer, self._rooms, self._hear) if layer else None
        if self._relay:
            self._start(self._relay.run())

    async def room(self, campaign: str) -> Room:
        """The campaign's room, up to date."""
        if campaign not in self._rooms:
            self._rooms[campaign] = Room(campaign, self._writer, self._announce)
            self._rooms_changed()
        self._last_used[campaign] = time.monotonic()
        room = self._rooms[campaign]
        await room.refresh()
        return room

    async def resume_play(self) -> None:
        """After a start: opening a room plays any automatic move that the stop cut off."""
        await _logging_failure(self._open_last_played())

    async def _open_last_played(self) -> None:
        for campaign in await read(partial(last_played, RESUME_WITHIN)):
            await _logging_failure(self.room(campaign))

    async def check(self, *, thorough: bool = True) -> None:
        rooms = dict(self._rooms)
        before = {campaign: room.head for campaign, room in rooms.items()}
        stored = await read(partial(heads, rooms))
        for campaign, room in rooms.items():
            # It may be behind, or ahead of a database that has failed over, or deleted.
            if stored.get(campaign) not in (before[campaign], room.head):
                await room.refresh()
        if thorough:
            await self._recheck_sign_ins()
            await self._take_attendance()

    async def _take_attendance(self) -> None:
        for campaign, room in tuple(self._rooms.items()):
            if room.connections.sockets or room.lock.locked() or room.bots.is_playing:
                self._last_used[campaign] = time.monotonic()
                room.attendance.announce()
            elif time.monotonic() - self._last_used[campaign] > KEEP_EMPTY_FOR:
                del self._rooms[campaign], self._last_used[campaign]
                self._rooms_changed()
            await room.refresh_presence()

    async def _recheck_sign_ins(self, user: int | None = None) -> None:
        sockets = [
            (room, socket)
            for room in self._rooms.values()
            for socket in room.connections.sockets
            if user in (None, socket.ticket.user)
        ]
        void = await read(partial(lapsed, [socket.ticket for _, socket in sockets]))
        for room, socket in sockets:
            if socket.ticket in void:
                async with room.lock:
                    await socket.dismiss(Close.RECONNECT)
                    await room.connections.release(socket)

    async def _keep_watch(self) -> None:
        bulletins.listeners.add(self._hear_from_any_thread)
        try:
            for number in count(1):
                await asyncio.sleep(CHECK_EVERY)
                await _logging_failure(self.check(thorough=number % THOROUGH_EVERY == 0))
        finally:
            bulletins.listeners.discard(self._hear_from_any_thread)
            del _by_loop[self._loop]

    def _hear_from_any_thread(self, bulletin: Bulletin) -> None:
        self._loop.call_soon_threadsafe(self._hear, bulletin)

    def _hear(self, bulletin: Bulletin) -> None:
        if isinstance(bulletin, RecheckUser):
            self._start(self._recheck_sign_ins(bulletin.user))
        elif not (room := self._rooms.get(bulletin.campaign)):
            return
        elif isinstance(bulletin, CampaignMoved):
            if bulletin.version is None or bulletin.version > room.version:
                self._start(room.refresh(bulletin.version))
        elif isinstance(bulletin, RecheckNotices):
            self._start(show_notice_faults(room, bulletin.seat))
        elif isinstance(bulletin, RollCall):
            room.attendance.announce()
        elif bulletin.process == PROCESS:
            return
        elif isinstance(bulletin, Typing):
            self._start(room.show_typing(bulletin))
        else:
            room.attendance.hear(bulletin)
            self._start(room.refresh_presence())
            # Other processes sent no bulletins before they knew of this socket.
            self._announce(CampaignMoved(room.campaign, room.version))

    def _announce(self, bulletin: Bulletin) -> None:
        # A room with no sockets needs no news: it looks at the database whenever it is used.
        if isinstance(bulletin, CampaignMoved | Typing):
            room = self._rooms.get(bulletin.campaign)
            if room and not room.attendance.is_spread:
                return
        if self._relay:
            self._relay.send(bulletin)

    def _rooms_changed(self) -> None:
        if self._relay:
            self._relay.rooms_changed()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        # A fresh context, or the task would keep the request that started it in memory.
        task = self._loop.create_task(_logging_failure(work), context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _logging_failure(work: Coroutine[None, None, object]) -> None:
    """Logs an error and goes on, since the next periodic check tries again."""
    try:
        await work
    except Error as error:
        logger.error("The open rooms could not be checked: %s", error)
    except Exception:
        logger.exception("The open rooms could not be checked")


_by_loop: dict[asyncio.AbstractEventLoop, Rooms] = {}


def open_rooms() -> Rooms:
    """A server has one event loop. A management command or a test makes one for each call."""
    loop = asyncio.get_running_loop()
    if loop not in _by_loop:
        _by_loop[loop] = Rooms()
    return _by_loop[loop]
