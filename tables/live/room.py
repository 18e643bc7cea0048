"""A campaign in memory. It takes its commands one at a time: commit first, then push."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from weakref import proxy

from django.db import IntegrityError, InterfaceError, OperationalError

from rules.core.cast.actors import Actor, find_seat
from rules.core.journal.episodes import Episode
from rules.core.notices.causes import Caused, caused_by
from rules.engine.decide import Outcome, decide, forecast, offer_for
from rules.engine.entries import Entry
from rules.engine.forms.offers import Submission
from rules.engine.history.steps import Step
from rules.engine.refusal import Refusal
from rules.engine.seats import Seat, Viewer, has_notices
from rules.engine.world import Draft, StoredWorld, World
from rules.registry import RULEBOOK
from tables.backups.automatic import episode_ended
from tables.live.bots import BotLoop
from tables.live.connections import Connections, Socket
from tables.live.known_pictures import check_pictures
from tables.live.messages import Answer, Close
from tables.live.pages.frames import forecast_html
from tables.live.processes.bulletins import Bulletin, CampaignMoved, Typing
from tables.live.processes.presence import PROCESS, Attendance
from tables.live.quota import Quota
from tables.live.threads import Disconnected, read
from tables.live.typists import scene_of, show_typing
from tables.live.writer import Writer
from tables.storage.chance import REAL_CHANCE
from tables.storage.faults import cause_of, check_storable
from tables.storage.reading import Head, News, news_since, recall, was_stored
from tables.storage.writing import NewStep

logger = logging.getLogger(__name__)

NOT_STORED = "That could not be saved, so it did not happen. Please try again."
IN_DOUBT = "That may or may not have been saved. Look at the table before you try again."
FAULT = "Something went wrong in Parley, so that did not happen."


class Room:
    def __init__(self, campaign: str, writer: Writer, announce: Callable[[Bulletin], None]) -> None:
        self.campaign = campaign
        self.world = StoredWorld(RULEBOOK)
        self.head: Head | None = None  # None until it has loaded
        self.attendance = Attendance(campaign, announce)
        self.connections = Connections(campaign, self.world, self.attendance)
        self.lock = asyncio.Lock()
        self._writer = writer
        self._quota = Quota(campaign)
        self._announce = announce
        # The bots must not keep the room alive: a cycle would wait for a full collection.
        sockets, perform = self.connections.sockets, partial(Room._perform, proxy(self))
        self.bots = BotLoop(campaign, self.world, lambda: bool(sockets), perform)

    @property
    def version(self) -> int:
        return self.head.version if self.head else 0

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
                # With no answer, the page sends it again, and then learns whether it was stored.
                if sender:
                    await sender.dismiss(Close.NO_DATABASE)
            except (OperationalError, InterfaceError) as error:
                logger.exception("A %s command could not be stored", sent.command)
                answer = Answer(id, f"{cause_of(error)} {NOT_STORED}")
            except Exception:
                logger.exception("A %s command failed", sent.command)
                answer = Answer(id, FAULT)
            await self.connections.show(outcome, sender, answer)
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
        """Catches up, unless the room has reached that version while waiting for the lock."""
        async with self.lock:
            if heard_of is None or heard_of > self.version:
                await self.catch_up()
        self.bots.wake()

    async def refresh_presence(self) -> None:
        async with self.lock:
            await self.connections.show_presence()

    async def typing(self, seat: str) -> None:
        if typist := self.world.find(Seat, seat):
            typing = Typing(self.campaign, PROCESS, seat, scene_of(self.world, typist))
            self._announce(typing)
            await self.show_typing(typing)

    async def show_typing(self, typing: Typing) -> None:
        async with self.lock:
            await show_typing(self.world, self.connections.sockets, typing)

    async def catch_up(self) -> bool:
        """Loads whatever others have stored, and says whether there was any. Hold the lock."""
        news = await read(partial(news_since, self.campaign, self.head))
        if news:
            await self._take_in(news)
        return news is not None

    async def _take_in(self, news: News) -> None:
        self.head, changes = news.head, news.outcome.changes
        seats = self.world.filed(Seat) if news.has_every_seat else ()
        listed = self.world if news.is_whole else seats
        changes |= {part.id: None for part in listed if part.id not in changes}
        await self.connections.show(news.outcome)
        if news.is_whole:  # Open pages may show log entries that the database has lost.
            for socket in tuple(self.connections.sockets):
                await socket.dismiss(Close.RECONNECT)
                await self.connections.release(socket)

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
        # A safety tool's step is stored under the campaign's id, so nobody knows who used it.
        command = RULEBOOK.commands.get(sent.command)
        # So is a bot's, since an imported copy of the campaign has the same bot ids.
        unsigned = (command and command.anonymous) or self.world.find(Actor, seat)
        signer = self.campaign if unsigned else seat
        while True:
            known = self.head or Head()
            version = known.version + 1
            try:
                world = await self.world_for(sent)
                await check_pictures(self.campaign, world, self.seat(seat), sent)
                outcome = decide(world, self.seat(seat), sent, REAL_CHANCE)
                self._quota.check(outcome, world)
                check_storable(outcome)
                notices = self._notices(outcome, seat, version)
                step = NewStep(self.campaign, version, signer, id, outcome, known.command, notices)
                await self._writer.store(step)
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
            self.head = Head(version, id)
            if any(isinstance(p, Episode) and p.last_entry for p in outcome.changes.values()):
                episode_ended.set()
            self._announce(CampaignMoved(self.campaign, version))
            return Answer(id), outcome

    def _notices(self, outcome: Outcome, seat: str, version: int) -> Caused | None:
        if not has_notices(self.world):
            return None
        try:
            caused = caused_by(self.world, outcome, seat, f"step {version}")
        except Exception:  # The move matters more.
            logger.exception("A step's notices could not be worked out")
            return None
        return caused if caused.new or caused.over else None
