"""Plays the starter scenarios with the automatic policy on both sides, and counts the wins.

python -m benchmarks.balance --games 1000
"""

from collections.abc import Sequence
from itertools import count, permutations
from random import Random

import click

from rules.core.bots.automatic_moves import wanted_move
from rules.core.scenes.scene import Spotlight, live_scenes
from rules.engine.decide import accepted
from rules.engine.play import Chance, Play
from rules.engine.seats import Seat
from rules.registry import RULEBOOK
from rules.replay.table import MemoryTable
from rules.sets.debate.course.endings import DeadHeat
from rules.sets.debate.library.items import Profession, Scenario
from rules.sets.debate.starter.party import PROFESSIONS
from rules.sets.debate.starter.scenarios import SCENARIOS
from rules.sets.debate.state import Score

GM = Seat("GM", "gm", id="gm")


def is_won(scenario: Scenario, party: Sequence[Profession], seed: int) -> bool:
    dice, ids = Random(f"{scenario.id} {seed}"), count()
    chance = Chance(lambda sides: dice.randint(1, sides), lambda: f"id{next(ids)}", int)
    table = MemoryTable(RULEBOOK, [GM], chance)
    for name, profession in zip("ABCD", party, strict=True):
        table.do(GM, "add-actor", "", {"name": name, "played_by": "unclaimed"})
        table.do(GM, "edit-sheet", f"{name}: Triptycho", {"profession": profession.id})
    table.do(GM, "prepare-scene", "", {"kind": "debate"})
    table.do(GM, "use-scenario", "", {"scenario": scenario.id})
    table.do(GM, "cut-to", "", {})
    for name in "ABCD":
        table.do(GM, "set-stance", f"Standing answers for {name}", {"plays_itself": True})
    # Nothing will be undone or read, so no step and no log is kept.
    while sent := wanted_move(table.world, live_scenes(table.world)[0]):
        play = Play(table.world, GM, chance, confirmed=False)
        accepted(play, play.viewer, sent).apply(play)
        table.world.commit(play.changes)
    if table.world.filed(DeadHeat):
        table.do(GM, "skip", "", {})  # which leaves it to the counter
    ending = Score.of(table.world, Spotlight.of(table.world).scene).ending
    assert ending, "The policy stopped before the debate had ended."
    return ending.result == "success"


def rate(results: Sequence[bool]) -> str:
    return f"{sum(results) / len(results):.1%}"


@click.command()
@click.option("--games", default=1000, show_default=True, help="For each scenario.")
@click.option("--swaps", default=25, show_default=True, help="For each scenario and each swap.")
def balance(games: int, swaps: int) -> None:
    """First a party with one of each profession; then with one swapped for a second of another."""
    for scenario in SCENARIOS if games else ():
        results = [is_won(scenario, PROFESSIONS, seed) for seed in range(games)]
        print(f"{scenario.name:<26}{rate(results):>7}")
    seeds = count(games)
    swapped = {
        (out, extra): [
            is_won(scenario, [extra if each == out else each for each in PROFESSIONS], next(seeds))
            for scenario in SCENARIOS
            for _ in range(swaps)
        ]
        for out, extra in permutations(PROFESSIONS, 2)
    }
    for profession in PROFESSIONS if swaps else ():
        none, two = (
            rate(
                [won for pair, wins in swapped.items() if pair[side] == profession for won in wins]
            )
            for side in (0, 1)
        )
        print(f"{profession.name:<12}with none {none:>6}   with two {two:>6}")


if __name__ == "__main__":
    balance()
