"""What each push cost a page, read from Chromium's own trace."""

import json
import statistics
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from playwright.async_api import Browser

Event = dict[str, Any]

# Only tasks and marks, since tracing what is in a task would slow it.
CATEGORIES = ["disabled-by-default-devtools.timeline", "blink.user_timing"]
# Marks the task in which a frame arrives, and the one that draws the page after it is swapped in.
MARK_PUSHES = """
    window.WebSocket = class extends WebSocket {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", () => performance.mark("%(name)s received"));
        }
    };
    const mark = () => requestAnimationFrame(() => performance.mark("%(name)s drawn"));
    addEventListener("pushed", mark, { capture: true });
"""
HEADINGS = ("median ms", "p95", "elapsed", "p95", "afterwards")


@dataclass
class Push:
    """In milliseconds."""

    work: float  # all the main thread's CPU time: script, style, layout and paint
    elapsed: float  # by the clock, with the wait for the screen's next frame and for a free core
    afterwards: float  # CPU time until the next push, as on the later frames of an animation


@asynccontextmanager
async def tracing(browser: Browser) -> AsyncIterator[list[Event]]:
    """Yields a list, which has the events once the block has ended."""
    events: list[Event] = []
    await browser.start_tracing(categories=CATEGORIES)
    yield events
    events += json.loads(await browser.stop_tracing())["traceEvents"]


def pushes_in(events: Sequence[Event], name: str) -> Iterator[Push]:
    """Of the page that was given `MARK_PUSHES` with this name."""
    received, drawn = (_marks(events, f"{name} {word}") for word in ("received", "drawn"))
    thread = received[0]["pid"], received[0]["tid"]
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == thread]
    tasks = sorted((task for task in tasks if "dur" in task), key=lambda task: task["ts"])

    def task_of(mark: Event) -> int:
        return max(number for number, task in enumerate(tasks) if task["ts"] <= mark["ts"])

    def work(start: int, end: int) -> float:
        return float(sum(task.get("tdur", 0) for task in tasks[start:end]) / 1000)

    for first, following in pairwise([*map(task_of, received), len(tasks)]):
        if ends := [mark for mark in drawn if mark["ts"] > tasks[first]["ts"]]:
            last = task_of(ends[0])
            elapsed = (tasks[last]["ts"] + tasks[last]["dur"] - tasks[first]["ts"]) / 1000
            yield Push(work(first, last + 1), elapsed, work(last + 1, following))


def _marks(events: Sequence[Event], name: str) -> list[Event]:
    return sorted((e for e in events if e["name"] == name), key=lambda mark: mark["ts"])


def summary(pushes: Sequence[Push]) -> list[str]:
    """A figure for each of `HEADINGS`."""
    figures = []
    for times in ([push.work for push in pushes], [push.elapsed for push in pushes]):
        p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
        figures += [statistics.median(times), p95]
    figures.append(statistics.mean(push.afterwards for push in pushes))
    return [f"{figure:.1f}" for figure in figures]
