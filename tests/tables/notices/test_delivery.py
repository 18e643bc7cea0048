"""With every page closed, from a move to the stand-in services, and each way in which they fail."""

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from tables.models import Recipient
from tests.stand_ins import SILENCE, WEBHOOK_TOKEN, StandIns
from tests.tables.notices.sending import send_due
from tests.tables.notices.turning_on import ANNS_ID, connect_channel, press, subscribe

BANNER = "Some notices are not getting through"


@pytest.fixture
def stand_ins(settings):
    settings.NOTICE_DELAY = 0
    with StandIns() as running:
        yield running


@pytest.fixture(params=["push", "discord"])
def service(request, transactional_db, stand_ins, gm, ann):
    """Whoever owns the notices, and where they arrive."""
    if request.param == "push":
        return ann, subscribe(ann, stand_ins).shown
    connect_channel(gm, stand_ins)
    return gm, stand_ins.discord.posted


@pytest.fixture
def anns_turn(visit, gm):
    async def anns_turn():
        page = await visit(gm)
        await page.do("add-actor", name="Isaude", played_by="Ann")
        await page.do("improvise", title="A scuffle", kind="action", cast=["Isaude"])
        await page.socket.disconnect()

    return anns_turn


def page_of(person, path):
    return sync_to_async(lambda: person.client.get(path.format(person.seat.campaign_id)).text)()


async def test_a_turn_reaches_a_phone_and_a_channel_once(stand_ins, anns_turn, campaign, gm, ann):
    device = await sync_to_async(subscribe)(ann, stand_ins)
    await sync_to_async(connect_channel)(gm, stand_ins)
    await sync_to_async(press)(ann, "discord-id", number=ANNS_ID)
    await anns_turn()
    await send_due()
    await send_due()
    [shown] = device.shown.queue
    assert (shown["title"], shown["path"]) == ("The Salt Road", f"t/{campaign.id}/")
    assert "move" in shown["body"]
    assert [post["pinged"] for post in stand_ins.discord.posted.queue].count({ANNS_ID}) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "told", "then"),
    [
        (404, "no longer knows this address", "stops"),
        (410, "no longer knows this address", "stops"),
        (429, "slow down", "tries again"),
        (307, "a redirect", "drops it"),
        (SILENCE, "did not answer in time", "tries again"),
    ],
)
async def test_a_failure_is_told_to_its_owner(
    service, stand_ins, anns_turn, fault, told, then, monkeypatch, caplog
):
    owner, arrived = service
    await anns_turn()
    stand_ins.faults.append(fault)
    with monkeypatch.context() as hurried:
        hurried.setattr("tables.notices.client.TIME_LIMIT", 0.3 if fault == SILENCE else 10)
        await send_due()
    await send_due()
    assert len(stand_ins.requests) == 1
    page = await page_of(owner, "/c/{}/notices/")
    assert told in page
    assert BANNER in await page_of(owner, "/t/{}/")
    assert WEBHOOK_TOKEN not in page + caplog.text
    recipient = await Recipient.objects.aget()
    assert recipient.is_gone == (then == "stops")
    assert ((recipient.busy_until - timezone.now()).total_seconds() > 100) == (fault == 429)

    await Recipient.objects.aupdate(busy_until=timezone.now())
    await send_due()
    assert arrived.qsize() == (then == "tries again")
    assert (BANNER in await page_of(owner, "/t/{}/")) == (then != "tries again")


async def test_an_open_table_learns_of_a_failure_and_of_its_end(
    service, stand_ins, anns_turn, visit, bo
):
    await anns_turn()
    page, other = await visit(service[0]), await visit(bo)
    stand_ins.faults.append(503)
    await send_due()
    await page.news()
    assert BANNER in page.regions["notice-fault"]

    await Recipient.objects.aupdate(busy_until=timezone.now())
    await send_due()
    await page.news()
    await other.news()
    assert page.regions["notice-fault"] == ""
    assert "notice-fault" not in other.regions


def test_send_a_test_says_what_happened_and_obeys_a_pause(service, stand_ins):
    owner, arrived = service
    chosen = {"recipient": Recipient.objects.get().pk}
    assert "The test is sent" in press(owner, "test", **chosen)
    assert "This is a test" in str(arrived.get_nowait())
    stand_ins.faults.append(429)
    assert "The test was not sent" in press(owner, "test", **chosen)
    assert "Try again in 1" in press(owner, "test", **chosen)
    assert len(stand_ins.requests) == 2


async def test_a_channel_is_sent_the_recap_that_a_spectator_would_read(stand_ins, visit, gm, ann):
    await sync_to_async(connect_channel)(gm, stand_ins, wants_recaps="on")
    page = await visit(gm)
    await page.do("start-episode", title="Salt")
    summary = "They **crossed** the ford. %%Corvin lied.%% @everyone <@1>"
    await page.do("sum-up-episode", "Salt", summary=summary)
    await page.do("end-episode", "Salt")
    await send_due()
    recap = stand_ins.discord.posted.queue[-1]
    assert "They **crossed** the ford." in recap["content"]
    assert "Corvin" not in recap["content"]
    assert (recap["pinged"], recap["allowed_mentions"]) == (set(), {"parse": [], "users": []})
