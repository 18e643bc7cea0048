import re

from rules import api
from rules.sets.dialog.house import DialogHouse

DIE = 12
ALLURE = "Influence & Allure"
MIND = "Mental Performance"
CHARISMA = "Charisma"
SOCIAL_SKILLS = "Social Skills"
DECEIT = "Deceit"
KNOWLEDGE = (
    "Investigation",
    "Scholarship",
    "Medicine",
    "Survival",
    "Alchemy",
    "Underworld",
    "Spiritual Practices",
    "Occult Knowledge",
)
READY_MADE = {
    "Envoy": {ALLURE: 3, MIND: 1, CHARISMA: 2, SOCIAL_SKILLS: 3, DECEIT: 1, "Scholarship": 1},
    "Inquirer": {ALLURE: 1, MIND: 3, DECEIT: 2, "Investigation": 3, "Medicine": 1, "Underworld": 1},
    "Physician": {ALLURE: 1, MIND: 3, SOCIAL_SKILLS: 1, "Medicine": 3, "Alchemy": 3},
    "Pilgrim": {ALLURE: 2, MIND: 2, "Survival": 2, "Spiritual Practices": 3, "Occult Knowledge": 2},
    "Swindler": {ALLURE: 3, MIND: 1, CHARISMA: 1, SOCIAL_SKILLS: 1, DECEIT: 3, "Underworld": 2},
}


def prisms(world: api.World) -> tuple[str, ...]:
    return tuple(dict.fromkeys((ALLURE, MIND, *DialogHouse.of(world).prisms)))


def knowledge_skills(world: api.World) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*KNOWLEDGE, *DialogHouse.of(world).skills)))


class DialogSheet(api.RatedSheet, tag="dialog.sheet"):
    title = "Kingsmark"
    ready_made = READY_MADE
    npc_ratings = (ALLURE, MIND, SOCIAL_SKILLS, DECEIT)

    def fields(self, world: api.World) -> tuple[api.Field, ...]:
        house = DialogHouse.of(world)
        names = (*prisms(world), CHARISMA, SOCIAL_SKILLS, DECEIT, *knowledge_skills(world))
        values = {name: self.values.get(name, house.unrated) for name in names}
        # A rating from before the range was narrowed stays valid until it is changed.
        return tuple(
            api.Number(f"values.{name}", name, now, min(house.lowest, now), max(house.highest, now))
            for name, now in values.items()
        )

    def hint(self, world: api.World) -> str:
        house = DialogHouse.of(world)
        low, high = api.signed(house.lowest), api.signed(house.highest)
        return f"The range, {low} to {high}, is a house value."

    def formula(self, world: api.World, name: str) -> str:
        prism = ALLURE if name in (SOCIAL_SKILLS, DECEIT) else MIND
        is_skill = prism == ALLURE or name in knowledge_skills(world)
        return f"1d{DIE}+{_rated(prism)}+{_rated(name)}" if is_skill else ""


def _rated(name: str) -> str:
    return "@" + re.sub(r"[ -/:-@\[\]]+", "_", name).strip("_")


def rating(world: api.World, scene: str, actor: str, name: str) -> int:
    return DialogSheet.of(world, actor).values.get(name, DialogHouse.of(world, scene).unrated)


def throw(world: api.World, scene: str, actor: str, prism: str, skill: str) -> api.Throw:
    bonuses = (api.Bonus(name, rating(world, scene, actor, name)) for name in (prism, skill))
    return api.Throw(actor, (DIE,), tuple(bonuses))
