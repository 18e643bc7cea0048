"""What each listener answers to, and who may choose."""

from unittest.mock import AsyncMock

import pytest
from channels.testing import HttpCommunicator
from django.core.asgi import get_asgi_application
from django.urls import reverse

from config.middleware.origins import is_our_page
from config.middleware.proxies import Forwarded
from tables.reach.choice import Choice, Reach
from tables.reach.listeners import LISTENER, Listener, is_from_this_computer
from tables.reach.switch import SWITCH
from tables.reach.tunnel import TUNNEL

HERE = {"host": "localhost:8000"}
ORIGINS = {
    Listener.MAIN: "http://localhost:8000",
    Listener.NETWORK: "http://192.168.1.20:8000",
    Listener.TUNNEL: "https://laptop.example.ts.net",
}
HOSTS = {listener: origin.partition("://")[2] for listener, origin in ORIGINS.items()}


@pytest.fixture(autouse=True)
def serving(settings, monkeypatch):
    settings.REACH_IS_A_CHOICE, settings.ALLOWED_HOSTS = True, ["*"]
    monkeypatch.setattr(SWITCH, "port", 8000)
    monkeypatch.setattr(SWITCH, "choice", Choice(Reach.NETWORK))
    monkeypatch.setattr(SWITCH, "network_origin", ORIGINS[Listener.NETWORK])
    monkeypatch.setattr(SWITCH, "choose", AsyncMock())
    monkeypatch.setattr(TUNNEL, "origin", ORIGINS[Listener.TUNNEL])


async def get(listener, host, *headers):
    headers = [(b"host", host.encode()), *headers]
    asking = HttpCommunicator(Forwarded(get_asgi_application()), "GET", "/sign-in/", b"", headers)
    asking.scope |= {LISTENER: listener, "client": ("127.0.0.1", 1)}
    response = await asking.get_response(timeout=10)
    await asking.wait()
    return response["status"], {
        name.decode(): value.decode() for name, value in response["headers"]
    }


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("listener", Listener)
async def test_each_listener_answers_to_its_own_name_alone(listener):
    for host in (*HOSTS.values(), "rebound.test:8000"):
        status, _ = await get(listener, host)
        assert status == (200 if host == HOSTS[listener] else 400)
        for origin in (f"http://{host}", f"https://{host}", ""):
            assert is_our_page(origin, host, listener) == (origin == ORIGINS[listener])


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("listener", Listener)
async def test_only_the_tunnel_is_secure_whatever_a_header_says(listener):
    _, headers = await get(listener, HOSTS[listener], (b"x-forwarded-proto", b"https"))
    secure = "Secure" in headers["Set-Cookie"], "Strict-Transport-Security" in headers
    assert secure == (listener is Listener.TUNNEL,) * 2
    status, _ = await get(listener, HOSTS[listener], (b"x-forwarded-proto", b"http"))
    assert status == (301 if listener is Listener.TUNNEL else 200)


@pytest.mark.parametrize("listener", Listener)
async def test_only_the_tunnel_is_believed_about_who_is_asking(listener):
    inner = AsyncMock()
    headers = [(b"x-forwarded-for", b"203.0.113.9, 198.51.100.7")]
    scope = {"type": "http", "client": ("::1", 1), "headers": headers, LISTENER: listener}
    await Forwarded(inner)(scope, None, None)
    address, _ = inner.call_args.args[0]["client"]
    assert address == ("198.51.100.7" if listener is Listener.TUNNEL else "::1")


@pytest.mark.parametrize("listener", Listener)
def test_only_the_main_listener_hears_from_this_computer(rf, settings, listener):
    request = rf.get("/", headers=HERE)
    request.scope = {LISTENER: listener}
    assert is_from_this_computer(request) == (listener is Listener.MAIN)
    settings.PUBLIC_ORIGIN = "https://parley.test"
    assert not is_from_this_computer(request)


def test_only_the_admin_chooses_and_only_from_this_computer(site_admin, gm, monkeypatch):
    def choose(person, reach="internet", headers=HERE, **meta):
        form = {"reach": reach, "next": "//elsewhere.test/"}
        return person.client.post(reverse("choose-reach"), form, headers=headers, **meta)

    assert choose(gm).status_code == 403
    assert choose(site_admin, REMOTE_ADDR="192.168.1.30").status_code == 403
    assert choose(site_admin, headers=HERE | {"x-forwarded-for": "127.0.0.1"}).status_code == 403
    assert choose(site_admin, "everyone").status_code == 400
    assert choose(site_admin).url == reverse("who-can-join")
    monkeypatch.setattr(SWITCH, "port", 0)  # as under a flag
    assert choose(site_admin).status_code == 403
    SWITCH.choose.assert_awaited_once_with(Reach.INTERNET)


def test_the_admin_alone_is_reminded(site_admin, gm):
    homes = [person.client.get("/", headers=HERE).text for person in (site_admin, gm)]
    assert ["open to <strong>this network" in home for home in homes] == [True, False]


def test_links_hold_the_address_that_reaches_their_reader(gm, monkeypatch):
    def pages():
        yield gm.client.get(f"/c/{gm.seat.campaign_id}/", headers=HERE).text
        yield gm.client.post(reverse("add-device"), headers=HERE).text

    assert all(f'value="{ORIGINS[Listener.NETWORK]}/' in page for page in pages())
    monkeypatch.setattr(TUNNEL, "is_open", True)
    assert all(f'value="{ORIGINS[Listener.TUNNEL]}/' in page for page in pages())
