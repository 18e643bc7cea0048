"""A command happens once, or its sender alone is told why not."""

import asyncio
import json

import pytest
from django.db import OperationalError

from rules.core.time.clock_commands import PassTime
from rules.sets.dialog.checks.influence import RuleInfluence
from tables.live import writer
from tables.live.room import FAULT, NOT_STORED
from tables.models import StepRecord
from tests.tables.pages import new_id

ID = "0123456789"


async def assert_only_refused(live, page, frame, why):
    steps = await StepRecord.objects.acount()
    await page.socket.send_to(**{"bytes_data" if isinstance(frame, bytes) else "text_data": frame})
    answer = await page.answer()
    assert why in answer["refusal"]
    assert "content" not in answer
    assert [await each.news() for each in live] == [[]] * 4
    assert await StepRecord.objects.acount() == steps


def message(command, **rest):
    return json.dumps({"id": ID, "sent": {"command": command, **rest}})


async def test_malformed_messages(live):
    for frame in (
        "not json",
        "[]",
        "{}",
        b"\xff\xfe",
        "[" * 50_000,
        '{"id": "short"}',
        json.dumps({"id": ID, "sent": 7}),
        json.dumps({"id": ID, "seat": "the GM's"}),
        message("say", values={"text": None}),
        message("say", values={"text": "\ud800"}),
    ):
        await assert_only_refused(live, live.ann, frame, "could not be read")


async def test_commands_that_make_no_sense(live):
    for frame, why in (
        (message("dance"), "no such command"),
        (message("say", values={"text": 7}), "must be text"),
        (message("say", values={"text": "x" * 10_001}), "keep it to"),
        (message("say", values={"text": "Hi", "colour": "red"}), "out of date"),
        (message("roll", about="\x00" * 300), "already been settled"),
    ):
        await assert_only_refused(live, live.ann, frame, why)


async def test_forbidden_commands_do_not_say_whether_a_secret_exists(live):
    await live.gm.do("prepare-evidence", name="Black wax")
    reveal = await live.gm.submission("reveal-evidence")
    as_corvin = await live.gm.submission("say", voice="Corvin", text="I confess.")
    for page, frame, why in (
        (live.ann, message(**reveal), "Only the GM can."),
        (live.ann, message("reveal-evidence", about="nothing"), "Only the GM can."),
        (live.ann, message(**as_corvin), "not one of the choices"),
        (live.spectator, message("influence"), "Only players can"),
    ):
        await assert_only_refused(live, page, frame, why)


async def test_a_move_made_offline_is_refused_once_its_prompt_has_closed(live):
    await live.ann.do("influence", goal="talk", approach="a smile")
    await live.gm.do("rule-influence")
    stale = await live.ann.submission("roll")
    await live.gm.do("skip")
    await live.ann.do("influence", goal="talk", approach="a smile")
    await live.gm.do("rule-influence")
    await live.settle()
    await assert_only_refused(live, live.ann, message(**stale), "already been settled")


@pytest.mark.parametrize("command", ["pass-time", "end-scene"])
async def test_a_repeat_changes_nothing_even_on_another_socket(live, visit, gm, command):
    sent = await live.gm.submission(command)
    await live.gm.send(sent, ID)
    await live.settle()
    for page in (live.gm, await visit(gm)):
        assert await page.send(sent, ID) == {"id": ID, "repeat": True}
    assert await live.ann.news() == []


async def test_one_seats_id_does_not_block_anothers(live):
    for page in (live.ann, live.bo):
        assert "repeat" not in await page.send(await page.submission("say", text="Hi"), ID)


async def test_commands_at_once_all_count_and_in_one_order_on_every_screen(live):
    async def five_lines(page):
        for number in range(5):
            sent = {"command": "say", "values": {"text": f"/r 1d6 # roll {number}"}}
            await page.socket.send_json_to({"id": new_id(), "sent": sent})
        return [await page.answer() for _ in range(5)]

    answers = await asyncio.gather(*map(five_lines, live))
    assert not any("refusal" in answer for each in answers for answer in each)
    await live.settle()
    orders = [[id for id, html in page.entries if "roll " in html] for page in live]
    assert len(set(orders[0])) == 20
    assert orders == [orders[0]] * 4


async def test_of_two_answers_to_one_prompt_only_the_first_counts(live):
    await live.ann.do("influence", goal="talk", approach="a smile")
    await live.gm.do("rule-influence")
    sent = await live.ann.submission("roll")
    answers = await asyncio.gather(live.ann.send(sent), live.gm.send(sent))
    assert sorted(a.get("refusal", "") for a in answers) == ["", "That has already been settled."]


async def test_a_question_is_asked_and_can_be_confirmed(live):
    await live.ann.do("influence", goal="talk", approach="a smile")
    await live.gm.do("rule-influence", ruling="deny")
    again = {"actor": "Isaude", "subject": "Corvin", "goal": "talk", "approach": "a smile"}
    sent = await live.gm.submission("influence", **again)
    assert (await live.gm.send(sent))["question"]
    assert "refusal" not in await live.gm.send(sent | {"confirmed": True})


async def test_a_preview_gives_the_odds_to_those_who_may_rule_and_changes_nothing(live):
    await live.ann.do("influence", goal="talk", approach="a smile")
    sent = await live.gm.submission("rule-influence")
    await live.settle()
    assert "13/24" in (await live.gm.send(sent, preview=True))["forecast"]
    assert await live.ann.send(sent, ID, preview=True) == {"id": ID}
    assert await live.bo.news() == []


def broken(*arguments):
    raise ZeroDivisionError


async def test_a_fault_in_a_rule_fails_that_command_alone(live, monkeypatch):
    monkeypatch.setattr(PassTime, "apply", broken)
    await assert_only_refused(live, live.gm, message("pass-time"), FAULT)


async def test_a_fault_in_a_preview_is_answered_too(live, monkeypatch):
    await live.ann.do("influence", goal="talk", approach="a smile")
    monkeypatch.setattr(RuleInfluence, "forecast", broken)
    sent = await live.gm.submission("rule-influence")
    assert await live.gm.send(sent, ID, preview=True) == {"id": ID}


async def test_what_cannot_be_stored_is_shown_to_nobody_and_can_be_sent_again(live, monkeypatch):
    def disk_full(steps):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(writer, "store", disk_full)
        await assert_only_refused(live, live.gm, message("pass-time"), NOT_STORED)
    await live.gm.send({"command": "pass-time"}, ID)
    assert "Day 1, 08:10" in live.gm.regions["bar"]
