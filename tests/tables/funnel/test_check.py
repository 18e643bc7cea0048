"""The check, against small servers on loopback that each get one thing wrong."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from tables.funnel import check
from tests.server import free_port

OTHER = "x" * len(check.ANSWER)


@pytest.mark.parametrize(
    ("status", "page", "socket", "fault"),
    [
        (200, check.ANSWER, check.ANSWER, ""),
        (200, OTHER, OTHER, "Something other than this Parley answers there."),
        (502, "", "", "It answers with error 502."),
        (302, "", "", "It answers with error 302."),
        (200, check.ANSWER, "", "Pages get through, but a table's live connection does not."),
        (200, check.ANSWER, OTHER, "Pages get through, but a table's live connection does not."),
    ],
    ids=["ours", "another", "no backend", "redirect", "no sockets", "another's socket"],
)
async def test_the_check_says_what_is_wrong(status, page, socket, fault):
    async def answer(request):
        if not (socket and "Upgrade" in request.headers):
            return web.Response(text=page, status=status, headers={"Location": "/"})
        await (opened := web.WebSocketResponse()).prepare(request)
        await opened.send_str(socket)
        return opened

    site = web.Application()
    site.router.add_get("/tunnel-check/", answer)
    async with Server(site) as server:
        assert await check.fault_at(f"http://127.0.0.1:{server.port}") == fault


async def test_a_closed_port_and_a_silent_one_are_told_apart(monkeypatch):
    origin = f"http://127.0.0.1:{(port := free_port())}"
    assert await check.fault_at(origin) == "Nothing answers there yet."
    monkeypatch.setattr(check, "TIME_LIMIT", 0.05)
    server = await asyncio.get_running_loop().create_server(asyncio.Protocol, "127.0.0.1", port)
    assert await check.fault_at(origin) == "Nothing answered in time."
    server.close()
