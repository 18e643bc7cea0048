"""The crime scene's board. A finding's card is built from its evidence, never from its lead."""

from rules import api
from rules.sets.mystery.badges import MysteryKind
from rules.sets.mystery.crime import state
from rules.sets.mystery.crime.advice import advice
from rules.sets.mystery.crime.budget import GiveUpRolls, GiveVerdict
from rules.sets.mystery.crime.hidden import Secrets, secrets
from rules.sets.mystery.crime.leads import (
    HideFirstLeads,
    has_room_for_clue,
    lay_out_the_rest,
    too_few_clues,
)
from rules.sets.mystery.crime.life_stakes import StakeLife
from rules.sets.mystery.crime.opening import OpenSearch, is_ready, open_search
from rules.sets.mystery.crime.place_edits import MOST_PLACES, set_places
from rules.sets.mystery.crime.places import Place, is_same, place_options, places
from rules.sets.mystery.crime.search import Search, searches_at
from rules.sets.mystery.crime.state import NATURES, CrimeScene
from rules.sets.mystery.crime.validation import Validate
from rules.sets.mystery.moves import investigators
from rules.sets.mystery.tips import CRIME_SCENE, RUNNING_A_CRIME_SCENE


class FindingCard(api.Frozen):
    id: str
    evidence: str
    name: str
    emblem: str
    detail: str
    source: str
    mark: str
    proven: str  # its nature, once validated


class Pin(api.Frozen):
    place: Place
    findings: tuple[FindingCard, ...]
    is_being_searched: bool
    hides: int  # for the GM: how many things still lie there


class CrimeBoard(api.Frozen):
    is_open: bool
    clues: int
    rolls: int
    left: int
    staker: str
    verdict: str
    found_all: bool
    layout: api.Layout
    pins: dict[str, Pin]
    findings: tuple[FindingCard, ...]


def _cards(world: api.World, scene: str) -> tuple[FindingCard, ...]:
    return tuple(
        FindingCard(
            lead.id,
            item.id,
            item.name,
            item.shown_emblem,
            item.detail,
            item.source_in(world, scene),
            lead.mark,
            NATURES[lead.is_clue] if lead.validated else "",
        )
        for lead, item in state.findings(world, scene)
    )


def _pin(world: api.World, place: Place, cards: tuple[FindingCard, ...], is_gm: bool) -> Pin:
    """A finding is shown where the party searched, wherever the GM had hidden it."""
    leads = state.unfound(world, place.owner) if is_gm else ()
    return Pin(
        place,
        tuple(card for card in cards if card.evidence in place.found),
        bool(searches_at(world, place)),
        sum(is_same(lead.place, place.name) for lead in leads),
    )


@api.summary
def _board(world: api.World, scene: str, is_gm: bool) -> CrimeBoard:
    crime, cards = CrimeScene.of(world, scene), _cards(world, scene)
    staker = world.find(api.Actor, crime.staker)
    shown = places(world, scene) if crime.is_open or is_gm else ()
    return CrimeBoard(
        crime.is_open,
        state.clue_count(world, scene) if crime.is_open else 0,
        max(state.budget(world, scene), 0) if crime.is_open else 0,
        state.rolls_left(world, scene) if crime.is_open and crime.found_all is None else 0,
        staker.name if staker else "",
        "" if crime.found_all is None else state.VERDICTS[crime.found_all],
        bool(crime.found_all),
        api.pins(world, scene, place_options(world, scene) if shown else ()),
        {place.id: _pin(world, place, cards, is_gm) for place in shown},
        cards,
    )


class CrimeSceneKind(MysteryKind):
    key = state.KIND
    name = "Crime Scene"
    backdrops = ("study", "workshop")
    prepares_evidence = True
    summary = CRIME_SCENE
    tips = RUNNING_A_CRIME_SCENE
    most_places = MOST_PLACES
    moves = (OpenSearch, HideFirstLeads, GiveVerdict, Search, Validate, StakeLife, GiveUpRolls)
    last_resorts = (StakeLife, GiveUpRolls)
    stock_answers = api.StockAnswers(
        place=("everywhere else",),
        reason=("It does not belong here.",),
    )

    def view(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> CrimeBoard:
        return _board(world, scene.id, viewer.is_gm)

    def gm_column(self, world: api.World, viewer: api.Viewer, scene: api.Scene) -> Secrets:
        return secrets(world, scene)

    def lists_evidence(self, world: api.World, scene: api.Scene, evidence: str) -> bool:
        return True

    def places(self, world: api.World, scene: api.Scene) -> tuple[api.Option, ...]:
        return place_options(world, scene.id)

    def advice(self, world: api.World, scene: api.Scene, actor: str) -> api.Submission | None:
        return advice(world, scene, actor)

    def awaits_gm(self, world: api.World, scene: api.Scene) -> bool:
        return not state.has_opened(world, scene.id)

    def name_places(self, play: api.Play, scene: api.Scene, names: tuple[str, ...]) -> None:
        set_places(play, scene, names)

    def has_room_for_clue(self, world: api.World, scene: api.Scene) -> bool:
        return has_room_for_clue(world, scene.id)

    def plot_warning(self, world: api.World, scene: api.Scene) -> str:
        return too_few_clues(world, scene.id)

    def begin(self, play: api.Play, scene: api.Scene) -> None:
        if not state.has_opened(play, scene.id):
            lay_out_the_rest(play, scene)
        if is_ready(play, scene.id):
            open_search(play, scene)
        state.count_talents(play, scene)

    def cast_changed(
        self, play: api.Play, scene: api.Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        if all(actor.id in joined for actor in investigators(play, scene)):
            self.begin(play, scene)  # It was waiting for them.
        else:
            state.count_talents(play, scene)

    def is_over(self, world: api.World, scene: api.Scene) -> bool:
        return state.has_verdict(world, scene.id)
