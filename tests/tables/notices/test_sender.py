"""From a move, through the outbox, to a plain service on loopback."""

import asyncio
import logging
from datetime import timedelta

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from asgiref.sync import sync_to_async
from django.core.exceptions import ValidationError
from django.utils import timezone

from rules.engine.history.steps import History
from tables.campaigns.seating import remove_seat
from tables.models import OutboxRow, Recipient
from tables.notices import claims, client
from tables.notices.recipients import turn_on
from tables.notices.service import Request, Service
from tables.notices.services import SERVICES
from tests.tables.notices.sending import send_due

MY_MOVE = "It is your move."


class Plain(Service):
    key, name, hosts = "plain", "The service", ("push.example", ".cloud.example")

    def requests(self, recipient, notice):
        return [Request(recipient.address, part.encode()) for part in notice.text.split("\n\n")]


class StandIn:
    def __init__(self, campaign):
        self.campaign = campaign
        self.heard = []
        self.answers = []
        self.server = RawTestServer(self.answer, host="127.0.0.1")

    async def answer(self, request):
        self.heard.append(await request.text())
        answer = self.answers.pop(0) if self.answers else 201
        if answer == "silence":
            await asyncio.Event().wait()
        return web.Response(
            status=answer,
            headers={"Retry-After": "120", "Location": "/moved"} if answer in (307, 429) else {},
        )

    async def subscribe(self, page=None, **wants):
        address = str(self.server.make_url("/s3cret"))
        seat = page and page.person.seat
        recipient = Recipient(
            campaign=self.campaign, seat=seat, service="plain", address=address, **wants
        )
        await sync_to_async(turn_on)(recipient)
        return recipient

    async def news(self):
        await send_due()
        heard, self.heard = self.heard, []
        return heard


@pytest.fixture
async def service(live, campaign, settings, monkeypatch):
    settings.NOTICE_DELAY = 0
    monkeypatch.setitem(SERVICES, "plain", Plain())
    service = StandIn(campaign)
    await service.server.start_server(access_log=None)
    yield service
    await service.server.close()


async def fight(live, **choices):
    await live.gm.do(
        "improvise", title="A scuffle", kind="action", cast=["Isaude", "Mira"], **choices
    )
    for _ in range(2):  # With no initiative rolled, Ann goes first.
        await live.gm.do("skip")


async def time_passes():
    await Recipient.objects.aupdate(busy_until=timezone.now())


async def test_a_turn_comes_once_with_its_page_open_and_two_senders(live, service):
    await service.subscribe(live.ann)
    await fight(live)
    await live.gm.do("add-actor", name="Tam")
    await asyncio.gather(send_due(), send_due())
    assert await service.news() == [MY_MOVE]
    await live.ann.do("end-turn")
    await live.bo.do("end-turn")
    assert await service.news() == [MY_MOVE]


async def test_an_interrupted_turn_is_told_again_only_to_one_who_has_moved_since(live, service):
    async def interrupt():
        await live.gm.do("ask-for-roll", who=["Mira"], dice="1d6")
        await live.gm.do("skip")

    await service.subscribe(live.ann)
    await fight(live)
    assert await service.news() == [MY_MOVE]
    await interrupt()
    assert await service.news() == []
    await live.ann.do("end-turn")
    step = History.of((await live.gm.room()).world).last.step
    await live.gm.send({"command": "undo", "about": step})
    assert await service.news() == [MY_MOVE]


async def test_nothing_comes_within_the_grace_or_after_the_move(live, service, settings):
    settings.NOTICE_DELAY = 60
    await service.subscribe(live.ann)
    await fight(live)
    assert await OutboxRow.objects.acount() == 1
    assert await service.news() == []
    await live.ann.do("end-turn")
    assert not await OutboxRow.objects.aexists()


async def test_undo_and_redo_make_no_storm(live, service):
    await service.subscribe(live.bo)
    await fight(live)
    await live.ann.do("end-turn")
    step = History.of((await live.gm.room()).world).last.step
    for command in ("undo", "redo") * 2:
        await send_due()
        assert "refusal" not in await live.gm.send({"command": command, "about": step})
    assert await service.news() == [MY_MOVE]


