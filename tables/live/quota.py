"""Whether a campaign has outgrown its storage. No command waits for the measuring."""

import asyncio
from contextlib import suppress
from contextvars import Context
from functools import partial
from math import inf
from time import monotonic

from django.conf import settings
from django.db import Error

from rules.core.views.pictures import images_held
from rules.engine.decide import Outcome
from rules.engine.refusal import Refusal
from rules.engine.world import World
from tables.campaigns.activity import bytes_stored
from tables.live.threads import read

# Measuring reads all of a campaign, so one with room to spare is measured seldom.
SOONEST, LATEST = 30, 600  # seconds from one measuring to the next, while people play
LARGE_COMMAND = 2**20  # the bytes that each command since then is taken to have added


def campaign_full() -> Refusal:
    return Refusal(
        f"This campaign is full: it may store {settings.CAMPAIGN_MEGABYTES} MB. "
        "The GM can remove pictures, or ask whoever runs this site for more room."
    )


def room_left(campaign: str) -> int:
    """In bytes, measured now."""
    return int(settings.CAMPAIGN_MEGABYTES * 2**20) - bytes_stored(campaign)


def _frees_room(outcome: Outcome, world: World) -> bool:
    """Whether it removes a part, or takes a picture out of a text."""
    return any(
        new is None or ((old := world.part(id)) and images_held(new) < images_held(old))
        for id, new in outcome.changes.items()
    )


class Quota:
    def __init__(self, campaign: str) -> None:
        self._campaign = campaign
        self._bytes = 0
        self._commands = 0
        self._measured_at = -inf
        self._measuring: asyncio.Task[None] | None = None

    def check(self, outcome: Outcome, world: World) -> None:
        """A full campaign still takes essential commands, and any that frees room."""
        limit = settings.CAMPAIGN_MEGABYTES * 2**20
        self._commands += 1
        may_be_full = self._bytes + self._commands * LARGE_COMMAND > limit
        if monotonic() - self._measured_at > (SOONEST if may_be_full else LATEST):
            self._commands, self._measured_at = 0, monotonic()
            self._measuring = asyncio.create_task(self._measure(), context=Context())
        if self._bytes <= limit:
            return
        if not (outcome.essential or _frees_room(outcome, world)):
            raise campaign_full()

    async def _measure(self) -> None:
        with suppress(Error):  # The command that prompted this will report it.
            self._bytes = await read(partial(bytes_stored, self._campaign))
