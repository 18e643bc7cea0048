import asyncio
import gc
from collections.abc import Iterator, Sequence

import click

from benchmarks import actions, audience, casebook, crowd, notes, pages, peer, transfers
from benchmarks.browser import running as browser
from benchmarks.scratch import Seed, scratch_site
from benchmarks.site import pin, serving
from benchmarks.timing import SCENES, scene_named

OTHERS = ("age", "episodes", "pages", "casebook", "audience", "crowd", "transfers", "notes")
IN_BROWSER = ("browser", "join", "pushes")  # The first is both of the others.


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*SCENES, *OTHERS, "peer", *IN_BROWSER]))
@click.option("--tables", "sizes", multiple=True, default=(1, 50), show_default=True)
@click.option("--runs", default=5, show_default=True)
@click.option("--seconds", default=2.0, show_default=True, help="The length of each run.")
@click.option("--server", type=click.Choice(["daphne", "uvicorn"]), default="daphne")
@click.option("--peer-bytes", default=0, help="Pad the peer's state to this size.")
@click.option("--minutes", default=0.5, show_default=True, help="How long the crowd plays.")
@click.option("--pace", default=2.0, show_default=True, help="Seconds between its tables' actions.")
def bench(
    names: Sequence[str],
    sizes: Sequence[int],
    runs: int,
    seconds: float,
    server: str,
    peer_bytes: int,
    minutes: float,
    pace: float,
) -> None:
    """Times the named benchmarks, or all but the peer and the browser. See docs/speed.md."""
    names = names or (*SCENES, *OTHERS)
    pin(0, 1)
    gc.set_threshold(10_000, 5, 10**6)  # A pause of the load's own would count against the server.
    with scratch_site() as (data, seed):
        scenes = [name for name in names if name in SCENES]
        for cases in _cases_of_play(seed, names, scenes, sizes):
            with serving(data, server) as site:
                asyncio.run(actions.report(site.url, cases, runs, seconds))
        if "age" in names or "pages" in names:
            _new_and_old(data, seed, names, runs, seconds, server)
        if "casebook" in names:
            casebook.report(data, seed, runs, seconds, server)
        if "audience" in names:
            audience.report(data, seed, runs * seconds, server)
        if "crowd" in names:
            crowd.report(data, seed, minutes * 60, pace, server)
        for name, report in (("transfers", transfers.report), ("notes", notes.report)):
            if name in names:
                report(data, seed, runs, server)
        if "peer" in names:
            peer.report(data, seed, runs, seconds, server, peer_bytes)
        if asked := {name for name in names if name in IN_BROWSER}:
            joins = runs if asked & {"browser", "join"} else 0
            browser.report(
                data, seed, (scenes or SCENES) if asked - {"join"} else (), joins, server
            )


def _cases_of_play(
    seed: Seed, names: Sequence[str], scenes: Sequence[str], sizes: Sequence[int]
) -> Iterator[list[actions.Case]]:
    if scenes and "pushes" not in names:
        yield actions.cases(seed, scenes, sizes)
    if "episodes" in names:
        yield actions.new_and_played(seed, SCENES)


def _new_and_old(
    data: str, seed: Seed, names: Sequence[str], runs: int, seconds: float, server: str
) -> None:
    script = scene_named("dialog").SCRIPT
    new, old = seed(script), seed(script, old=True)
    with serving(data, server) as site:
        if "pages" in names:
            pages.report(site.url, new, old)
        if "age" in names:
            cases = [
                ("dialog, new campaign", "dialog", [new]),
                ("dialog, old campaign", "dialog", [old]),
            ]
            asyncio.run(actions.report(site.url, cases, runs, seconds))


bench()
