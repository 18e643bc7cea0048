"""Actions per second, for each kind of play."""

import asyncio
import statistics
from collections.abc import Sequence

from benchmarks.ageing import EPISODES
from benchmarks.scratch import Seed
from benchmarks.site import Campaign
from benchmarks.timing import latency, opened, rate, scene_named, spread

ROW = "{:<24}{:>7}{:>20}{:>11}{:>9}{:>14}{:>12}"
HEADINGS = (
    "play",
    "tables",
    "actions/s (range)",
    "median ms",
    "p99 ms",
    "median bytes",
    "mean bytes",
)
Case = tuple[str, str, list[Campaign]]  # a label, a scene and its tables


def cases(seed: Seed, names: Sequence[str], sizes: Sequence[int]) -> list[Case]:
    return [
        (name, name, [seed(scene_named(name).SCRIPT) for _ in range(size)])
        for name in names
        for size in sizes
    ]


def new_and_played(seed: Seed, names: Sequence[str]) -> list[Case]:
    return [
        (f"{name}, episode {number}", name, [seed(scene_named(name).SCRIPT, played=number > 1)])
        for name in names
        for number in (1, EPISODES + 1)
    ]


async def report(site: str, cases: Sequence[Case], runs: int, seconds: float) -> None:
    """The cases take turns, so that a slow moment of the machine falls on them all."""
    players = [(scene_named(name).play, await opened(site, each)) for _, name, each in cases]
    for play, tables in players:
        await rate(play, tables, seconds / 4)  # to warm up
        for table in tables:
            table.times, table.frames = [], []
    rates = [[await rate(play, tables, seconds) for play, tables in players] for _ in range(runs)]
    print(ROW.format(*HEADINGS))
    for (label, _, _), (_, tables), each in zip(
        cases, players, zip(*rates, strict=True), strict=True
    ):
        # A seat gets one frame for an action, or none if its page did not change.
        frames = [size for table in tables for size in table.frames]
        sent = f"{statistics.median(frames):.0f}", f"{statistics.mean(frames):.0f}"
        print(ROW.format(label, len(tables), spread(each), *latency(tables), *sent))
        await asyncio.gather(*(table.close() for table in tables))
