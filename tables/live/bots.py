"""When a room's bots move: soon if the table waits for them, and otherwise now and then."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context

from rules.core.bots.automatic_moves import BotMove, has_bots, next_bot_move, unasked_bot_move
from rules.engine.forms.offers import Submission
from rules.engine.world import World

logger = logging.getLogger(__name__)

BOT_PAUSE = 0.7  # seconds, so that people can follow
LULL = 8.0  # seconds between the moves that nobody is waiting for
MOST_UNASKED = 3  # of those, after the last thing that a person did


class BotLoop:
    def __init__(
        self,
        world: World,
        is_watched: Callable[[], bool],
        perform: Callable[[str, str, Submission], Awaitable[object]],
    ) -> None:
        self._world = world
        self._is_watched = is_watched
        self._perform = perform
        self._lulls_left = 0
        self._answer_task: asyncio.Task[None] | None = None
        self._idle_task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        if _is_idle(self._answer_task) and self._chosen(next_bot_move):
            self._answer_task = _start(self._answer())

    def person_acted(self) -> None:
        self._lulls_left = MOST_UNASKED
        if _is_idle(self._idle_task) and has_bots(self._world):
            self._idle_task = _start(self._play_idle_moves())

    def _chosen(self, choose: Callable[[World], BotMove | None]) -> BotMove | None:
        """Bots play only while someone is watching."""
        try:
            return choose(self._world) if self._is_watched() else None
        except Exception:
            logger.exception("An automatic move could not be chosen")
            return None

    async def _answer(self) -> None:
        while move := self._chosen(next_bot_move):
            await asyncio.sleep(BOT_PAUSE)
            if move == self._chosen(next_bot_move):
                await self._perform(move.seat.id, move.id, move.sent)
                if move == self._chosen(next_bot_move):
                    return  # it was refused, so the GM must play it

    async def _play_idle_moves(self) -> None:
        while self._lulls_left:
            await asyncio.sleep(LULL)
            self._lulls_left -= 1
            if move := self._chosen(unasked_bot_move):
                await self._perform(move.seat.id, move.id, move.sent)


def _is_idle(task: asyncio.Task[None] | None) -> bool:
    return not task or task.done()


def _start(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    return asyncio.create_task(work, context=Context())
