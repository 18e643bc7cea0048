"""Who may open a socket, and what closes it."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.contrib.sessions.models import Session
from django.utils import timezone

from tables.campaigns import seating
from tables.live.messages import Close
from tables.live.rooms import open_rooms
from tables.models.campaigns import Role
from tests.conftest import PASSWORD, Person, signed_in
from tests.tables.pages import Page, new_id


@pytest.mark.parametrize("origin", [b"http://localhost:8001", b"https://localhost", b"null"])
async def test_only_our_own_pages_may_connect(visit, ann, origin):
    headers = [*(dict(ann.socket_headers) | {b"origin": origin}).items()]
    accepted, _ = await Page(ann, headers=headers).socket.connect()
    assert not accepted


async def test_someone_without_a_seat_is_told_so_and_shown_nothing(visit, ann, outsider):
    page = await visit(Person(outsider.user, outsider.client, ann.seat))
    assert (page.close_code, page.frames) == (Close.NO_SEAT, [])


async def test_only_a_gm_can_view_as_another_seat(visit, ann, bo):
    page = await visit(ann, bo.seat.id)
    assert (page.close_code, page.frames) == (Close.NO_SEAT, [])


async def test_signing_out_closes_that_devices_socket_alone(visit, ann):
    phone = await sync_to_async(signed_in)(ann.user, ann.seat)
    here, there, old_cookie = await visit(ann), await visit(phone), Page(ann)
    await sync_to_async(ann.client.post)("/sign-out/", {"warned": "yes"})
    assert await here.closed() == Close.RECONNECT
    await old_cookie.socket.connect()
    assert await old_cookie.closed() == Close.SIGNED_OUT
    await there.do("say", text="Still here.")


async def test_signing_in_closes_the_old_socket_once_the_browser_has_its_new_cookie(
    visit, ann, outsider
):
    page = await visit(ann)
    form = {"username": "otto", "password": PASSWORD}
    home = (await sync_to_async(ann.client.post)("/sign-in/", form)).url
    await page.do("say", text="One moment.")
    await sync_to_async(ann.client.get)(home)
    assert await page.closed() == Close.RECONNECT


async def test_a_new_password_closes_the_other_devices(visit, gm):
    laptop = await sync_to_async(signed_in)(gm.user, gm.seat)
    there = await visit(laptop)
    new = "another walk by the sea"
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    await sync_to_async(gm.client.post)("/account/password/", form)
    assert await there.closed() == Close.RECONNECT
    assert (await visit(laptop)).close_code == Close.SIGNED_OUT
    assert (await visit(gm)).close_code is None


async def test_the_periodic_check_closes_a_socket_whose_sign_in_has_expired(visit, gm, ann):
    page, guest = await visit(gm), await visit(ann)
    await Session.objects.aupdate(expire_date=timezone.now() - timedelta(seconds=1))
    await open_rooms().check()
    assert await page.closed() == Close.RECONNECT
    await guest.do("say", text="A guest could not sign in again, and so stays.")


async def test_a_removed_seat_is_closed_and_sent_nothing_more(live, ann):
    await sync_to_async(seating.remove_seat)(ann.seat)
    await live.bo.do("say", text="Good riddance.")
    assert await live.ann.closed() == Close.NO_SEAT
    assert "riddance" not in live.ann.log
    assert "Unclaimed" in live.bo.regions["cast"]


async def test_a_new_role_brings_a_whole_new_page(live, visit, ann):
    await live.gm.do("add-effect", name="Cursed", bearers="Mira", secret=True)
    for role, sees_secrets in ((Role.GM, True), (Role.PLAYER, False)):
        old = await visit(ann)
        await sync_to_async(seating.change_role)(ann.seat, role)
        await ann.seat.arefresh_from_db()
        assert await old.closed() == Close.RECONNECT
        assert ("Cursed" in (await visit(ann)).log) == sees_secrets


async def test_a_seat_is_online_while_any_of_its_pages_is_open(visit, gm, ann):
    watcher, first, second = await visit(gm), await visit(ann), await visit(ann)
    away = []
    for page in (first, second):
        await page.socket.disconnect()
        await watcher.news()
        away.append("away" in watcher.regions["cast"])
    assert away == [False, True]


async def test_a_page_that_is_slow_to_read_misses_nothing(visit, gm, ann):
    talker, reader = await visit(gm), await visit(ann)
    for number in range(120):  # Channels' in-memory layer would drop all after the hundredth
        await talker.send({"command": "say", "values": {"text": f"Line {number}"}}, new_id())
    await reader.news()
    assert len(reader.entries) == 120
