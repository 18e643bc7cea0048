"""Exact odds for sums of dice."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from rules.dice.errors import DiceError

MOST_SUMS = 2_000_000  # over 300d20, which takes a fraction of a second


def chance_to_reach(
    count: int, sides: int, needed: int, against_count: int = 0, against_sides: int = 0
) -> Fraction:
    """The chance that a sum of dice, less the opposing sum, is at least `needed`."""
    return chance_to_lead((sides,) * count, (against_sides,) * against_count, needed)


@lru_cache(maxsize=4096)
def chance_to_lead(dice: tuple[int, ...], against: tuple[int, ...], needed: int) -> Fraction:
    """The same for mixed dice, each given by its sides."""
    # A die is symmetric, so taking one away spreads the result just as adding it does.
    ways = _ways(dice + against)
    lowest = len(dice) - sum(against)
    return Fraction(sum(ways[max(needed - lowest, 0) :]), sum(ways))


@lru_cache(maxsize=256)
def _ways(dice: tuple[int, ...]) -> tuple[int, ...]:
    """How many ways dice with these sides can make each sum, from the lowest sum up."""
    if len(dice) * sum(dice) > MOST_SUMS:
        raise DiceError("That is too many dice to work out the odds of.")
    ways = [1]
    for sides in dice:
        padding = [0] * (sides - 1)
        running = [0, *accumulate(padding + ways + padding)]
        ways = [after - before for before, after in zip(running, running[sides:], strict=False)]
    return tuple(ways)
