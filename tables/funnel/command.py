"""Finding and running the `tailscale` command.

It is run from threads, since the event loop that Daphne uses on Windows cannot start a process.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import threading
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from django.conf import settings

from tables.funnel import watchdog

TIME_LIMIT = 10  # seconds, for a command that should answer at once
END_WITHIN = 3
LOOK_EVERY = 0.05
MOST_LINES = 40
# The Mac's app comes first: the `tailscale` that it puts on the path is only a shell around it.
USUAL_PLACES = (
    "/Applications/Tailscale.app/Contents/MacOS/Tailscale",
    "tailscale",
    "/opt/homebrew/bin/tailscale",
    "/usr/local/bin/tailscale",
    str(Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "Tailscale", "tailscale.exe")),
)


class CommandFailed(Exception):
    """Its text is what the command printed."""


def find_command() -> str | None:
    places = [settings.TAILSCALE] if settings.TAILSCALE else USUAL_PLACES
    return next(filter(None, map(shutil.which, places)), None)


def _environment() -> dict[str, str]:
    # Without this, the Mac's app opens its window instead.
    return {**os.environ, "TAILSCALE_BE_CLI": "1"}


async def output_of(*command: str) -> bytes:
    try:
        done = await asyncio.to_thread(
            subprocess.run,
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIME_LIMIT,
            env=_environment(),
        )
    except subprocess.TimeoutExpired as error:
        raise CommandFailed(f"No answer in {TIME_LIMIT} seconds.") from error
    if done.returncode:
        raise CommandFailed((done.stderr or done.stdout).decode(errors="replace"))
    return done.stdout


class Foreground:
    """A command that goes on running, and the last lines that it has printed."""

    def __init__(self, command: tuple[str, ...]) -> None:
        self._process = subprocess.Popen(  # noqa: S603 - no word of it comes from a request
            [sys.executable, "-I", "-S", watchdog.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=_environment(),
        )
        self._lines: deque[bytes] = deque(maxlen=MOST_LINES)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self._process.stdout  # noqa: S101 - it is a pipe
        with self._process.stdout as lines:
            for line in lines:
                self._lines.append(line)
        self._process.wait()

    @property
    def printed(self) -> str:
        return b"".join(self._lines.copy()).decode(errors="replace")

    @property
    def is_running(self) -> bool:
        """Once this is false, `printed` is complete."""
        return self._reader.is_alive()

    async def wait(self, seconds: float) -> None:
        """Until it ends, or for that long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.is_running:  # noqa: ASYNC110 - a thread cannot be awaited
                    await asyncio.sleep(max(LOOK_EVERY, seconds / 100))

    async def end(self) -> None:
        assert self._process.stdin  # noqa: S101 - it is a pipe
        self._process.stdin.close()
        await self.wait(END_WITHIN)


@asynccontextmanager
async def running(*command: str) -> AsyncIterator[Foreground]:
    # Shielded, or a process that was cancelled as it started would never be ended.
    starting = asyncio.create_task(asyncio.to_thread(Foreground, command))
    try:
        yield await asyncio.shield(starting)
    finally:
        await (await starting).end()
