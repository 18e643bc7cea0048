"""The modifiers that follow an actor about: the place, earlier rolls, and each subject's view."""

from collections.abc import Iterable

from rules.core.lists import Bonus
from rules.core.world import World
from rules.maneuvers.bearing import Bearing
from rules.maneuvers.house import ManeuversHouse
from rules.maneuvers.pools import Pool, total
from rules.maneuvers.relationships import Relationship
from rules.maneuvers.setting import Setting


def with_standing(
    world: World,
    scene: str,
    pool: Pool,
    maneuver: str,
    subjects: Iterable[str],
    *,
    occasion: Iterable[Bonus] = (),
    remembered: bool = True,
    personal: bool = True,
) -> Pool:
    """With several subjects, the pool is the one for the least favourable.

    `occasion` is further modifiers with these subjects, which a Read can cancel too. A maneuver
    that is not `remembered` ignores earlier rolls; one that is not `personal`, relationships.
    """
    bearing, house = Bearing.at(world, scene, pool.actor), ManeuversHouse.of(world, scene)
    edges = [e for e in bearing.edges if (remembered or e.given) and e.counts_on(maneuver)]
    pool = pool.plus(*Setting.of(world, scene).environment)
    pool = pool.plus(*(edge.bonus for edge in edges if not edge.against))

    def toward(subject: str) -> Pool:
        side = Pool(pool.actor, ()).plus(*occasion)
        side = side.plus(*(edge.bonus for edge in edges if edge.against == subject))
        if personal:
            tie = Relationship.between(world, pool.actor, subject)
            side = _with_tie(side, tie, house, bearing.act or 0)
            side = side.plus(tie.grudge_in(scene)) if remembered else side
        penalties = -total(part for part in side.every_part if part.value < 0)
        cancelled = min(bearing.insight.get(subject, 0), penalties) if remembered else 0
        return side.plus(unseen=[Bonus("cancelled by a Read", cancelled)])

    sides = [toward(subject) for subject in subjects]
    if not sides:
        return pool
    # What the player sees is chosen without regard to what they do not.
    shown = min(sides, key=lambda side: total(side.parts))
    worst = min(sides, key=lambda side: total(side.every_part))
    others = Bonus("with another subject", total(worst.parts) - total(shown.parts))
    return pool.plus(*shown.parts, unseen=(*worst.unseen, others))


def _with_tie(side: Pool, tie: Relationship, house: ManeuversHouse, act: int) -> Pool:
    regard = tie.regard(house)
    parts = (regard, Bonus("Acting", min(act, max(-regard.value, 0))))
    side = side.plus(tie.bond(house))
    return side.plus(*parts) if tie.shown else side.plus(unseen=parts)
