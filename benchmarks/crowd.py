"""A busy evening: 200 tables of every kind at a human pace, and then a restart."""

import asyncio
import random
import re
import time
from array import array
from collections.abc import Sequence
from pathlib import Path

from websockets.asyncio.client import ClientConnection

from benchmarks.client import Table, socket_for, text_of
from benchmarks.scratch import Seed
from benchmarks.site import Campaign, Site, serving
from benchmarks.timing import SCENES, opened, percentiles, scene_named

TABLES = 200
ROW = "{:>8}{:>10}{:>11}{:>9}{:>11}{:>13}"


def report(data: str, seed: Seed, seconds: float, pace: float, server: str) -> None:
    names = [SCENES[number % len(SCENES)] for number in range(TABLES)]
    campaigns = [seed(scene_named(name).SCRIPT) for name in names]
    print(f"{TABLES} tables, each acting every {pace:g} s", flush=True)
    with serving(data, server) as site:
        asyncio.run(_evening(site, names, campaigns, seconds, pace))
    with serving(data, server) as site:
        print(f"restart: accepting connections after {site.start_up:.1f} s")
        asyncio.run(_reconnect(site.url, campaigns))


async def _evening(
    site: Site, names: Sequence[str], campaigns: Sequence[Campaign], seconds: float, pace: float
) -> None:
    async def play(name: str, table: Table) -> None:
        await asyncio.sleep(random.uniform(0, pace))
        try:
            while True:
                # At one exact pace, tables that were once held up together would stay in step.
                table.pace = pace * random.uniform(0.9, 1.1)
                await scene_named(name).play(table)
                table.plays += 1
        except Exception as error:  # The others play on, and the run fails at its end.
            print(f"A table of {name} stopped in its play {table.plays}: {error!r}", flush=True)
            raise

    tables = await opened(site.url, campaigns)
    games = [asyncio.create_task(play(*each)) for each in zip(names, tables, strict=True)]
    await _watch(site.process, tables, seconds)
    stopped = sum(not game.cancel() for game in games)
    await asyncio.gather(*games, return_exceptions=True)
    await asyncio.gather(*(table.close() for table in tables))
    assert not stopped, f"{stopped} tables stopped early."


async def _watch(process: int, tables: Sequence[Table], seconds: float) -> None:
    """Prints a row for each tenth of the run, and one for the whole with its peak of memory."""
    print(ROW.format("minute", "actions", "median ms", "p99 ms", "worst ms", "resident MB"))
    whole = array("d")
    for tenth in range(1, 11):
        await asyncio.sleep(seconds / 10)
        times = [each for table in tables for each in table.times]
        for table in tables:
            table.times, table.frames = [], []
        whole.extend(times)
        _print_row(f"{tenth * seconds / 600:.2f}", times, _megabytes(process, "VmRSS"))
    _print_row("all", whole, _megabytes(process, "VmHWM"))


def _print_row(label: str, times: Sequence[float], megabytes: str) -> None:
    worst = f"{max(times) * 1000:.0f}"
    print(ROW.format(label, len(times), *percentiles(times), worst, megabytes), flush=True)


async def _reconnect(site: str, campaigns: Sequence[Campaign]) -> None:
    async def come_back(campaign: Campaign, cookie: str) -> None:
        sockets.append(socket := await socket_for(site, campaign, cookie))
        assert "<@log>" in text_of(await socket.recv(decode=False))

    sockets: list[ClientConnection] = []
    started = time.perf_counter()
    await asyncio.gather(*(come_back(c, cookie) for c in campaigns for cookie in c.cookies))
    print(f"{len(sockets)} sockets reconnect at once: {time.perf_counter() - started:.1f} s")
    await asyncio.gather(*(socket.close() for socket in sockets))


def _megabytes(process: int, measure: str) -> str:
    status = Path(f"/proc/{process}/status")
    found = re.search(rf"{measure}:\s+(\d+)", status.read_text()) if status.exists() else None
    return str(int(found[1]) // 1024) if found else "?"
