"""A crowded casebook board, which all six seats have open: moving a card, and opening it."""

import asyncio
import statistics

from benchmarks.browser import casebook as in_browser
from benchmarks.browser.chromium import NO_BROWSER, find_chromium
from benchmarks.client import Table
from benchmarks.scratch import Seed
from benchmarks.site import PLAYERS, Campaign, party, serving
from benchmarks.timing import latency, opened, rate, spread

PEOPLE = [f"Witness {n:03}" for n in range(20)]
CLUES = [f"Torn letter {n:03}" for n in range(140)]
THEORIES = [f"Who sent letter {n:03}, and why?" for n in range(140)]
CARDS = [*PEOPLE, *CLUES, *THEORIES]


def script() -> str:
    """300 cards and 600 links."""
    people = ", ".join(PEOPLE)
    moves = [
        f'do = "improvise"\ntitle = "Inn"\nkind = "Dialog Scene"\nnewcomers = "{people}"',
        *(f'do = "prepare-evidence"\nabout = "Inn"\nname = "{name}"' for name in CLUES),
        *(f'do = "reveal-evidence"\nabout = "{name}"' for name in CLUES),
        *(f'seat = "{PLAYERS[0]}"\ndo = "add-theory"\ntext = "{text}"' for text in THEORIES),
        *(
            f'do = "draw-link"\nabout = "{name}"\ntarget = "{CARDS[n - gap]}"\nlabel = "paid by?"'
            for n, name in enumerate(CARDS)
            for gap in (1, 7)
        ),
    ]
    return party() + "".join(f"[[play]]\n{move}\n" for move in moves)


def report(data: str, seed: Seed, runs: int, seconds: float, server: str) -> None:
    campaign = seed(script())
    with serving(data, server) as site:
        asyncio.run(_measure(site.url, campaign, runs, seconds))


async def _measure(site: str, campaign: Campaign, runs: int, seconds: float) -> None:
    (table,) = await opened(site, [campaign])
    for seat in table.seats:
        await seat.open_panel("casebook")
    cards = table.gm.find("panel", r'id="card-(\w+)"')

    async def move(table: Table) -> None:
        number = len(table.times)
        card = cards[table.plays % len(cards)]
        await table.players[0].do("move-card", card, x=number % 2000, y=table.plays % 1999)

    await rate(move, [table], seconds / 4)  # to warm up
    table.times, table.frames = [], []
    rates = [await rate(move, [table], seconds) for _ in range(runs)]
    sent, (median, _) = statistics.median(table.frames), latency([table])
    print(f"casebook: {spread(rates)} moves/s, median {median} ms, {sent:.0f} bytes/seat")
    if chromium := find_chromium():
        await in_browser.report(chromium, site, campaign, table, move, runs)
    else:
        print(NO_BROWSER)
    await table.close()
