"""When a room's bots move: soon if the table waits for them, and otherwise now and then."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from functools import partial

from django.db import Error

from rules.core.bots.automatic_moves import BotMove, has_bots, next_bot_move, unasked_bot_move
from rules.engine.forms.offers import Submission
from rules.engine.world import World
from tables.live.threads import read
from tables.storage.reading import latest_commands

logger = logging.getLogger(__name__)

BOT_PAUSE = 0.7  # seconds, so that people can follow
LULL = 8.0  # seconds between the moves that nobody is waiting for
MOST_UNASKED = 3  # of those, after the last thing that a person did
MOST_IN_A_ROW = 100  # automatic moves of any kind, so that bots alone do not play for ever


class BotLoop:
    def __init__(
        self,
        campaign: str,
        world: World,
        is_watched: Callable[[], bool],
        perform: Callable[[str, str, Submission], Awaitable[object]],
    ) -> None:
        self._campaign = campaign
        self._world = world
        self._is_watched = is_watched
        self._perform = perform
        self._lulls_left = 0
        self._answer_task: asyncio.Task[None] | None = None
        self._idle_task: asyncio.Task[None] | None = None

    @property
    def is_playing(self) -> bool:
        return not _is_idle(self._answer_task)

    def wake(self) -> None:
        if _is_idle(self._answer_task) and self._chosen(next_bot_move):
            self._answer_task = _start(self._answer())

    def person_acted(self) -> None:
        self._lulls_left = MOST_UNASKED
        if _is_idle(self._idle_task) and has_bots(self._world):
            self._idle_task = _start(self._play_idle_moves())

    def _chosen(self, choose: Callable[[World], BotMove | None]) -> BotMove | None:
        try:
            return choose(self._world)
        except Exception:
            logger.exception("An automatic move could not be chosen")
            return None

    async def _answer(self) -> None:
        while move := self._chosen(next_bot_move):
            await asyncio.sleep(BOT_PAUSE)
            if await self._have_played_enough():
                return
            if move == self._chosen(next_bot_move):
                await self._perform(move.seat.id, move.id, move.sent)
                if move == self._chosen(next_bot_move):
                    return  # it was refused, so the GM must play it

    async def _have_played_enough(self) -> bool:
        """Counted in the database, so that no restart or second process begins the count again."""
        try:
            commands = await read(partial(latest_commands, self._campaign, MOST_IN_A_ROW))
        except Error:
            return False  # The move will meet the same fault, and report it.
        return sum(id.startswith("bot-") for id in commands) == MOST_IN_A_ROW

    async def _play_idle_moves(self) -> None:
        while self._lulls_left:
            await asyncio.sleep(LULL)
            self._lulls_left -= 1
            if self._is_watched() and (move := self._chosen(unasked_bot_move)):
                await self._perform(move.seat.id, move.id, move.sent)


def _is_idle(task: asyncio.Task[None] | None) -> bool:
    return not task or task.done()


def _start(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    return asyncio.create_task(work, context=Context())
