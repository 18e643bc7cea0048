"""In how many ways a fixed roll can make each total."""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate
from math import comb

from rules.dice.errors import DiceError
from rules.dice.fixed_rolls import FixedRoll, Group
from rules.dice.modifiers.kinds import CHOOSING

MOST_STEPS = 300_000  # for one roll: a few hundredths of a second

Ways = Mapping[int, int]  # by total


def ways_to_roll(roll: FixedRoll) -> Ways:
    return _added(_ways(roll.groups), {roll.added: 1})


def chance_of_margin(one: Ways, other: Ways, margin: int) -> Fraction:
    """The chance that one total, less the other, is at least `margin`."""
    totals = sorted(other)
    up_to = [0, *accumulate(other[total] for total in totals)]
    ways = sum(number * up_to[bisect(totals, total - margin)] for total, number in one.items())
    return Fraction(ways, sum(one.values()) * up_to[-1])


def _added(one: Ways, other: Ways) -> Ways:
    """The ways of the sum of two rolls."""
    ways = Counter[int]()
    for first, first_ways in one.items():
        for second, second_ways in other.items():
            ways[first + second] += first_ways * second_ways
    return ways


@lru_cache(maxsize=256)
def _ways(groups: tuple[Group, ...]) -> Ways:
    if _steps(groups) > MOST_STEPS:
        raise DiceError("Exact odds for that would take too long. Use fewer or smaller dice.")
    return reduce(_added, map(_ways_of_group, groups))


def _steps(groups: tuple[Group, ...]) -> int:
    """An upper estimate of the work."""
    steps, totals = 0, 1
    for group in groups:
        worths, kept = _worths(group), len(_kept(group))
        spread = kept * (max(worths) - min(worths)) + 1
        each_die = len(set(worths)) if kept == group.count else len(worths) * group.count
        steps += group.count * each_die * spread // 2 + totals * spread
        totals += spread
    return steps


def _worths(group: Group) -> list[int]:
    """What a kept die adds to the total, from its lowest face up."""
    modifiers = tuple(each for each in group.modifiers if each.family not in CHOOSING)
    die = replace(group, count=1, modifiers=modifiers)
    return [group.sign * die.thrown(iter([face + 1])).total for face in range(len(group.faces))]


def _kept(group: Group) -> list[int]:
    """The places of the dice that count, when all are laid out from the lowest up."""
    choices = tuple(each for each in group.modifiers if each.family in CHOOSING)
    places = range(1, group.count + 1)
    dice = Group(group.count, places, choices).thrown(iter(places)).rolled
    return [place for place, die in enumerate(dice) if die.note != "dropped"]


def _ways_of_group(group: Group) -> Ways:
    worths, kept = _worths(group), _kept(group)
    if len(kept) == group.count:
        nothing: Ways = {0: 1}
        return reduce(_added, [Counter(worths)] * group.count, nothing)
    # Lay the dice out a face at a time. `laid[n]` is the ways of the totals of the n lowest.
    kept_below = [sum(place < n for place in kept) for n in range(group.count + 1)]
    laid = [Counter({0: 1})]
    for worth in worths:
        before, laid = laid, [Counter() for _ in kept_below]
        for start, ways in enumerate(before):
            for end in range(start, group.count + 1):
                choices = comb(group.count - start, end - start)
                gain = worth * (kept_below[end] - kept_below[start])
                for total, number in ways.items():
                    laid[end][total + gain] += number * choices
    return laid[-1]
