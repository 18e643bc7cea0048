"""Playing tables as fast as they will go, and summing up."""

import asyncio
import pkgutil
import statistics
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from importlib import import_module
from types import ModuleType
from typing import Protocol, TypeVar

from benchmarks import scenes
from benchmarks.client import Table
from benchmarks.site import Campaign

SCENES = [module.name for module in pkgutil.iter_modules(scenes.__path__)]


class Timed(Protocol):
    plays: int
    times: list[float]


T = TypeVar("T", bound=Timed)


def scene_named(name: str) -> ModuleType:
    return import_module(f"benchmarks.scenes.{name}")


async def opened(site: str, campaigns: Sequence[Campaign]) -> list[Table]:
    tables = [Table() for _ in campaigns]
    for table, campaign in zip(tables, campaigns, strict=True):
        await table.open(site, campaign)
    return tables


async def rate(play: Callable[[T], Awaitable[None]], tables: Sequence[T], seconds: float) -> float:
    """The actions per second of all the tables together."""

    async def keep_playing(table: T) -> None:
        while time.perf_counter() - started < seconds:
            await play(table)
            table.plays += 1

    before, started = sum(len(table.times) for table in tables), time.perf_counter()
    await asyncio.gather(*map(keep_playing, tables))
    return (sum(len(table.times) for table in tables) - before) / (time.perf_counter() - started)


def spread(rates: Sequence[float]) -> str:
    return f"{statistics.median(rates):.0f} ({min(rates):.0f}-{max(rates):.0f})"


def latency(tables: Sequence[Timed]) -> tuple[str, str]:
    return percentiles(each for table in tables for each in table.times)


def percentiles(seconds: Iterable[float]) -> tuple[str, str]:
    """The median and the 99th percentile, in milliseconds."""
    times = sorted(each * 1000 for each in seconds)
    return f"{statistics.median(times):.1f}", f"{times[len(times) * 99 // 100]:.1f}"
