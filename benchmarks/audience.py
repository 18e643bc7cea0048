"""One table with many spectators: what it costs to seat them, and to keep them up to date."""

import asyncio
import os
import statistics
from pathlib import Path

from benchmarks.client import Table
from benchmarks.scratch import Seed
from benchmarks.site import PLAYERS, Campaign, Site, party, serving
from benchmarks.timing import latency, opened, rate

SIZES = (10, 100)  # seats, and also statements and pieces of evidence
STATEMENTS = 10
HANDOUT = "The **ferry** left after the bell, with *two* hooded men aboard.\n\n" * 300
ROW = "{:<7}{:>18}{:>22}{:>19}{:>11}{:>23}{:>11}"
HEADINGS = (
    "seats",
    "all connect, KB",
    "to a full board, KB",
    "a statement, KB",
    "ms",
    "a chat line, CPU ms",
    "ms",
)
SCRIPT = f"""
{party()}
[[play]]
do = "improvise"
kind = "Dialog Scene"
newcomers = "Corvin"
[[play]]
do = "write-handout"
title = "The ferryman's log"
text = '''{HANDOUT}'''
[[play]]
do = "show-handout"
about = "The ferryman's log"
"""


def full_board(size: int) -> str:
    return "".join(
        f'[[play]]\ndo = "make-statement"\ntext = "I made crossing {number} alone."\n'
        f'[[play]]\ndo = "prepare-evidence"\nname = "Ticket {number:03}"\n'
        f'[[play]]\ndo = "reveal-evidence"\nabout = "Ticket {number:03}"\n'
        for number in range(size)
    )


def report(data: str, seed: Seed, seconds: float, server: str) -> None:
    print(ROW.format(*HEADINGS))
    for size in SIZES:
        spectators = size - len(PLAYERS) - 1
        plain = seed(SCRIPT, spectators=spectators)
        crowded = seed(SCRIPT + full_board(size), spectators=spectators)
        with serving(data, server) as site:
            asyncio.run(_measure(site, plain, crowded, seconds))


async def _measure(site: Site, plain: Campaign, crowded: Campaign, seconds: float) -> None:
    (table,) = await opened(site.url, [plain])
    connecting = [_kilobytes(table)]
    chat = await _chat_over_a_handout(table, site.process, seconds)
    await table.close()
    (table,) = await opened(site.url, [crowded])
    connecting.append(_kilobytes(table))
    print(ROW.format(len(table.seats), *connecting, *await _statements(table), *chat))
    await table.close()


def _kilobytes(table: Table) -> str:
    return f"{sum(table.frames) / 1000:.0f}"


async def _statements(table: Table) -> tuple[str, str]:
    """The kilobytes that one costs in all, and the milliseconds until everyone has it."""
    costs = []
    for number in range(STATEMENTS):
        table.frames = []
        await table.gm.do("make-statement", text=f"The ferry never left on night {number}.")
        costs.append(sum(table.frames))
    return f"{statistics.median(costs) / 1000:.0f}", latency([table])[0]


async def _chat_over_a_handout(table: Table, process: int, seconds: float) -> tuple[str, str]:
    """The server's CPU time for one line, and the time until everyone has it, in milliseconds."""

    async def say(table: Table) -> None:
        await table.players[0].do("say", text=f"Who rang the bell, then? ({table.plays})")

    (handout,) = table.gm.find("log", r'data-handout="(\w+)"')
    for seat in table.seats:
        await seat.open_panel("handouts", handout)
        assert len(seat.regions["panel"]) > len(HANDOUT)
    before = _cpu_seconds(process)
    await rate(say, [table], seconds)
    used = _cpu_seconds(process) - before
    return f"{1000 * used / len(table.times):.1f}", latency([table])[0]


def _cpu_seconds(process: int) -> float:
    """Not a number, except on Linux."""
    stat = Path(f"/proc/{process}/stat")
    if not stat.exists():
        return float("nan")
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
