"""Old steps are deleted, and nothing that rests on steps is the worse for it."""

import re
from math import prod

import pytest
from asgiref.sync import sync_to_async
from django.db import IntegrityError
from django.db.models import F

from rules.core.time.clock import Clock, moment
from rules.engine.decide import Outcome
from tables.live.bots import MOST_IN_A_ROW
from tables.models import Campaign, StepRecord
from tables.storage import trimming
from tables.storage.chance import REAL_CHANCE
from tables.storage.reading import Head, last_played, latest_version, news_since, was_stored
from tables.storage.trimming import DAY, FEWEST_STEPS, KEEP_STEPS_FOR, RESEND_FOR
from tables.storage.writing import NewStep, store
from tests.tables.live.test_rooms import TEN_MINUTES, another_process
from tests.tables.pages import new_id

NOTHING = '{"parts":[],"written":[],"revised":{}}'


def took_steps(campaign, number, days_ago):
    at, first = REAL_CHANCE.now() - days_ago * DAY, latest_version(campaign.id) + 1
    StepRecord.objects.bulk_create(
        StepRecord(
            campaign=campaign, version=n, seat=campaign.id, command=f"c{n}", at=at, touched=NOTHING
        )
        for n in range(first, first + number)
    )


def play(campaign, number=1):
    for _ in range(number):
        version = latest_version(campaign.id) + 1
        store([NewStep(campaign.id, version, campaign.id, f"c{version}", Outcome({}))])


def kept(campaign):
    return sorted(campaign.steprecord_set.values_list("version", flat=True))


def test_the_latest_steps_stay_however_old_and_other_campaigns_keep_theirs(campaign):
    other = Campaign.objects.create(name="Other", owner=campaign.owner)
    took_steps(other, 5, days_ago=400)
    took_steps(campaign, 1099, days_ago=31)
    play(campaign)
    assert (kept(campaign), kept(other)) == (list(range(101, 1101)), [1, 2, 3, 4, 5])
    assert last_played(60) == [campaign.id]
    assert FEWEST_STEPS >= MOST_IN_A_ROW


def test_a_command_is_remembered_for_30_days_however_much_was_played_since(campaign):
    took_steps(campaign, 10, days_ago=31)
    took_steps(campaign, 1189, days_ago=29)
    play(campaign)
    assert kept(campaign) == list(range(11, 1201))
    assert was_stored(campaign.id, "c11")


def test_a_clock_that_was_set_back_leaves_no_gap(campaign):
    for days_ago in (40, 1):
        took_steps(campaign, 10, days_ago)
    took_steps(campaign, 1179, days_ago=40)
    play(campaign)
    assert kept(campaign) == list(range(11, 1201))


def test_a_backlog_goes_a_little_at_a_time(campaign):
    took_steps(campaign, 1499, days_ago=31)
    play(campaign)
    assert kept(campaign)[0] == 201
    play(campaign, 50)
    assert kept(campaign)[0] == 401


@pytest.mark.parametrize(("version", "is_whole"), [(0, True), (100, True), (101, False)])
def test_the_news_since_a_trimmed_step_is_the_whole_campaign(campaign, version, is_whole):
    took_steps(campaign, 1099, days_ago=31)
    play(campaign)
    news = news_since(campaign.id, Head(version, f"c{version}" if version else None))
    assert (news.version, news.is_whole) == (1100, is_whole)


def test_no_step_can_take_the_place_of_a_trimmed_one(campaign):
    took_steps(campaign, 1099, days_ago=31)
    play(campaign)
    with pytest.raises(IntegrityError):
        store([NewStep(campaign.id, 100, "seat", "late", Outcome({}), follows="c99")])


async def test_a_room_whose_last_step_was_trimmed_reloads_and_plays_on(
    live, campaign, gm, monkeypatch
):
    monkeypatch.setattr(trimming, "FEWEST_STEPS", 1)
    monkeypatch.setattr(trimming, "TRIM_EVERY", 1)
    behind = await another_process(campaign)
    for _ in range(3):
        await StepRecord.objects.aupdate(at=F("at") - 31 * DAY)
        await live.gm.send({"command": "pass-time"})
    assert await sync_to_async(kept)(campaign) == [behind.version + 3]
    assert not (await behind.perform(gm.seat.id, new_id(), TEN_MINUTES)).refusal
    assert moment(Clock.of(behind.world).seconds) == "Day 1, 08:40"


def test_a_page_stops_resending_long_before_its_step_can_go(settings):
    script = (settings.BASE_DIR / "static/js/table/connection.js").read_text()
    factors = re.search(r"RESEND_FOR = (.*?);", script)[1].split("*")
    assert prod(map(int, factors)) == RESEND_FOR * 1000
    assert 2 * RESEND_FOR <= KEEP_STEPS_FOR
