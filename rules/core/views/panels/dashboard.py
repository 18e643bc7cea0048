"""The GM's panels: the dashboard, one scene's preparation, and the whole cast."""

from rules.core.casebook.evidence import Evidence
from rules.core.cast.actors import PARTY, Actor
from rules.core.gauges.gauge import Gauge
from rules.core.journal.episodes import Episode, episode_on
from rules.core.kinds.lookup import kind_of
from rules.core.missing_rule_sets import missing_rule_sets, refused_rule_sets
from rules.core.panels import Page, Query
from rules.core.pictures import portrait_of
from rules.core.rulebook import Rulebook
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import Scene, scene_seen
from rules.core.scenes.waits import Wait, open_waits
from rules.core.time.clock import Clock, moment
from rules.core.views.backdrop import Backdrop, backdrop_of
from rules.core.views.frame import SceneCard, scene_card
from rules.core.views.gm_notes import unlisted_evidence
from rules.engine.parts import Frozen
from rules.engine.seats import Heading, Seat, Viewer
from rules.engine.text.wording import folded
from rules.engine.world import World

SHELVES = {"": ("running", "prepared"), "ended": ("ended",), "deleted": ("deleted",)}


class Decision(Frozen):
    text: str
    scene: str  # to cut to, unless it is in the dock already
    title: str
    is_live: bool = False


class SceneRow(Frozen):
    card: SceneCard
    backdrop: Backdrop


class Dashboard(Frozen):
    time: str
    episode: Episode | None
    last_ended: Episode | None
    join_requests: int
    decisions: tuple[Decision, ...]
    on: str
    scenes: Page[SceneRow]
    seats: tuple[Seat, ...]
    houses: tuple[tuple[str, str], ...]
    missing_rule_sets: tuple[str, ...]
    refused_rule_sets: tuple[str, ...]


def dashboard(world: World, viewer: Viewer, query: Query) -> Dashboard:
    on = seen.id if (seen := scene_seen(world, viewer)) else ""
    decisions = [Decision(wait.prompt(world, viewer), "", "") for wait in open_waits(world, viewer)]
    decisions += [
        Decision(wait.prompt(world, viewer), scene.id, scene.title, scene.is_on(world))
        for scene in world.filed(Scene, "running")
        for wait in world.filed(Wait, scene.id)
        if scene.id != on
    ]
    scenes = [
        scene
        for status in SHELVES.get(query.about, ())
        for scene in world.filed(Scene, status)[:: -1 if query.about else 1]
        if query.matches(scene.title)
    ]
    houses = (rules.house for rules in (*Rulebook.of(world).in_use(world), Rulebook.of(world).core))
    return Dashboard(
        moment(Clock.of(world).seconds),
        episode_on(world),
        next((each for each in reversed(world.filed(Episode)) if each.last_entry), None),
        (world.find(Heading, "heading") or Heading()).join_requests,
        tuple(decisions),
        on,
        query.page_of(scenes).map(
            lambda scene: SceneRow(scene_card(world, scene), backdrop_of(world, scene))
        ),
        tuple(seat for seat in world.filed(Seat) if seat.role != "gm"),
        tuple((house.tag(), house.title) for house in houses if house),
        tuple(missing_rule_sets(world)),
        tuple(refused_rule_sets(world)),
    )


class CastRow(Frozen):
    actor: Actor
    player: str
    portrait: str


def _cast_row(world: World, actor: Actor) -> CastRow:
    seat = actor.player(world)
    return CastRow(actor, seat.name if seat else "", portrait_of(world, actor))


class Preparation(Frozen):
    card: SceneCard
    kind_key: str
    is_on: bool
    is_over: bool
    cast: tuple[str, ...]
    npcs: tuple[CastRow, ...]
    clues: tuple[Evidence, ...] | None  # None if the kind's own panel has them
    awaits_party: bool
    notes: str
    backdrop: Backdrop
    passages: tuple[Passage, ...]
    gauges: tuple[Gauge, ...]
    kind_panel: str
    kind_view: Frozen | None


def preparation(world: World, viewer: Viewer, query: Query) -> Preparation:
    """Of a scene that is over, only the GM's own words are left to read."""
    scene = world.need(Scene, query.about).lined_up(world)
    is_over = scene.status in ("ended", "deleted")
    panel = None if is_over else Rulebook.of(world).panels.get(f"{scene.kind}-prepare")
    cast = [world.need(Actor, id) for id in (*scene.cast, *scene.wings)]
    return Preparation(
        scene_card(world, scene),
        scene.kind,
        scene.is_on(world),
        is_over,
        tuple(actor.name for actor in cast),
        tuple(_cast_row(world, actor) for actor in cast if not actor.pc),
        None if kind_of(world, scene).prepares_evidence else unlisted_evidence(world, scene),
        scene.party and not is_over and not world.filed(Actor, PARTY),
        scene.notes,
        backdrop_of(world, scene),
        world.filed(Passage, scene.id),
        world.filed(Gauge, scene.id),
        panel.key if panel else "",
        panel.view(world, viewer, query) if panel else None,
    )


def whole_cast(world: World, viewer: Viewer, query: Query) -> Page[CastRow]:
    actors = [
        actor
        for actor in world.filed(Actor)
        if actor.retired == (query.about == "deleted")
        and query.matches(actor.name, actor.title, actor.notes)
    ]
    actors.sort(key=lambda actor: (not actor.pc, folded(actor.name)))
    return query.page_of(actors).map(lambda actor: _cast_row(world, actor))
