"""A campaign in memory. It takes its commands one at a time: commit first, then push."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from django.db import IntegrityError, InterfaceError, OperationalError

from rules.core.actors import Actor, find_seat
from rules.core.engine import Outcome, decide, forecast, offer_for
from rules.core.entries import Entry
from rules.core.offers import Submission
from rules.core.refusal import Refusal
from rules.core.seats import Seat, Viewer
from rules.core.steps import Step
from rules.core.world import Draft, StoredWorld, World
from rules.registry import RULEBOOK
from tables.faults import cause_of, proofread
from tables.live.bots import BotLoop
from tables.live.frames import forecast_html
from tables.live.gallery import Gallery, Socket
from tables.live.messages import Answer, Close
from tables.live.notices import CampaignMoved, Notice
from tables.live.presence import Attendance
from tables.live.quota import Quota
from tables.live.threads import Disconnected, read
from tables.live.writer import Writer
from tables.storage.chance import REAL_CHANCE
from tables.storage.reading import news_since, recall, was_stored
from tables.storage.writing import NewStep

logger = logging.getLogger(__name__)

NOT_STORED = "That could not be saved, so it did not happen. Please try again."
IN_DOUBT = "That may or may not have been saved. Look at the table before you try again."
FAULT = "Something went wrong in Parley, so that did not happen."


class Room:
    def __init__(self, campaign: str, writer: Writer, announce: Callable[[Notice], None]) -> None:
        self.campaign = campaign
        self.world = StoredWorld(RULEBOOK)
        self.version: int | None = None
        self.attendance = Attendance(campaign, announce)
        self.gallery = Gallery(campaign, self.world, self.attendance)
        self.lock = asyncio.Lock()
        self._writer = writer
        self._quota = Quota(campaign)
        self._announce = announce
        self.bots = BotLoop(self.world, lambda: bool(self.gallery.sockets), self._perform)

    async def perform(
        self, seat: str, id: str, sent: Submission, sender: Socket | None = None
    ) -> Answer:
        """The only way that play or an edit changes a campaign. A sender is sent its answer."""
        answer = await self._perform(seat, id, sent, sender)
        self.bots.person_acted()
        return answer

    async def _perform(
        self, seat: str, id: str, sent: Submission, sender: Socket | None = None
    ) -> Answer:
        async with self.lock:
            outcome = Outcome({})
            try:
                answer, outcome = await self._store(seat, id, sent)
            except Disconnected as error:
                logger.error("A %s command is in doubt: %s", sent.command, error)
                answer = Answer(id, f"{cause_of(error)} {IN_DOUBT}")
                if sender:  # Left unanswered, its page sends it again, and so learns the truth.
                    await sender.dismiss(Close.NO_DATABASE)
            except (OperationalError, InterfaceError) as error:
                logger.exception("A %s command could not be stored", sent.command)
                answer = Answer(id, f"{cause_of(error)} {NOT_STORED}")
            except Exception:
                logger.exception("A %s command failed", sent.command)
                answer = Answer(id, FAULT)
            await self.gallery.show(outcome, sender, answer)
            self.bots.wake()
            return answer

    async def preview(self, seat: str, id: str, sent: Submission) -> Answer:
        async with self.lock:
            try:
                viewer, world = Viewer(self.seat(seat)), await self.world_for(sent)
                offer = offer_for(world, viewer, sent.command, sent.about)
            except Refusal:
                return Answer(id)
            return Answer(id, forecast=forecast_html(forecast(world, viewer, offer, sent)))

    async def refresh(self, heard_of: int | None = None) -> None:
        """Catches up, unless it has the version that was heard of by the time it gets its turn."""
        async with self.lock:
            if heard_of is None or heard_of > (self.version or 0):
                await self.catch_up()
        self.bots.wake()

    async def refresh_presence(self) -> None:
        async with self.lock:
            await self.gallery.show_presence()

    async def catch_up(self) -> bool:
        """Loads whatever others have stored, and says whether there was any. Hold the lock."""
        news = await read(partial(news_since, self.campaign, self.version))
        if news:
            self.version = news.version
            changes = news.outcome.changes
            if news.has_every_seat:
                changes |= {s.id: None for s in self.world.filed(Seat) if s.id not in changes}
            await self.gallery.show(news.outcome)
        return news is not None

    def seat(self, id: str) -> Seat:
        if seat := find_seat(self.world, id):
            return seat
        raise Refusal("You no longer have a seat at this table.")

    async def world_for(self, sent: Submission) -> World:
        """The world, with the entry or step that a command is about, if it is about one."""
        kind = RULEBOOK.command(sent.command).subject_kind
        if (kind is Entry or kind is Step) and sent.about.isalnum():
            return Draft(self.world, await read(partial(recall, self.campaign, kind, sent.about)))
        return self.world

    async def _store(self, seat: str, id: str, sent: Submission) -> tuple[Answer, Outcome]:
        # Nothing may say who used a safety tool, so the campaign itself signs those.
        command = RULEBOOK.commands.get(sent.command)
        # It signs for bots too, whose ids an imported copy of it would share.
        unsigned = (command and command.anonymous) or self.world.find(Actor, seat)
        signer = self.campaign if unsigned else seat
        while True:
            version = (self.version or 0) + 1
            try:
                outcome = decide(await self.world_for(sent), self.seat(seat), sent, REAL_CHANCE)
                self._quota.check(sent, outcome)
                proofread(outcome)
                await self._writer.store(NewStep(self.campaign, version, signer, id, outcome))
            except (Refusal, IntegrityError) as failure:
                # Either may only mean that the room was behind, or that this is a repeat.
                was_behind = await self.catch_up()
                if await read(partial(was_stored, signer, id)):
                    return Answer(id, repeat=True), Outcome({})
                if was_behind:
                    continue
                if isinstance(failure, Refusal):
                    return Answer.refusing(id, failure), Outcome({})
                raise
            self.version = version
            self._announce(CampaignMoved(self.campaign, version))
            return Answer(id), outcome
