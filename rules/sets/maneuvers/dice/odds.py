"""The chance of each outcome. It is worked out from plain numbers, so that it can be remembered."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from math import ceil, comb, floor, prod

from rules import api
from rules.sets.maneuvers.attempts.attempt import Band, band_for
from rules.sets.maneuvers.dice.pools import MOST_DICE, Pool, total
from rules.sets.maneuvers.house import ManeuversHouse

NEGLIGIBLE = 1e-10

Spread = Mapping[int, Fraction]


class Handful(api.Frozen):
    """A pool, as a number of dice."""

    sides: int
    threshold: int
    size: int
    support: int = 0  # a pool that is rolled first
    worth: int = 1  # the dice that each of its successes adds

    @classmethod
    def of(cls, house: ManeuversHouse, pool: Pool, support: Pool | None = None) -> "Handful":
        size = total(pool.every_part)
        return cls(
            house.sides, house.threshold, size, support.size if support else 0, house.support
        )

    def resized(self, size: int) -> "Handful":
        return Handful(self.sides, self.threshold, size)


def weighed(successes: int, weight: float) -> int:
    """A gain is rounded up, and a loss down."""
    return ceil(successes * weight) if weight > 1 else floor(successes * weight)


@lru_cache(maxsize=1024)
def against_marks(
    handful: Handful, marks: tuple[tuple[float, int], ...], bands: tuple[Band, ...]
) -> tuple[api.Forecast, ...]:
    """The chances of the lowest net against several flat, weighted resistances."""
    nets = (
        (min(weighed(hits, weight) - mark for weight, mark in marks), chance)
        for hits, chance in _successes(handful).items()
    )
    return _banded(nets, bands)


@lru_cache(maxsize=1024)
def against_pools(
    handful: Handful, sizes: tuple[int, ...], bands: tuple[Band, ...]
) -> tuple[api.Forecast, ...]:
    """The chances of the net against the best of several opposing pools."""

    def at_most(most: int) -> Fraction:
        spreads = (_successes(handful.resized(size)) for size in sizes)
        each = (sum(p for hits, p in spread.items() if hits <= most) for spread in spreads)
        return Fraction(prod(each))

    best = [at_most(most) - at_most(most - 1) for most in range(max(sizes) + 1)]
    nets = (
        (mine - theirs, chance * also)
        for theirs, chance in enumerate(best)
        for mine, also in _successes(handful).items()
    )
    return _banded(nets, bands)


@lru_cache(maxsize=256)
def of_speech(
    handfuls: tuple[Handful, ...], mark: int, cap: int | None, bands: tuple[Band, ...]
) -> tuple[api.Forecast, ...]:
    """The chances of a speech's total. They are floats, as exact fractions would take seconds."""
    most = MOST_DICE if cap is None else cap  # no roll has a greater net
    least = -mark if cap is None else -cap
    paths = {(0, 0): 1.0}  # by carry and total
    settled = 0.0  # the chance of a total that no later section could bring below the best band
    for done, handful in enumerate(handfuls, 1):
        safe = bands[-1].least + mark * (len(handfuls) - done)
        onward: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (carry, so_far), chance in paths.items():
            for net, then in _nets(handful.resized(handful.size + carry), mark):
                if so_far + net >= safe:
                    settled += chance * then
                else:
                    onward[min(max(net, least), most), so_far + net] += chance * then
        paths = {path: chance for path, chance in onward.items() if chance > NEGLIGIBLE}
    totals = [(so_far, chance) for (_, so_far), chance in paths.items()]
    totals.append((int(bands[-1].least), settled))
    return _banded(((so_far, Fraction(chance)) for so_far, chance in totals), bands)


@lru_cache(maxsize=1024)
def _nets(handful: Handful, mark: int) -> tuple[tuple[int, float], ...]:
    return tuple(
        (hits - mark, float(p)) for hits, p in _successes(handful).items() if p > NEGLIGIBLE
    )


@lru_cache(maxsize=1024)
def _successes(handful: Handful) -> Spread:
    if not handful.support:
        size = min(max(handful.size, 0), MOST_DICE)
        hit = 1 - Fraction(handful.threshold - 1, handful.sides)
        return {k: comb(size, k) * hit**k * (1 - hit) ** (size - k) for k in range(size + 1)}
    spread: defaultdict[int, Fraction] = defaultdict(Fraction)
    for added, chance in _successes(handful.resized(handful.support)).items():
        for hits, then in _successes(handful.resized(handful.size + added * handful.worth)).items():
            spread[hits] += chance * then
    return dict(spread)


def _banded(
    nets: Iterator[tuple[int, Fraction]], bands: tuple[Band, ...]
) -> tuple[api.Forecast, ...]:
    chances = dict.fromkeys(bands, Fraction())
    for net, chance in nets:
        chances[band_for(net, bands)] += chance
    whole = sum(chances.values())  # 1, but for the rounding of floats
    return tuple(
        api.Prospect(band.verdict, p / whole, tone=band.tone) for band, p in chances.items()
    )
