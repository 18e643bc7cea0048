import icepool
import pytest

from rules.dice.errors import DiceError
from rules.dice.odds.sums import chance_to_reach


def summed(count, sides):
    return count @ icepool.d(sides) if count else icepool.Die([0])


@pytest.mark.parametrize(("count", "sides"), [(0, 0), (0, 6), (1, 1), (1, 20), (3, 6), (12, 8)])
def test_the_chance_of_each_sum_agrees_with_icepool(count, sides):
    oracle = summed(count, sides)
    for total in oracle.outcomes():
        assert chance_to_reach(count, sides, total) == oracle.probability(">=", total)


@pytest.mark.parametrize("ours", [(0, 6), (1, 12), (3, 6)])
@pytest.mark.parametrize("theirs", [(0, 0), (1, 12), (4, 8)])
def test_the_chance_to_reach_agrees_with_icepool(ours, theirs):
    margin = summed(*ours) - summed(*theirs)
    for needed in range(-35, 22):
        assert chance_to_reach(*ours, needed, *theirs) == margin.probability(">=", needed)


def test_odds_that_would_take_seconds_are_not_worked_out():
    with pytest.raises(DiceError, match="too many dice"):
        chance_to_reach(1000, 100, 1)