async def test_a_burst_of_whispers_is_one_notice_and_a_deleted_one_is_none(live, service):
    await service.subscribe(live.bo)
    for text in ("/w Bo One.", "/w Bo Two."):
        await live.ann.do("say", text=text)
    assert await service.news() == ["You have a whisper."]
    await live.ann.do("say", text="/w Bo Three.")
    row = await OutboxRow.objects.alatest("id")
    await live.ann.send({"command": "delete-line", "about": row.occasion})
    assert await service.news() == []


async def test_a_long_recap_is_a_spectators_and_goes_on_where_it_failed(live, service):
    await service.subscribe(wants_recaps=True, wants_episodes=False)
    await live.gm.do("start-episode")
    await live.gm.do("say", "toll house", voice="Narrator", text="Rain falls.")
    await live.gm.do("sum-up-episode", summary="A wet night. %%Corvin did it.%%")
    await fight(live, private=True)
    await live.gm.do("say", "scuffle", voice="Narrator", text="A knife glints.")
    await live.gm.do("end-episode")
    service.answers = [201, 503]
    title, failed = await service.news()
    await time_passes()
    rest = await service.news()
    assert (title, rest[0]) == ("# The Salt Road", failed)
    assert {"A wet night.", "> Rain falls."} <= {part.strip() for part in rest}
    assert not [word for word in ("did it", "knife", "scuffle") if word in str(rest)]


@pytest.mark.parametrize(
    ("answer", "fault", "pause", "comes_again"),
    [
        (410, "no longer knows", 0, False),
        (307, "redirect", 0, False),
        (429, "slow down", 110, True),
        ("silence", "did not answer", 1, True),
    ],
)
async def test_a_fault_is_recorded(
    live, service, monkeypatch, caplog, answer, fault, pause, comes_again
):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setattr(client, "TIME_LIMIT", 0.5 if answer == "silence" else 10)
    recipient = await service.subscribe(live.ann)
    service.answers = [answer]
    await fight(live)
    assert await service.news() == [MY_MOVE]
    await recipient.arefresh_from_db()
    assert fault in recipient.fault
    assert recipient.is_gone == (answer == 410)
    assert recipient.busy_until > timezone.now() + timedelta(seconds=pause)
    assert await service.news() == []
    await time_passes()
    assert await service.news() == [MY_MOVE] * comes_again
    await recipient.arefresh_from_db()
    assert bool(recipient.fault) != comes_again
    assert "s3cret" not in caplog.text


async def test_a_dead_senders_notice_is_sent_when_its_claim_lapses(live, service):
    recipient = await service.subscribe(live.ann)
    await fight(live)
    assert await sync_to_async(claims.claim)(recipient.pk)
    assert await service.news() == []
    await time_passes()
    assert await service.news() == [MY_MOVE]


async def test_notices_end_with_their_seat(live, service):
    await service.subscribe(live.ann)
    await fight(live)
    await sync_to_async(remove_seat)(live.ann.person.seat)
    assert not await Recipient.objects.aexists()
    assert not await OutboxRow.objects.aexists()


async def test_a_campaign_with_no_recipient_never_looks_for_one(live, queries):
    await fight(live)
    assert not [sql for sql, _ in queries if "recipient" in sql or "outbox" in sql]


async def test_nudge_says_whom_it_reaches_and_only_now_and_then(live, service):
    async def nudge(page):
        address = f"{live.gm.address}nudge/?seat={page.person.seat.id}"
        return (await sync_to_async(live.gm.person.client.post)(address)).text

    await fight(live)
    assert "cannot reach Ann" in await nudge(live.ann)
    await service.subscribe(live.ann)
    assert "no longer waiting for Bo" in await nudge(live.bo)
    assert "Ann is being nudged on their device." in await nudge(live.ann)
    assert await service.news() == ["The GM is waiting for you."]
    assert "already been nudged" in await nudge(live.ann)
    assert await service.news() == []


def test_only_https_to_a_listed_host_is_an_address(settings):
    settings.NOTICE_STAND_INS = False
    for address in ("https://push.example/a", "https://eu.cloud.example:443/a?b"):
        Plain().check_address(address)
    for address in (
        "http://push.example/a",
        "https://push.example:8443/a",
        "https://push.example.other.example/",
        "https://notcloud.example/",
        "https://push.example@other.example/",
        "https://a:b@push.example/",
        "https://push.example/\n",
        "https://push.example:port/",
        "http://127.0.0.1:1/",
        "",
    ):
        with pytest.raises(ValidationError, match="only over HTTPS"):
            Plain().check_address(address)
