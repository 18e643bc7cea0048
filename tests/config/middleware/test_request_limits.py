from ipaddress import ip_network
from unittest.mock import AsyncMock

import pytest
from django.test.utils import override_script_prefix

from config.middleware.proxies import Forwarded
from config.middleware.request_limits import Limited
from tables.accounts.rate_limits import RateLimit

PROXY, STRANGER, CLIENT = "127.0.0.1", "203.0.113.9", "198.51.100.7"


async def scope_for(peer, **headers):
    inner = AsyncMock()
    sent = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": sent}
    await Forwarded(inner)(scope | {"root_path": "//elsewhere.test"}, None, None)
    return inner.call_args.args[0]


@pytest.fixture
def proxied(settings):
    settings.PUBLIC_ORIGIN = "https://parley.test"
    settings.PROXIES = [ip_network(PROXY), ip_network("10.0.0.0/8")]


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "believed"),
    [
        (PROXY, CLIENT, CLIENT),
        (PROXY, f"{STRANGER}, {CLIENT}", CLIENT),
        (PROXY, f"{CLIENT}, 10.1.2.3", CLIENT),
        (PROXY, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        (PROXY, "", PROXY),
        (PROXY, "'; nonsense", PROXY),
        (STRANGER, CLIENT, STRANGER),
    ],
)
async def test_only_the_proxy_says_who_is_asking(proxied, peer, forwarded_for, believed):
    assert (await scope_for(peer, x_forwarded_for=forwarded_for))["client"][0] == believed


async def test_without_a_public_url_no_header_is_believed():
    scope = await scope_for(PROXY, x_forwarded_for=CLIENT, x_forwarded_proto="https")
    assert (scope["client"][0], scope["scheme"], scope["root_path"]) == (PROXY, "http", "")


@pytest.mark.parametrize(
    ("peer", "said", "scheme"),
    [(PROXY, "", "https"), (PROXY, "http", "http"), (STRANGER, "http", "https")],
)
async def test_https_is_taken_from_the_public_url_unless_the_proxy_denies_it(
    proxied, peer, said, scheme
):
    assert (await scope_for(peer, x_forwarded_proto=said))["scheme"] == scheme


async def test_a_refusals_links_keep_the_sites_path(settings):
    settings.PATH_PREFIX = "/rpg"
    scope = {"type": "http", "client": (CLIENT, 1), "headers": [(b"content-length", b"9" * 12)]}
    with override_script_prefix("/"):
        await Limited(AsyncMock())(scope, None, send := AsyncMock())
    assert b'<a href="/rpg/">' in send.call_args.args[0]["body"]


@pytest.mark.parametrize(("per_second", "megabytes"), [(50, 2000), (5, 100)])
async def test_the_largest_upload_allowed_gets_through_but_not_a_flood_of_them(
    settings, monkeypatch, per_second, megabytes
):
    settings.MAX_UPLOAD_BYTES = megabytes * 2**20
    monkeypatch.setattr("tables.accounts.rate_limits.monotonic", lambda: 0)
    monkeypatch.setattr(
        "config.middleware.request_limits.REQUESTS", RateLimit(per_second, saved_for=10)
    )
    gate = Limited(site := AsyncMock())
    for size in (settings.MAX_UPLOAD_BYTES, settings.MAX_UPLOAD_BYTES, 0):
        headers = [(b"content-length", b"%d" % size)]
        scope = {"type": "http", "path": f"/{size}", "client": (CLIENT, 1), "headers": headers}
        await gate(scope, None, AsyncMock())
    paths = [call.args[0]["path"] for call in site.call_args_list]
    assert paths == [f"/{settings.MAX_UPLOAD_BYTES}", "/0"]
