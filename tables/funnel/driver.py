"""Takes Tailscale as far towards an open tunnel as it can, again and again, and says what is next.

The tunnel is a `tailscale funnel` in the foreground. Tailscale forgets it when that process ends,
so Parley never has to change, or put back, anything else that this computer serves.
"""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from django.conf import settings

from tables.funnel import check
from tables.funnel.command import CommandFailed, Foreground, find_command, running
from tables.funnel.status import ports_in_use, read_status
from tables.funnel.steps import Step, own_link, step_after
from tables.reach.tunnel import TUNNEL

logger = logging.getLogger(__name__)

HTTPS_PORTS = (443, 8443, 10000)  # Funnel allows no others.
OPENED = "Available on the internet"
# All in seconds.
LOOK_EVERY = 0.1
SHORTEST_PAUSE = 2.0
LONGEST_PAUSE = 30.0
ANSWER_WITHIN = 30.0
WAIT_FOR_ADMIN = 600.0  # Then the command is run afresh, in case its link has expired.
WAIT_FOR_ADDRESS = 600.0  # A new name can take this long to be known.


@dataclass
class Progress:
    step: Step
    since: float = 0

    def show(self, step: Step) -> None:
        if step.name != self.step.name:
            self.since = time.monotonic()
        self.step = step

    @property
    def pause(self) -> float:
        """Short while someone is likely to be watching, and longer the longer a step has waited."""
        return min(max(SHORTEST_PAUSE, (time.monotonic() - self.since) / 60), LONGEST_PAUSE)


PROGRESS = Progress(Step("looking"))


async def keep_open(port: int) -> None:
    """A tunnel to that port of 127.0.0.1, until this is cancelled."""
    try:
        while True:
            try:
                PROGRESS.show(await _attempt(port))
            except CommandFailed as failure:
                PROGRESS.show(step_after(str(failure)))
            except OSError as error:
                PROGRESS.show(Step("failed", detail=str(error)))
            await asyncio.sleep(PROGRESS.pause)
    finally:
        PROGRESS.show(Step("looking"))


async def _attempt(port: int) -> Step:
    """Returns whatever stands in the way. While nothing does, it does not return."""
    if not (program := await asyncio.to_thread(find_command)):
        return Step("install")
    status = await read_status(program)
    match status.state:
        case "Running" if status.host:
            return await _open(program, status.host, port)
        case "Running":
            return Step("enable", "https://login.tailscale.com/admin/dns", "MagicDNS is off.")
        case "NeedsLogin" if link := own_link(status.sign_in_url):
            return Step("sign_in", link)
        case "NeedsLogin":
            return await _sign_in(program)
        case "NeedsMachineAuth":
            return Step("approve", "https://login.tailscale.com/admin/machines")
        case "Stopped":  # Someone switched it off, and that is not for Parley to undo.
            return Step("connect")
        case "Starting":
            return Step("looking", detail="It is still connecting. Is this computer online?")
        case _:
            return Step("start")


async def _sign_in(program: str) -> Step:
    # With no flag, this refuses to change any of Tailscale's settings.
    async with running(program, "up") as child:
        await _follow(child, until="Success.")
    if "Success." in child.printed or not child.printed:
        return Step("looking")
    step = step_after(child.printed)
    return replace(step, name="sign_in") if step.name == "failed" else step


async def _open(program: str, host: str, port: int) -> Step:
    taken = await ports_in_use(program)
    last = await asyncio.to_thread(_last_port)
    free = [each for each in HTTPS_PORTS if each not in taken]
    if not free:
        return Step("busy")
    # The one used before, so that links that were sent go on working.
    https = last if last in free else free[0]
    async with running(program, "funnel", f"--https={https}", f"http://127.0.0.1:{port}") as child:
        await _follow(child, until=OPENED)
        if OPENED not in child.printed:  # Where Funnel is not enabled, it may even exit with 0.
            return step_after(child.printed)
        try:
            await asyncio.to_thread(_remember_port, https)
            await _watch(child, program, host, https)
        finally:
            TUNNEL.closed()
            PROGRESS.show(Step("looking"))
    logger.warning("The tunnel to the internet has closed. Parley is opening it again.")
    return Step("looking")


async def _follow(child: Foreground, until: str) -> None:
    """Shows what the command asks of the admin, until it ends or prints those words."""
    started = time.monotonic()
    while child.is_running and until not in child.printed:
        step = step_after(child.printed)
        if is_asking := step.name != "failed":
            PROGRESS.show(step)
        if time.monotonic() - started > (WAIT_FOR_ADMIN if is_asking else ANSWER_WITHIN):
            raise CommandFailed(child.printed or "It did not answer.")
        await asyncio.sleep(LOOK_EVERY)


async def _watch(child: Foreground, program: str, host: str, https: int) -> None:
    """Checks the tunnel until it works, and returns when it is gone."""
    origin = f"https://{host}" if https == HTTPS_PORTS[0] else f"https://{host}:{https}"
    TUNNEL.expect(origin)
    PROGRESS.show(Step("checking", origin=origin))
    started = time.monotonic()
    while True:
        if not TUNNEL.is_open:
            if fault := await check.fault_at(origin):
                is_late = time.monotonic() - started > WAIT_FOR_ADDRESS
                PROGRESS.show(Step("unanswered" if is_late else "checking", "", fault, origin))
            else:
                TUNNEL.opened(origin)
                PROGRESS.show(Step("open", origin=origin))
        await child.wait(LONGEST_PAUSE if TUNNEL.is_open else PROGRESS.pause)
        if not child.is_running or not await _is_still_served(program, host, https):
            return


async def _is_still_served(program: str, host: str, https: int) -> bool:
    """The command goes on running when Tailscale is switched off, or the computer is renamed."""
    try:
        return (await read_status(program)).host == host and https in await ports_in_use(program)
    except CommandFailed:  # One slow answer is no reason to cut everyone off.
        return True


def _port_file() -> Path:
    return Path(settings.DATA_DIR, "funnel-port")


def _remember_port(https: int) -> None:
    with suppress(OSError):  # A full disk is no reason to shut everyone out.
        if https != _last_port():
            _port_file().write_text(str(https))


def _last_port() -> int:
    with suppress(OSError, ValueError):
        return int(_port_file().read_text())
    return 0
