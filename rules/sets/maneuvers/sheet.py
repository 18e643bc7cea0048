from collections.abc import Mapping
from typing import ClassVar

from rules import api
from rules.sets.maneuvers.house import ManeuversHouse
from rules.sets.maneuvers.people.secrets import first_secret_fields, save_first_secret

HIGHEST = 20
AWARENESS, PROWESS, FOCUS = ATTRIBUTES = ("Awareness", "Prowess", "Focus")
GRIT, BLEND = "Grit", "Blend"
WILLPOWER, SPENT, FATIGUE, STORY_POINTS = "Willpower", "Willpower spent", "Fatigue", "Story Points"
SKILLS = (
    CHARISMA := "Charisma",
    DECEIT := "Deceit",
    ETIQUETTE := "Etiquette",
    STREETWISE := "Streetwise",
    EMPATHY := "Empathy",
    INTROSPECT := "Introspect",
    BUREAUCRACY := "Bureaucracy",
    ORATION := "Oration",
    DISGUISE := "Disguise",
    ACTING := "Acting",
    STRENGTH := "Strength",
    UNARMED := "Unarmed",
    AGILITY := "Agility",
)
RATINGS = (*ATTRIBUTES, GRIT, BLEND, WILLPOWER, SPENT, FATIGUE, STORY_POINTS, *SKILLS)
DEFAULTS = {  # the house value that each takes until it is set
    **dict.fromkeys(ATTRIBUTES, "attribute"),
    **dict.fromkeys(SKILLS, "skill"),
    GRIT: "grit",
    BLEND: "blend",
    WILLPOWER: "willpower",
}


class ManeuversSheet(api.RatedSheet, tag="maneuvers.sheet"):
    title = "Social maneuvers"
    npc_ratings = (AWARENESS, GRIT, BLEND, WILLPOWER)
    ready_made: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "Courtier": {CHARISMA: 4, ETIQUETTE: 4, ORATION: 3, STREETWISE: 1, STRENGTH: 1, BLEND: 0},
        "Confidence trickster": {DECEIT: 4, ACTING: 3, DISGUISE: 3, BLEND: 2, GRIT: 0},
        "Enforcer": {PROWESS: 4, STRENGTH: 4, UNARMED: 3, GRIT: 2, CHARISMA: 1, ETIQUETTE: 1},
        "Inquisitor": {AWARENESS: 4, STREETWISE: 3, EMPATHY: 3, CHARISMA: 1, ACTING: 1},
        "Stubborn official": {BUREAUCRACY: 4, INTROSPECT: 3, GRIT: 2, WILLPOWER: 4, CHARISMA: 1},
    }

    def rating(self, house: ManeuversHouse, name: str) -> int:
        if name in self.values:
            return self.values[name]
        return getattr(house, DEFAULTS[name]) if name in DEFAULTS else 0

    def willpower_left(self, house: ManeuversHouse) -> int:
        return max(self.rating(house, WILLPOWER) - self.rating(house, SPENT), 0)

    def ratings(self, world: api.World) -> dict[str, int]:
        house = ManeuversHouse.of(world)
        return {name: self.rating(house, name) for name in RATINGS}

    def fields(self, world: api.World) -> tuple[api.Field, ...]:
        ratings = self.ratings(world).items()
        return tuple(
            api.Number(f"values.{name}", name, value, 0, HIGHEST) for name, value in ratings
        )

    def formula(self, world: api.World, name: str) -> str:
        house = ManeuversHouse.of(world)
        size = self._pool_size(house, name) if name in SKILLS else 0
        return f"{size}d{house.sides}>={house.threshold}" if size > 0 else ""

    def method(self, world: api.World, name: str) -> api.RollMethod | None:
        if name not in SKILLS:
            return None
        house = ManeuversHouse.of(world)
        dice = f"({self._pool_size(house, name)})d{house.sides}>={house.threshold}"
        return api.RollMethod(dice, target=1)

    def _pool_size(self, house: ManeuversHouse, skill: str) -> int:
        tired = self.rating(house, FATIGUE) * house.fatigue
        return self.rating(house, AWARENESS) + self.rating(house, skill) - tired

    @classmethod
    def secret_fields(cls, world: api.World) -> tuple[api.Field, ...]:
        return first_secret_fields()

    @classmethod
    def save_secrets(cls, play: api.Play, actor: str, values: Mapping[str, object]) -> None:
        save_first_secret(play, actor, values)


def rating(world: api.World, scene: str, actor: str, name: str) -> int:
    return ManeuversSheet.of(world, actor).rating(ManeuversHouse.of(world, scene), name)


def rated(world: api.World, scene: str, actor: str, *names: str) -> tuple[api.Bonus, ...]:
    sheet, house = ManeuversSheet.of(world, actor), ManeuversHouse.of(world, scene)
    return tuple(api.Bonus(name, sheet.rating(house, name)) for name in names)


def adjust(play: api.Play, actor: str, name: str, by: int) -> None:
    """For the counts that start at nothing: Willpower spent, Fatigue and Story Points."""
    sheet = ManeuversSheet.of(play, actor)
    play.put(sheet.revised(play, {name: min(max(sheet.values.get(name, 0) + by, 0), HIGHEST)}))
