"""One actor's page: sheets, counters, saved rolls and free text."""

from msgspec.structs import replace

from rules.core.casebook.pages.subject_page import SubjectPage, subject_page
from rules.core.casebook.subjects import knows
from rules.core.cast.actors import Actor
from rules.core.cast.counters import counters_seen
from rules.core.cast.hide_and_delete import DeleteActor, HideActor, RestoreActor, RevealActor
from rules.core.cast.loans import EndLoan, Lend
from rules.core.cast.sheet_commands import counters_on, sheets_of
from rules.core.cast.sheets import Sheet, SheetLine
from rules.core.panels import Query
from rules.core.pictures import portrait_of
from rules.core.rolls.saved_rolls import SavedRoll
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import scene_seen
from rules.engine.decide import offers
from rules.engine.forms.offers import Offer
from rules.engine.parts import Frozen
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import GONE, World, summary

TOOLS = (Lend, EndLoan, HideActor, RevealActor, DeleteActor, RestoreActor)


class Rating(Frozen):
    name: str
    value: int | str
    rollable: bool
    sort: str
    group: str
    out_of: int


class SheetPage(Frozen):
    id: str
    title: str
    filled: bool
    ratings: tuple[Rating, ...]
    remarks: tuple[str, ...]


class CounterRow(Frozen):
    id: str
    name: str
    words: str
    only: str


class Profile(Frozen):
    id: str
    name: str
    title: str
    colour: int
    portrait: str
    editable: bool
    sheets: tuple[SheetPage, ...]
    counters: tuple[CounterRow, ...]
    rolls: tuple[SavedRoll, ...]
    bio: str
    bio_only: str
    notes: str
    tools: tuple[Offer, ...]
    known: SubjectPage | None = None  # only in the actor's own panel


def profile(world: World, viewer: Viewer, actor: Actor) -> Profile:
    """The sheet for the scene's rules comes first, and then those that are filled in."""
    whole, in_play = viewer.recall(world, _in_any_scene, actor.id), _sheet_in_play(world, viewer)
    pages = sorted(
        whole.sheets, key=lambda page: (not in_play or page.title != in_play.title, not page.filled)
    )
    if in_play and pages and pages[0].title == in_play.title:
        pages[0] = _page(world, in_play, actor.id, whole.editable)
    return replace(whole, sheets=tuple(pages))


def _in_any_scene(world: World, viewer: Viewer, id: str) -> Profile:
    actor = world.need(Actor, id)
    mine = actor.obeys(viewer)
    sheets = sheets_of(world, actor) if viewer.is_gm or actor.is_open else ()
    pages = [
        # Of the sheets that were never filled in, only this one could be shown.
        _page(world, type(sheet), actor.id, mine)
        if world.part(sheet.id) or sheet is sheets[0]
        else SheetPage(sheet.id, sheet.title, False, (), sheet.remarks(world))
        for sheet in sheets
    ]
    return Profile(
        actor.id,
        actor.name,
        actor.title,
        actor.colour,
        portrait_of(world, actor),
        mine,
        tuple(pages),
        tuple(
            CounterRow(counter.id, counter.name, str(counter), counter.audience(world).label(world))
            for counter in counters_seen(world, viewer, actor)
        ),
        world.filed(SavedRoll, actor.id) if mine else (),
        actor.bio if mine else "",
        actor.confidants.label(world),
        actor.notes if viewer.is_gm else "",
        tuple(offers(world, viewer, TOOLS, actor.id)),
    )


def _sheet_in_play(world: World, viewer: Viewer) -> type[Sheet] | None:
    scene = scene_seen(world, viewer)
    playing = (rules for rules in Rulebook.of(world).sets if scene and rules.key == scene.system)
    return next((rules.sheet for rules in playing), None)


@summary
def _page(world: World, kind: type[Sheet], actor: str, mine: bool) -> SheetPage:
    sheet = kind.of(world, actor)
    limits = {name: field.high for name, field in counters_on(world, sheet).items()}
    lines = _lines_seen(world, sheet, mine)
    ratings = (
        Rating(
            line.name,
            line.value,
            mine and line.sort == "rating" and bool(sheet.formula(world, line.name)),
            line.sort,
            line.group,
            limits.get(line.name, 0),
        )
        for line in lines
    )
    # Others' views depend on those lines alone, or a push would reveal a hidden change.
    blank = kind(id=sheet.id, owner=sheet.owner)
    filled = bool(world.part(sheet.id)) and (mine or lines != _lines_seen(world, blank, mine))
    return SheetPage(sheet.id, sheet.title, filled, tuple(ratings), sheet.remarks(world))


def _lines_seen(world: World, sheet: Sheet, mine: bool) -> list[SheetLine]:
    return [line for line in sheet.lines(world) if mine or line.sort != "text"]


def actor_seen(world: World, viewer: Viewer, id: str) -> Actor | None:
    """Players know of the party and of whoever is in the scene before them."""
    actor, scene = world.find(Actor, id), scene_seen(world, viewer)
    known = actor and (viewer.is_gm or actor.pc or (scene and id in scene.cast))
    return actor if known else None


def actor_page(world: World, viewer: Viewer, query: Query) -> Profile:
    if actor := actor_seen(world, viewer, query.about):
        known = subject_page(world, viewer, actor.id) if knows(world, viewer, actor.id) else None
        return replace(profile(world, viewer, actor), known=known)
    raise Refusal(GONE)


def own_profiles(world: World, viewer: Viewer) -> tuple[Profile, ...]:
    own = world.filed(Actor, viewer.seat) if viewer.role == "player" else ()
    return tuple(profile(world, viewer, actor) for actor in own)
