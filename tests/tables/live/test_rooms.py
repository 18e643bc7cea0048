"""Rooms in different processes share nothing but the database, which decides."""

import asyncio
import gc
import threading
import weakref

import pytest
from asgiref.sync import sync_to_async

from rules.core.cast.actors import Actor
from rules.core.kinds.action import ActionScene
from rules.core.time.clock import Clock, moment
from rules.engine.forms.offers import Submission
from tables.backups.automatic import episode_ended
from tables.live import rooms, threads
from tables.live.messages import Close
from tables.live.room import Room
from tables.live.rooms import open_rooms
from tables.live.writer import Writer
from tables.models import EntryRecord, PartRecord, StepRecord, UndoRecord
from tests.rules.core.bots.test_automatic_moves import pass_for_npcs
from tests.tables.pages import new_id

TEN_MINUTES = Submission("pass-time")


async def another_process(campaign):
    room = Room(campaign.id, Writer(), announce=lambda bulletin: None)
    await room.refresh()
    return room


async def test_a_room_that_loses_the_race_catches_up_and_plays_on(live, campaign, gm):
    other = await another_process(campaign)
    await other.perform(gm.seat.id, new_id(), TEN_MINUTES)
    await live.gm.send({"command": "pass-time"})
    assert "Day 1, 08:20" in live.gm.regions["bar"]
    assert live.gm.log.index("08:10") < live.gm.log.index("08:20")


async def test_racing_rooms_lose_no_command(live, campaign, gm):
    both = [await another_process(campaign), await live.gm.room()]
    await asyncio.gather(*(room.perform(gm.seat.id, new_id(), TEN_MINUTES) for room in both * 6))
    for room in both:
        await room.refresh()
        assert moment(Clock.of(room.world).seconds) == "Day 1, 10:00"


async def test_one_command_sent_to_both_happens_once(live, campaign, gm):
    both, id = [await another_process(campaign), await live.gm.room()], new_id()
    answers = await asyncio.gather(*(room.perform(gm.seat.id, id, TEN_MINUTES) for room in both))
    assert sorted(answer.repeat for answer in answers) == [False, True]


async def test_a_room_that_is_behind_does_not_refuse_what_is_now_allowed(live, campaign, gm):
    other = await another_process(campaign)
    await live.ann.do("influence", goal="talk", approach="a smile")
    ruling = Submission(**await live.gm.submission("rule-influence", ruling="grant"))
    assert not (await other.perform(gm.seat.id, new_id(), ruling)).refusal
    await live.gm.news()
    assert "Granted" in live.gm.log
    assert "tries to sway" not in live.gm.regions["prompts"]


async def test_the_periodic_check_repairs_a_lost_notice(live, campaign, gm):
    await (await another_process(campaign)).perform(gm.seat.id, new_id(), TEN_MINUTES)
    await open_rooms().check()
    await live.ann.send(None)
    assert "Day 1, 08:10" in live.ann.regions["bar"]


async def test_only_an_empty_room_is_closed(visit, gm, monkeypatch):
    monkeypatch.setattr(rooms, "KEEP_EMPTY_FOR", -1)
    page = await visit(gm)
    room = await page.room()
    await open_rooms().check()
    assert await page.room() is room
    await page.socket.disconnect()
    await open_rooms().check()
    assert await page.room() is not room


async def test_a_closed_room_is_freed_without_the_collector(visit, gm, monkeypatch):
    monkeypatch.setattr(rooms, "CHECK_EVERY", 600)  # A check that is under way holds its rooms.
    monkeypatch.setattr(rooms, "KEEP_EMPTY_FOR", -1)
    gc.disable()
    try:
        page = await visit(gm)
        await page.do("improvise", kind="dialog", newcomers="Corvin")
        await page.send({"command": "undo", "about": "nothing"})
        world = weakref.ref((await page.room()).world)
        await page.socket.disconnect()
        await open_rooms().check()
        async with asyncio.timeout(5):  # A database thread may still be letting go of its work.
            while world() is not None:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert world() is None
    finally:
        gc.enable()


@sync_to_async
def replica():
    """Returns what fails over to it, losing every step that has been stored meanwhile."""
    models = (StepRecord, PartRecord, EntryRecord, UndoRecord)
    rows = {model: list(model.objects.all()) for model in models}

    @sync_to_async
    def fail_over():
        for model in models:
            model.objects.all().delete()
            model.objects.bulk_create(rows[model])

    return fail_over


@pytest.mark.parametrize("version_is_taken_again", [False, True])
@pytest.mark.parametrize("found_by", ["a move", "the check"])
async def test_a_room_that_is_ahead_of_its_database_reloads(
    live, campaign, gm, found_by, version_is_taken_again
):
    room, fail_over = await live.gm.room(), await replica()
    await live.gm.do("change-cast", newcomers="Odile")
    await fail_over()
    if version_is_taken_again:
        await (await another_process(campaign)).perform(gm.seat.id, new_id(), TEN_MINUTES)
    if found_by == "a move":
        assert not (await room.perform(gm.seat.id, new_id(), TEN_MINUTES)).refusal
    else:
        await open_rooms().check()
    assert await live.ann.closed() == Close.RECONNECT
    fresh = await another_process(campaign)
    assert (room.head, Clock.of(room.world)) == (fresh.head, Clock.of(fresh.world))
    assert "Odile" not in [actor.name for actor in room.world.filed(Actor)]
    assert await StepRecord.objects.acount() == room.version


async def test_the_end_of_an_episode_asks_for_a_backup(live):
    episode_ended.clear()
    await live.gm.do("start-episode")
    assert not episode_ended.is_set()
    await live.gm.do("end-episode")
    assert episode_ended.is_set()


async def test_a_slow_query_elsewhere_does_not_stall_the_table(live):
    done = threading.Event()
    slow = asyncio.gather(threads.read(done.wait), sync_to_async(done.wait)())
    try:
        await live.ann.do("say", text="Still quick.")
    finally:
        done.set()
    await slow
    assert "Still quick." in live.ann.log


async def test_a_bot_moves_by_itself(live, monkeypatch):
    monkeypatch.setattr("tables.live.bots.BOT_PAUSE", 0)
    monkeypatch.setattr(ActionScene, "automatic_move", pass_for_npcs)
    await live.gm.do("change-cast", cast=["Isaude", "Corvin"])
    await live.gm.do("change-kind", kind="action")
    await live.gm.do("skip")
    while "Your turn" not in live.ann.regions["prompts"]:
        await live.ann.receive()
    assert "Corvin ends the turn." in live.ann.log
