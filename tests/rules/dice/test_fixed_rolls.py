from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.dice.errors import DiceError
from rules.dice.fixed_rolls import fixed_roll
from rules.dice.odds.distributions import chance_of_margin, ways_to_roll
from rules.dice.typed_rolls import roll


def every_throw(fixed):
    return product(*(range(1, sides + 1) for sides in fixed.dice))


@pytest.mark.parametrize(
    "text",
    [
        "1d20+@rating",
        "2d6-@rating",
        "d%",
        "(@rating)d4kh1",
        "(@rating)d5>=4",
        "3d4>=3f1",
        "4d3kh2",
        "4d3dl1dh1",
        "3d4kl2+1",
        "4d3kh3>=2",
        "3d4mi2kh2",
        "4dF+@rating",
        "1d6-(1d4-2)",
        "-1d4+2d3kh1 [edge]",
        "1d(@rating)+@rating/2",
    ],
)
def test_totals_and_odds_are_those_of_every_throw_of_the_free_roll(text):
    fixed, counted = fixed_roll(text, {"rating": 3}), Counter()
    for faces in every_throw(fixed):
        remaining = iter(faces)
        free = roll(text, lambda sides, remaining=remaining: next(remaining), {"rating": 3})
        assert fixed.result(faces) == (free.total, free.dice)
        counted[free.total] += 1
    assert ways_to_roll(fixed) == counted


@pytest.mark.parametrize("margin", range(-9, 6))
def test_the_chance_of_a_margin_is_that_of_every_pair_of_throws(margin):
    one, other = fixed_roll("2d4kh1", {}), fixed_roll("2d3+1", {})
    pairs = list(product(every_throw(one), every_throw(other)))
    leads = sum(one.result(a)[0] - other.result(b)[0] >= margin for a, b in pairs)
    chance = chance_of_margin(ways_to_roll(one), ways_to_roll(other), margin)
    assert chance == Fraction(leads, len(pairs))


@pytest.mark.parametrize(
    ("text", "rating", "more", "reading"),
    [
        ("(@rating)d6kh1", 2, 1, "3d6, keep the highest 1"),
        ("(@rating)d6kh1", 0, 0, "2d6, keep the lowest 1"),
        ("(@rating)d6kh2", -3, 1, "2d6, keep the lowest 1"),
        ("(@rating)d6kl1", 1, -1, "2d6, keep the highest 1"),
        ("(@rating)d6kh1", -1, 2, "1d6, keep the highest 1"),
        ("(@rating)d10>=8", -1, 0, "no dice"),
        ("3d6kh1", 0, 1, "4d6, keep the highest 1"),
        ("2d20kh1", 0, 1, "2d20, keep the highest 1"),
        ("2d6-1dF+@rating", 0, 1, "2d6 less 1dF"),
    ],
)
def test_only_a_pool_grows_and_shrinks(text, rating, more, reading):
    fixed = fixed_roll(text, {"rating": rating}, more)
    assert str(fixed) == reading
    assert ways_to_roll(fixed) == Counter(fixed.result(faces)[0] for faces in every_throw(fixed))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("3", "has no dice"),
        ("2d6!", "how many dice to throw"),
        ("2d6ro1", "how many dice to throw"),
        ("2d6*2", "cannot be multiplied"),
        ("(1d4)d6", "as a number of dice"),
        ("{1d8,1d6}kh1", "put in braces"),
        ("1d1", "from 2 to 100 sides"),
        ("1d101", "from 2 to 100 sides"),
        ("61d6", "the limit is 60"),
        ("3d6>=5+1d4", "mix successes"),
        ("60d100", "too long"),
        ("40d20kh20", "too long"),
    ],
)
def test_what_cannot_be_an_ordinary_roll_says_why(text, why):
    with pytest.raises(DiceError, match=why):
        ways_to_roll(fixed_roll(text, {}))
