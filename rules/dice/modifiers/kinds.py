"""What can follow the dice: each modifier's spellings, words and effect."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from rules.dice.pool import Pool

_COMPARISONS: dict[str, tuple[Callable[[int | Fraction, int], bool], str]] = {
    "=": (operator.eq, "{}"),
    ">=": (operator.ge, "{} or more"),
    "<=": (operator.le, "{} or less"),
}


class Family(Enum):
    REROLL = auto()
    EXPLODE = auto()
    CLAMP = auto()
    KEEP = auto()
    DROP = auto()
    SUCCESS = auto()
    FAILURE = auto()


THROWING = (Family.REROLL, Family.EXPLODE)
CHOOSING = (Family.KEEP, Family.DROP)
SCORING = (Family.SUCCESS, Family.FAILURE)


@dataclass(frozen=True)
class Target:
    """The number after a modifier, or the faces that it picks out."""

    tests: tuple[tuple[str, int], ...]

    @property
    def number(self) -> int:
        return self.tests[0][1]

    @property
    def edges(self) -> set[int]:
        """The values at which a match can begin or end, which are enough to test a range by."""
        return {number + step for _, number in self.tests for step in (-1, 0, 1)}

    def overlaps(self, other: "Target") -> bool:
        return any(self.fits(value) and other.fits(value) for value in self.edges | other.edges)

    def fits(self, value: int | Fraction) -> bool:
        return any(_COMPARISONS[sign][0](value, number) for sign, number in self.tests)

    def __str__(self) -> str:
        return " or ".join(_COMPARISONS[sign][1].format(number) for sign, number in self.tests)


@dataclass(frozen=True)
class Kind:
    family: Family
    words: str
    apply: Callable[[Pool, Target], None]
    repeats: bool = False


_SPELLINGS = {
    "ro": Kind(Family.REROLL, "reroll {} once", lambda pool, on: pool.reroll(on.fits, once=True)),
    "rr": Kind(
        Family.REROLL,
        "reroll {} every time",
        lambda pool, on: pool.reroll(on.fits, once=False),
        repeats=True,
    ),
    "! x e": Kind(
        Family.EXPLODE,
        "explode on {}",
        lambda pool, on: pool.explode(on.fits, once=False),
        repeats=True,
    ),
    "xo": Kind(
        Family.EXPLODE, "explode once on {}", lambda pool, on: pool.explode(on.fits, once=True)
    ),
    "!!": Kind(
        Family.EXPLODE,
        "explode on {} into the same die",
        lambda pool, on: pool.compound(on.fits),
        repeats=True,
    ),
    "min mi": Kind(Family.CLAMP, "each at least {}", lambda pool, to: pool.clamp(max, to.number)),
    "max ma": Kind(Family.CLAMP, "each at most {}", lambda pool, to: pool.clamp(min, to.number)),
    "kh k": Kind(
        Family.KEEP, "keep the highest {}", lambda pool, n: pool.keep(n.number, highest=True)
    ),
    "kl": Kind(
        Family.KEEP, "keep the lowest {}", lambda pool, n: pool.keep(n.number, highest=False)
    ),
    "dh ph": Kind(
        Family.DROP, "drop the highest {}", lambda pool, n: pool.drop(n.number, highest=True)
    ),
    "dl pl d": Kind(
        Family.DROP, "drop the lowest {}", lambda pool, n: pool.drop(n.number, highest=False)
    ),
    "cs": Kind(
        Family.SUCCESS, "a success on {}", lambda pool, on: pool.score(on.fits, success=True)
    ),
    "f df": Kind(
        Family.FAILURE,
        "one success fewer on {}",
        lambda pool, on: pool.score(on.fits, success=False),
    ),
}
KINDS = {spelling: kind for names, kind in _SPELLINGS.items() for spelling in names.split()}


@dataclass(frozen=True)
class Modifier:
    kind: Kind
    target: Target
    typed: str
    name: str  # its letters alone: empty for a bare target

    @property
    def family(self) -> Family:
        return self.kind.family

    def __str__(self) -> str:
        return self.kind.words.format(self.target)
