"""Bots in a live room."""

import asyncio

import pytest

from rules.core.kinds.action import ActionScene
from tables.live import bots
from tables.live.rooms import open_rooms
from tables.models import StepRecord
from tests.rules.core.bots.test_automatic_moves import pass_for_npcs


@pytest.fixture(autouse=True)
async def tam_is_free(live, monkeypatch):
    monkeypatch.setattr(bots, "BOT_PAUSE", 0)
    monkeypatch.setattr(bots, "LULL", 0)
    await live.gm.do("add-actor", name="Tam", played_by="unclaimed")


def bot_tasks():
    loops = ("BotLoop._answer", "BotLoop._play_idle_moves")
    return [task for task in asyncio.all_tasks() if task.get_coro().__qualname__ in loops]


async def bots_stop():
    while busy := bot_tasks():
        await asyncio.wait(busy)


async def bots_fall_quiet(live):
    await bots_stop()
    await live.settle()


async def test_a_bot_answers_a_prompt(live):
    await live.gm.do("set-bots")
    await live.gm.do("improvise", title="A scuffle", kind="action", cast=["Tam", "Corvin"])
    await bots_fall_quiet(live)
    assert "round 1" in live.ann.regions["heading"]


async def test_a_bot_moves_unasked_only_a_few_times_for_each_thing_that_a_person_does(live):
    await live.gm.do("improvise", title="Alone", kind="action", cast=["Tam"])
    await live.gm.do("set-bots")
    steps = StepRecord.objects.filter(command__startswith="bot-")
    await bots_fall_quiet(live)
    assert await steps.acount() == bots.MOST_UNASKED
    await live.ann.do("say", text="Go on.")
    await bots_fall_quiet(live)
    assert await steps.acount() == 2 * bots.MOST_UNASKED


async def npcs_fight_unwatched(live, monkeypatch, *cast):
    """Every page is closed, with an NPC's move due."""
    await live.gm.do("improvise", title="A scuffle", kind="action", cast=list(cast))
    if "Isaude" in cast:
        await live.gm.do("skip")  # so that she goes last
    for page in live:
        await page.socket.disconnect()
    monkeypatch.setattr(ActionScene, "automatic_move", pass_for_npcs)


async def restart():
    rooms = open_rooms()
    rooms._rooms.clear()
    await rooms.resume_play()
    await bots_stop()


async def test_npcs_play_after_a_restart_until_a_person_is_waited_for(live, monkeypatch):
    await live.gm.do("add-actor", name="Wat")
    await npcs_fight_unwatched(live, monkeypatch, "Corvin", "Wat", "Isaude")
    await restart()
    assert await StepRecord.objects.filter(command__startswith="bot-").acount() == 2


async def test_npcs_alone_stop_and_no_restart_sets_them_off_again(live, monkeypatch):
    monkeypatch.setattr(bots, "MOST_IN_A_ROW", 4)
    await npcs_fight_unwatched(live, monkeypatch, "Corvin")
    for _ in range(2):
        await restart()
        assert await StepRecord.objects.filter(command__startswith="bot-").acount() == 4
