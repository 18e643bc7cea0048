import icepool
import pytest

from rules.dice.errors import DiceError
from rules.dice.odds import chance_to_reach, distribution


def summed(count, sides):
    return count @ icepool.d(sides) if count else icepool.Die([0])


@pytest.mark.parametrize(("count", "sides"), [(0, 0), (0, 6), (1, 1), (1, 20), (3, 6), (12, 8)])
def test_a_distribution_agrees_with_icepool(count, sides):
    oracle = summed(count, sides)
    assert distribution(count, sides) == {n: oracle.probability(n) for n in oracle.outcomes()}


@pytest.mark.parametrize("ours", [(0, 6), (1, 12), (3, 6)])
@pytest.mark.parametrize("theirs", [(0, 0), (1, 12), (4, 8)])
def test_the_chance_to_reach_agrees_with_icepool(ours, theirs):
    margin = summed(*ours) - summed(*theirs)
    for needed in range(-35, 22):
        assert chance_to_reach(*ours, needed, *theirs) == margin.probability(">=", needed)


def test_a_cached_distribution_cannot_be_changed():
    with pytest.raises(TypeError):
        distribution(2, 6)[7] = 1


def test_odds_that_would_take_seconds_are_not_worked_out():
    with pytest.raises(DiceError, match="too many dice"):
        distribution(1000, 100)
