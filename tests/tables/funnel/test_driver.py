"""The driver and a stand-in `tailscale`. tests/hosting/test_funnel.py has a real proxy too."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import pytest

from tables.funnel import check, command, driver
from tables.funnel.driver import PROGRESS
from tables.reach.tunnel import TUNNEL
from tests.tailscale.command import ENABLE, SIGN_IN
from tests.tailscale.stand_in import HOST, Tailscale


@pytest.fixture
def faults(monkeypatch):
    """What the check finds, for as long as this holds anything."""
    found = []

    async def fault_at(origin):
        assert TUNNEL.origin == origin
        return "".join(found)

    monkeypatch.setattr(check, "fault_at", fault_at)
    return found


@pytest.fixture
def tailscale(tmp_path, settings, monkeypatch, faults):
    tailscale = Tailscale(tmp_path / "tailscale")
    tailscale.install()
    settings.TAILSCALE, settings.DATA_DIR = str(tailscale.program), tmp_path
    monkeypatch.setattr(driver, "SHORTEST_PAUSE", 0.05)
    monkeypatch.setattr(driver, "LOOK_EVERY", 0.01)
    return tailscale


@asynccontextmanager
async def driving():
    task = asyncio.create_task(driver.keep_open(4321))
    try:
        yield
    finally:
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task


async def until(is_so):
    async with asyncio.timeout(20):
        while not is_so():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def reaches(name):
    await until(lambda: PROGRESS.step.name == name)
    return PROGRESS.step


async def test_the_admin_is_led_from_nothing_to_an_open_tunnel(tailscale):
    tailscale.program.unlink()
    tailscale.set(backend="NeedsLogin", funnel="waits")
    async with driving():
        await reaches("install")
        tailscale.install()
        assert (await reaches("sign_in")).link == SIGN_IN
        tailscale.set(backend="Running")
        assert (await reaches("enable")).link == ENABLE
        assert not TUNNEL.origin
        tailscale.set(funnel="enabled")
        await reaches("open")
        assert (TUNNEL.origin, TUNNEL.is_open) == (f"https://{HOST}", True)
        assert "funnel --https=443 http://127.0.0.1:4321" in tailscale.calls
    assert not tailscale.tunnels
    assert (TUNNEL.origin, TUNNEL.is_open) == ("", False)


@pytest.mark.parametrize(
    ("state", "name", "detail"),
    [
        ({"backend": ""}, "start", "failed to connect"),
        ({"backend": "Stopped"}, "connect", ""),
        ({"backend": "NeedsMachineAuth"}, "approve", ""),
        ({"backend": "NeedsLogin", "operator": False}, "permit", "Access denied"),
        ({"operator": False}, "permit", "Access denied"),
        ({"host": ""}, "enable", "MagicDNS"),
        ({"funnel": "exits"}, "enable", ENABLE),
        ({"fault": "error: no room"}, "failed", "error: no room"),
        ({"serving": [443, 8443, 10000]}, "busy", ""),
    ],
)
async def test_whatever_is_in_the_way_is_named_and_nothing_is_opened(
    tailscale, state, name, detail
):
    tailscale.set(**state)
    async with driving():
        assert detail in (await reaches(name)).detail
        assert not TUNNEL.origin
        assert not tailscale.tunnels


async def test_it_opens_beside_what_is_served_and_keeps_that_address(tailscale):
    for serving in ([443], []):
        tailscale.set(serving=serving)
        async with driving():
            assert (await reaches("open")).origin == f"https://{HOST}:8443"
    assert tailscale.calls == {
        "status --json --peers=false",
        "serve status --json",
        "funnel --https=8443 http://127.0.0.1:4321",
    }


@pytest.mark.slow
async def test_no_link_is_given_until_the_check_passes(tailscale, faults, monkeypatch):
    faults.append("Its name is not known yet.")
    async with driving():
        await until(lambda: PROGRESS.step.detail == faults[0])
        assert (PROGRESS.step.name, TUNNEL.is_open) == ("checking", False)
        first = tailscale.tunnels
        monkeypatch.setattr(driver, "WAIT_FOR_ADDRESS", 0)
        await reaches("unanswered")
        faults.clear()
        await reaches("open")
        assert tailscale.tunnels == first


@pytest.mark.slow
async def test_a_tunnel_that_dies_is_opened_again(tailscale):
    async with driving():
        await reaches("open")
        (first,) = tailscale.tunnels
        os.kill(first, signal.SIGKILL)
        await until(lambda: not TUNNEL.is_open)
        await reaches("open")
        assert list(tailscale.tunnels.values()) == ["443"]


@pytest.mark.slow
async def test_switching_tailscale_off_is_noticed_and_not_undone(tailscale, monkeypatch):
    monkeypatch.setattr(driver, "LONGEST_PAUSE", 0.1)
    async with driving():
        await reaches("open")
        tailscale.set(backend="Stopped")
        await reaches("connect")
        assert not TUNNEL.is_open
        assert not tailscale.tunnels
        assert "up" not in tailscale.calls


@pytest.mark.slow
@pytest.mark.parametrize("turns", range(0, 300, 30))
async def test_narrowing_at_any_moment_leaves_no_tunnel(tailscale, turns):
    async with driving():
        await asyncio.sleep(turns / 1000)
    assert not tailscale.tunnels
    assert not TUNNEL.origin


@pytest.mark.parametrize(
    ("script", "detail"),
    [("echo The window did not open.", "The window did not open."), ("exec sleep 9", "No answer")],
)
async def test_a_command_that_hangs_or_talks_nonsense_has_failed(
    tailscale, monkeypatch, script, detail
):
    monkeypatch.setattr(command, "TIME_LIMIT", 0.2)
    tailscale.program.write_text(f"#!/bin/sh\n{script}\n")
    async with driving():
        await until(lambda: detail in PROGRESS.step.detail)
        assert PROGRESS.step.name == "failed"


def test_the_command_is_found_off_the_path(tailscale, settings, monkeypatch):
    settings.TAILSCALE = ""
    places = (str(tailscale.folder / "absent"), str(tailscale.program))
    monkeypatch.setattr(command, "USUAL_PLACES", places)
    assert command.find_command() == str(tailscale.program)
