from collections.abc import Mapping
from typing import ClassVar, Self, cast

from msgspec.structs import replace

from rules import api
from rules.sets.zones.belongings.gear import Gear, GearList, restock
from rules.sets.zones.belongings.items import MOST_MONEY, belongings
from rules.sets.zones.house import ZoneHouse
from rules.sets.zones.theft.losses import Shortfall, find_shortfall

STR, AGI, WIT = RATINGS = ("STR", "AGI", "WIT")
HIGHEST_SCORE = 100


def _ready(scores: tuple[int, ...], money: int, *gear: Gear) -> dict[str, object]:
    return {**dict(zip(RATINGS, scores, strict=True)), "money": money, "outfit": gear}


class ZoneSheet(api.Sheet, tag="zones.sheet"):
    """It holds what its owner believes, so nothing read from it can betray a theft."""

    title = "Zones"
    npc_ratings = (*RATINGS, "money")
    ready_made: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "Cutpurse": _ready(
            (8, 14, 11),
            12,
            Gear("Hooded cloak", 1, "clothing", "worn"),
            Gear("Dagger"),
            Gear("Lockpicks", 0),
        ),
        "Pedlar": _ready(
            (9, 10, 14),
            60,
            Gear("Walking staff", 2, place="held"),
            Gear("Bolt of silk", 2),
            Gear("Brass scales"),
        ),
        "Watchman": _ready(
            (14, 10, 9),
            20,
            Gear("Mail shirt", 3, "armour", "worn"),
            Gear("Buckler", 1, "shield", "held"),
            Gear("Cudgel", place="held"),
        ),
    }

    scores: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    money: int = 0
    gear: tuple[Gear, ...] | None = None  # as typed; saving it in a campaign makes items of it

    def ratings(self, world: api.World) -> dict[str, int]:
        """Money is left out, since the whole party can read these."""
        return {name: self.scores.get(name, ZoneHouse.of(world).unrated) for name in RATINGS}

    def formula(self, world: api.World, name: str) -> str:
        return f"1d{ZoneHouse.of(world).die}<={self.ratings(world)[name]}"

    def method(self, world: api.World, name: str) -> api.RollMethod:
        return api.RollMethod(f"1d{ZoneHouse.of(world).die}", "rating", at_most=True)

    def fields(self, world: api.World) -> tuple[api.Field, ...]:
        return (
            *(
                api.Number(f"values.{name}", name, score, 0, HIGHEST_SCORE)
                for name, score in self.ratings(world).items()
            ),
            api.Number("values.money", "Money (ʂ)", self.money, 0, max(self.money, MOST_MONEY)),
            GearList.holding("values.gear", self._listed(world)),
        )

    def revised(self, world: api.World, values: Mapping[str, object]) -> Self:
        scores = {name: cast("int", values[name]) for name in RATINGS if name in values}
        rest = {name: values[name] for name in ("money", "gear") if name in values}
        if "outfit" in values:  # a ready-made sheet's, on top of anything picked up or given
            rest["gear"] = self._listed(world) + cast("tuple[Gear, ...]", values["outfit"])
        return replace(self, scores=self.scores | scores, **rest)

    def save(self, play: api.Play) -> Self:
        money, shortfall = self.money, Shortfall.of(play, self.owner)
        if money != self.of(play, self.owner).money and not play.viewer.is_gm:
            money = max(money - find_shortfall(play, self.owner), 0)
        elif shortfall.money > money:
            play.change(shortfall, money=money)
        if self.gear is not None:
            restock(play, self.owner, self.gear)
        return play.change(self, money=money, gear=None)

    def _listed(self, world: api.World) -> tuple[Gear, ...]:
        if self.gear is not None or not self.owner:
            return self.gear or ()
        return tuple(map(Gear.of, belongings(world, self.owner)))


def score(world: api.World, scene: str, actor: str, rating: str) -> int:
    return ZoneSheet.of(world, actor).scores.get(rating, ZoneHouse.of(world, scene).unrated)
