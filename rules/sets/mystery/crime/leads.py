"""The GM lays out clues and junk, before the scene or in the middle of it."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from rules import api
from rules.sets.mystery.crime.opening import is_ready
from rules.sets.mystery.crime.places import Place, place_named, place_options
from rules.sets.mystery.crime.state import (
    FEWEST_CLUES,
    MOST_CLUES,
    Lead,
    clue_count,
    crime_scene,
    has_opened,
    has_verdict,
    leads,
    record_proof,
)
from rules.sets.mystery.dice.odds import chance_to_meet
from rules.sets.mystery.dice.pools import skill_pool
from rules.sets.mystery.evidence import take_out
from rules.sets.mystery.house import HARDEST, MysteryHouse
from rules.sets.mystery.moves import investigators
from rules.sets.mystery.sheet import DEDUCTION, skill_options, skills

MOST_LEADS = 100
EASIER_MUNDANE = (5, 3)
FAIR_CHANCE = 0.5
NATURES = (api.Option("clue", "A clue"), api.Option("junk", "Junk"))


def _place_fields(world: api.World, lead: Lead) -> tuple[api.Field, ...]:
    shown = place_named(world, lead.owner, lead.place) if lead.place else None
    hint = "Players are not shown it until you name it as a place. Leave it empty for anywhere."
    secret = api.Text(
        "place", "Where", "" if shown else lead.place, api.NAME_LIMIT, False, hint=hint
    )
    if not (options := place_options(world, lead.owner)):
        return (secret,)
    pick = api.Pick(
        "at", "Place", (*options, api.Option("", "Another place")), shown.id if shown else ""
    )
    return pick, replace(secret, when="at=")


def _fields(world: api.World, lead: Lead, item: api.Evidence) -> tuple[api.Field, ...]:
    known = tuple(skill for skill in skills(world) if skill in lead.skills)
    wording = (
        api.Text(
            "name", "What is found", item.name, api.NAME_LIMIT, example="A smear of black wax"
        ),
        api.Text("detail", "What players learn", item.detail, api.PROSE_LIMIT, False, long=True),
        api.Emblem(value=item.emblem),
        api.picture_field(world, item.id),
    )
    scale = MysteryHouse.of(world).scale
    return (
        *(() if item.is_found else wording),  # once found, it is edited as evidence
        api.Pick("nature", "It is", NATURES, "clue" if lead.is_clue else "junk", only="GM only"),
        api.Picks("skills", "Found with", skill_options(world), known, required=True),
        *_place_fields(world, lead),
        api.Number("difficulty", "Difficulty", lead.difficulty, 1, HARDEST, hint=scale),
    )


@api.summary
def best_chance(world: api.World, scene: str, skills: tuple[str, ...], difficulty: int) -> Fraction:
    """The chance of the investigator who is best at any of these skills, with no extra dice."""
    party = investigators(world, world.need(api.Scene, scene)) or world.filed(api.Actor, api.PARTY)
    pools = (skill_pool(world, scene, actor.id, skill) for actor in party for skill in skills)
    return max((chance_to_meet(pool, difficulty) for pool in pools), default=Fraction())


def recount(play: api.Play, scene: api.Scene, field: str = "") -> None:
    """Checks the number of clues after an edit, and tells the players if it has changed."""
    clues, is_open = clue_count(play, scene.id), has_opened(play, scene.id)
    if clues > MOST_CLUES or (is_open and clues < FEWEST_CLUES and not has_verdict(play, scene.id)):
        raise api.Refusal(f"A crime scene has {FEWEST_CLUES} to {MOST_CLUES} clues.", field)
    if is_open and clues != clue_count(play.base, scene.id):
        play.tell(f"The GM now counts {clues} clues here.", scene.audience(play))


def plain_lead(world: api.World, scene: str, evidence: str = "", id: str = "") -> Lead:
    """A clue that a mundane Deduction finds anywhere."""
    return Lead(evidence, True, (DEDUCTION,), MysteryHouse.of(world).mundane, id=id, owner=scene)


def lay_out_the_rest(play: api.Play, scene: api.Scene) -> None:
    """Evidence that lay here before there were leads becomes clues, as far as there is room."""
    for item in _loose(play, scene.id)[: max(MOST_CLUES - clue_count(play, scene.id), 0)]:
        play.put(plain_lead(play, scene.id, item.id, play.new_id()))


def _loose(world: api.World, scene: str) -> list[api.Evidence]:
    laid_out = {lead.evidence for lead in leads(world, scene)}
    return [item for item in api.evidence_hidden(world, scene) if item.id not in laid_out]


def has_room_for_clue(world: api.World, scene: str) -> bool:
    junk = {lead.evidence for lead in leads(world, scene) if not lead.is_clue}
    return sum(item.id not in junk for item in world.filed(api.Evidence, scene)) < MOST_CLUES


def too_few_clues(world: api.World, scene: str) -> str:
    clues = clue_count(world, scene) + len(_loose(world, scene))
    warning = f"A search needs {FEWEST_CLUES} clues, and this has {clues or 'none'}."
    return warning if clues < FEWEST_CLUES else ""


class _LeadForm(api.Edit, kw_only=True):
    nature: str
    skills: tuple[str, ...]
    place: str
    difficulty: int
    at: str = ""
    name: str = ""
    detail: str = ""
    emblem: str = ""
    image: str = ""

    def save(self, play: api.Play, lead: Lead, item: api.Evidence) -> None:
        if not item.is_found:
            play.change(item, name=self.name, detail=self.detail, emblem=self.emblem)
            api.set_picture(play, item.id, self.image)
        picked = play.find(Place, self.at)
        lead = play.change(
            lead,
            is_clue=self.nature == "clue",
            skills=self.skills,
            place=picked.name if picked else self.place,
            difficulty=self.difficulty,
        )
        record_proof(play, lead)
        recount(play, play.need(api.Scene, lead.owner), "nature")


class HideLead(_LeadForm, tag="hide-lead"):
    action = "Add a clue or junk"
    edited_by = "edit-lead"
    makes = api.Evidence
    in_series = True
    subject_kind = api.Scene

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        crime_scene(world, about)
        if len(leads(world, about)) >= MOST_LEADS:
            raise api.Refusal(f"A crime scene holds up to {MOST_LEADS} things to find.")
        is_clue = not has_opened(world, about) and clue_count(world, about) < MOST_CLUES
        difficulty = cls._difficulty(world, about)
        blank = replace(plain_lead(world, about), is_clue=is_clue, difficulty=difficulty)
        return cls.offering(about, *_fields(world, blank, api.Evidence("", id="")), button="Add")

    def apply(self, play: api.Play) -> None:
        item = api.Evidence("", scenes=(self.about,), id=play.new_id())
        self.save(play, plain_lead(play, self.about, item.id, play.new_id()), item)

    @staticmethod
    def _difficulty(world: api.World, scene: str) -> int:
        return MysteryHouse.of(world).mundane


class HideFirstLeads(api.SceneMove, HideLead, tag="hide-first-leads"):
    """The same form, in the dock of a crime scene that was started with too few clues."""

    @classmethod
    def topics_in(cls, world: api.World, scene: api.Scene) -> Iterable[str]:
        return [] if has_opened(world, scene.id) else [scene.id]

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        offer = super().offer(world, viewer, about)
        fields = tuple(field for field in offer.fields if field.name != "image")  # no uploads there
        return replace(offer, fields=fields, due=not is_ready(world, about))

    @staticmethod
    def _difficulty(world: api.World, scene: str) -> int:
        """An improvised scene suits the party at hand, who may have no dots at all."""
        mundane = MysteryHouse.of(world).mundane
        easier = [number for number in EASIER_MUNDANE if number < mundane]
        for difficulty in (mundane, *easier):
            if best_chance(world, scene, (DEDUCTION,), difficulty) >= FAIR_CHANCE:
                return difficulty
        return min((mundane, *easier))


class EditLead(_LeadForm, tag="edit-lead"):
    action = "Edit the clue or junk"
    subject_kind = Lead

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        lead = world.need(Lead, about)
        return cls.offering(about, *_fields(world, lead, lead.item(world)), button="Save")

    def apply(self, play: api.Play) -> None:
        lead = play.need(Lead, self.about)
        self.save(play, lead, lead.item(play))


class RemoveLead(api.Edit, tag="remove-lead"):
    action = "Remove"
    subject_kind = Lead

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        if world.need(Lead, about).finding(world):
            raise api.Refusal("That has already been found.")
        return cls.offering(about)

    def apply(self, play: api.Play) -> None:
        lead = play.need(Lead, self.about)
        item = lead.item(play)
        play.remove(lead)
        take_out(play, item, lead.owner)
        recount(play, play.need(api.Scene, lead.owner))
        play.ask(f"Remove “{item.name}”? This cannot be undone.")
