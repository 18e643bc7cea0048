from unittest.mock import patch

import pytest
from channels.testing import WebsocketCommunicator

from config.middleware.origins import SameOriginOnly
from config.site.addresses import PublicUrl, direct_hosts, local_origin


@pytest.mark.parametrize(
    ("text", "origin", "prefix"),
    [
        ("https://parley.test", "https://parley.test", ""),
        (" HTTPS://Parley.Test:443/rpg/ ", "https://parley.test", "/rpg"),
        ("http://[::1]:8080/", "http://[::1]:8080", ""),
        ("https://würfel.test/", "https://xn--wrfel-kva.test", ""),
    ],
)
def test_a_public_url_is_spelt_as_browsers_spell_it(text, origin, prefix):
    url = PublicUrl.parse(text)
    assert (url.origin, url.prefix) == (origin, prefix)


@pytest.mark.parametrize("text", ["parley.test", "ftp://parley.test", "https://", "http://a/?b"])
def test_other_text_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="not an address like"):
        PublicUrl.parse(text)


async def accept_anyone(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("listening_on", "host", "origin", "accepted"),
    [
        ("127.0.0.1", "localhost:8000", "http://localhost:8000", True),
        ("127.0.0.1", "localhost:8000", "http://localhost:9000", False),
        ("127.0.0.1", "localhost:8000", "https://localhost:8000", False),
        ("127.0.0.1", "localhost:8000", "null", False),
        ("127.0.0.1", "localhost:8000", "", False),
        ("127.0.0.1", "rebound.test:8000", "http://rebound.test:8000", False),
        ("127.0.0.1", "parley.test", "https://parley.test", True),
        ("127.0.0.1", "parley.test", "http://parley.test", False),
        ("127.0.0.1", "parley.test", "https://parley.test:8443", False),
        ("0.0.0.0", "laptop.test:8000", "http://laptop.test:8000", True),
        ("0.0.0.0", "laptop.test:8000", "http://elsewhere.test:8000", False),
    ],
)
async def test_only_our_own_pages_open_sockets(settings, listening_on, host, origin, accepted):
    settings.DIRECT_HOSTS = direct_hosts(listening_on)
    settings.PUBLIC_ORIGIN = "https://parley.test"
    headers = [(b"host", host.encode()), (b"origin", origin.encode())]
    socket = WebsocketCommunicator(SameOriginOnly(accept_anyone), "/", headers)
    connected, _ = await socket.connect()
    await socket.disconnect()
    assert connected == accepted


def test_listening_everywhere_gives_the_address_on_the_network():
    with patch("tables.reach.network.socket.socket") as opened:
        unused = opened.return_value.__enter__.return_value
        unused.getsockname.return_value = ("192.168.1.20", 1234)
        assert local_origin("0.0.0.0", 8000) == "http://192.168.1.20:8000"
        unused.connect.side_effect = OSError("Network is unreachable")
        assert local_origin("0.0.0.0", 8000) == "http://localhost:8000"


@pytest.mark.parametrize(
    ("network", "public", "link", "words"),
    [
        ("", "", "http://localhost/", "Only this computer"),
        ("http://192.168.1.20:8000", "", "http://192.168.1.20:8000/", "people on this network"),
        ("", "https://laptop.local", "https://laptop.local/", "people on this network"),
        ("", "https://example.org", "https://example.org/", "Anyone on the internet"),
    ],
)
def test_the_invitation_says_who_can_open_it(gm, settings, network, public, link, words):
    settings.NETWORK_ORIGIN, settings.PUBLIC_ORIGIN = network, public
    page = gm.client.get(f"/c/{gm.seat.campaign_id}/", headers={"host": "localhost"}).text
    assert (f'value="{link}join/' in page, words in page) == (True, True)
