from collections.abc import Mapping
from typing import ClassVar, Self, cast

from msgspec.structs import replace

from rules import api
from rules.sets.mystery.house import MysteryHouse
from rules.sets.mystery.status.conditions import WRETCHED, Condition, vows

MOST_DOTS = 6
MOST_POINTS = 99
ATHLETICS = "Athletics"
GUILE = "Guile"
DEDUCTION = "Deduction"
SKILLS = (
    ATHLETICS,
    "Empathy",
    "Socialise",
    "Wisdom",
    "Animalist",
    "Etiquette",
    "Eccentricity",
    GUILE,
    DEDUCTION,
    "Intimidate",
    "Conviction",
    "Reason",
)
STATUSES = INFLUENCE, HONOUR, FEAR = "Influence", "Honour", "Fear"
ACTION_POINTS = "Action points"
TALENT_ROLLS = "Crime scene rolls from talents"
ABILITIES = "Abilities"
POINTS = (*STATUSES, ACTION_POINTS)


def skills(world: api.World) -> tuple[str, ...]:
    taken = (*POINTS, TALENT_ROLLS, ABILITIES)
    added = (name for name in MysteryHouse.of(world).skills if name not in taken)
    return tuple(dict.fromkeys((*SKILLS, *added)))


def skill_options(world: api.World) -> tuple[api.Option, ...]:
    return api.named(skills(world))


class MysterySheet(api.RatedSheet, tag="mystery.sheet"):
    title = "Xor'Veil"
    npc_ratings = (ATHLETICS, GUILE)
    ready_made: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "Sleuth": {DEDUCTION: 4, "Reason": 3, "Wisdom": 2, ATHLETICS: 2, ABILITIES: ("Keen eye",)},
        "Thief-taker": {ATHLETICS: 4, "Intimidate": 3, GUILE: 2, ABILITIES: ("Sure-footed",)},
        "Socialite": {"Socialise": 4, "Etiquette": 3, "Empathy": 3, ABILITIES: ("Good name",)},
        "Cutpurse": {GUILE: 4, ATHLETICS: 3, "Eccentricity": 1, ABILITIES: ("Back streets",)},
        "Watchman": {ATHLETICS: 2, "Intimidate": 2, "Conviction": 2, GUILE: 1},
    }

    abilities: tuple[str, ...] = ()

    def value(self, world: api.World, name: str) -> int:
        if name in self.values or name not in STATUSES:
            return self.values.get(name, 0)
        return MysteryHouse.of(world).starting_status

    def is_wretched(self, world: api.World) -> bool:
        return not all(self.value(world, status) for status in STATUSES)

    def conditions(self, world: api.World) -> tuple[Condition, ...]:
        wretched = (WRETCHED,) if self.is_wretched(world) else ()
        return (*wretched, *vows(world, self.owner))

    def remarks(self, world: api.World) -> tuple[str, ...]:
        abilities = (f"{ABILITIES}: {', '.join(self.abilities)}.",) if self.abilities else ()
        return (*abilities, *(f"{c.name}. {' '.join(c.effects)}" for c in self.conditions(world)))

    def formula(self, world: api.World, name: str) -> str:
        house = MysteryHouse.of(world)
        dice = max(self.value(world, name), house.fewest_dice)
        best = f"kh{house.dice_kept}" if dice > house.dice_kept else ""
        return f"{dice}d{house.sides}{best}" if name in skills(world) else ""

    def method(self, world: api.World, name: str) -> api.RollMethod | None:
        """It is a pool however few its dice are, so a modifier adds dice."""
        house = MysteryHouse.of(world)
        dice = max(self.value(world, name), house.fewest_dice)
        pool = api.RollMethod(f"({dice})d{house.sides}kh{house.dice_kept}")
        return pool if name in skills(world) else None

    def fields(self, world: api.World) -> tuple[api.Field, ...]:
        limits = dict.fromkeys(POINTS, MOST_POINTS)
        limits |= dict.fromkeys((*skills(world), TALENT_ROLLS), MOST_DOTS)
        hint = "With commas between. Each adds a die to a roll that it bears on."
        return (
            *(
                api.Number(f"values.{n}", n, self.value(world, n), 0, top)
                for n, top in limits.items()
            ),
            api.Names(f"values.{ABILITIES}", ABILITIES, ", ".join(self.abilities), hint=hint),
        )

    def revised(self, world: api.World, values: Mapping[str, object]) -> Self:
        abilities = cast("tuple[str, ...]", values.get(ABILITIES, self.abilities))
        return replace(super().revised(world, values), abilities=abilities)


def rating(world: api.World, actor: str, name: str) -> int:
    return MysterySheet.of(world, actor).value(world, name)


@api.summary
def rated_skills(world: api.World, actor: str, first: str = "") -> tuple[api.Option, ...]:
    """The skills as chips with their dots: any that is to be preselected, then the best."""
    sheet = MysterySheet.of(world, actor)
    dots = {skill: sheet.value(world, skill) for skill in skills(world)}
    best_first = sorted(dots, key=lambda skill: (skill != first, -dots[skill]))
    return tuple(api.Option(skill, skill, detail="●" * dots[skill]) for skill in best_first)
