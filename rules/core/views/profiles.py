"""One actor's page: sheets, counters, saved rolls and free text."""

from rules.core.actors import Actor
from rules.core.counters import counters_seen
from rules.core.engine import offers
from rules.core.lending import EndLoan, Lend
from rules.core.offers import Offer
from rules.core.offstage import DeleteActor, HideActor, RestoreActor, RevealActor
from rules.core.panels import Query
from rules.core.parts import Frozen
from rules.core.pictures import Picture
from rules.core.refusal import Refusal
from rules.core.saved_rolls import SavedRoll
from rules.core.scenes import scene_seen
from rules.core.seats import Viewer
from rules.core.sheets import Sheet, sheets_of
from rules.core.world import GONE, World, summary

TOOLS = (Lend, EndLoan, HideActor, RevealActor, DeleteActor, RestoreActor)


class Rating(Frozen):
    name: str
    value: int
    rollable: bool


class SheetPage(Frozen):
    id: str
    title: str
    filled: bool
    ratings: tuple[Rating, ...]
    remarks: tuple[str, ...]


class Tally(Frozen):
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
    counters: tuple[Tally, ...]
    rolls: tuple[SavedRoll, ...]
    bio: str
    bio_only: str
    notes: str
    tools: tuple[Offer, ...]


def profile(world: World, viewer: Viewer, actor: Actor) -> Profile:
    mine = actor.obeys(viewer)
    sheets = sheets_of(world, actor) if viewer.is_gm or actor.is_open else ()
    in_play = _sheet_in_play(world, viewer)
    pages = [
        # Of the sheets that were never filled in, no other can come first, and so be drawn.
        _page(world, type(sheet), actor.id, mine)
        if world.part(sheet.id) or sheet is sheets[0] or sheet.title == in_play
        else SheetPage(sheet.id, sheet.title, False, (), sheet.remarks(world))
        for sheet in sheets
    ]
    pages.sort(key=lambda page: (page.title != in_play, not page.filled))
    return Profile(
        actor.id,
        actor.name,
        actor.title,
        actor.colour,
        Picture.of(world, actor.id).image,
        mine,
        tuple(pages),
        tuple(
            Tally(counter.id, counter.name, str(counter), counter.audience(world).label(world))
            for counter in counters_seen(world, viewer, actor)
        ),
        world.filed(SavedRoll, actor.id) if mine else (),
        actor.bio if mine else "",
        actor.confidants.label(world),
        actor.notes if viewer.is_gm else "",
        tuple(offers(world, viewer, TOOLS, actor.id)),
    )


def _sheet_in_play(world: World, viewer: Viewer) -> str:
    scene = scene_seen(world, viewer)
    playing = (rules for rules in world.rulebook.sets if scene and rules.key == scene.system)
    return next((rules.sheet.title for rules in playing if rules.sheet), "")


@summary
def _page(world: World, kind: type[Sheet], actor: str, mine: bool) -> SheetPage:
    sheet = kind.of(world, actor)
    ratings = (
        Rating(name, value, mine and bool(sheet.formula(world, name)))
        for name, value in sheet.ratings(world).items()
    )
    # Others go by the ratings alone, or they could tell that something unseen had changed.
    blank = kind(id=sheet.id, owner=sheet.owner)
    filled = bool(world.part(sheet.id)) and (mine or sheet.ratings(world) != blank.ratings(world))
    return SheetPage(sheet.id, sheet.title, filled, tuple(ratings), sheet.remarks(world))


def actor_seen(world: World, viewer: Viewer, id: str) -> Actor | None:
    """Players know of the party and of whoever is in the scene before them."""
    actor, scene = world.find(Actor, id), scene_seen(world, viewer)
    known = actor and (viewer.is_gm or actor.pc or (scene and id in scene.cast))
    return actor if known else None


def actor_page(world: World, viewer: Viewer, query: Query) -> Profile:
    if actor := actor_seen(world, viewer, query.about):
        return profile(world, viewer, actor)
    raise Refusal(GONE)


def own_profiles(world: World, viewer: Viewer) -> tuple[Profile, ...]:
    own = world.filed(Actor, viewer.seat) if viewer.role == "player" else ()
    return tuple(profile(world, viewer, actor) for actor in own)
