"""The top bar, the GM's list of other scenes, and what comes next when none is on."""

from rules.core.cast.actors import Actor
from rules.core.journal.episodes import Episode, episode_on
from rules.core.kinds.lookup import kind_of
from rules.core.rulebook import Rulebook
from rules.core.scenes.ready_made_sheets import lacking_sheets
from rules.core.scenes.scene import Scene, Spotlight
from rules.core.scenes.waits import Wait
from rules.core.time.clock import Clock, moment
from rules.engine.decide import Pause, offers
from rules.engine.forms.offers import Offer
from rules.engine.history.steps import Mark
from rules.engine.history.threads import history_for, next_to_redo
from rules.engine.parts import Frozen
from rules.engine.seats import Heading, Seat, Viewer
from rules.engine.world import World

UP_NEXT = 5


class Bar(Frozen):
    campaign: str
    episode: int | None
    time: str
    role: str
    archived: bool
    join_requests: int
    rule_sets: str  # the keys of those in use, whose styles and scripts the page may load


def bar(world: World, viewer: Viewer) -> Bar:
    heading = world.find(Heading, "heading") or Heading()
    episode = episode_on(world)
    return Bar(
        heading.name,
        episode.number if episode else None,
        moment(Clock.of(world).seconds),
        viewer.role,
        heading.archived,
        heading.join_requests if viewer.is_gm else 0,
        " ".join(rules.key for rules in Rulebook.of(world).in_use(world)),
    )


class Paused(Frozen):
    may_resume: bool


def pause(world: World, viewer: Viewer) -> Paused | None:
    return Paused(viewer.is_gm) if Pause.of(world).on else None


class Previously(Frozen):
    """The offer of the latest recap."""

    id: str
    name: str
    has_sequel: bool  # the next episode has begun
    may_sum_up: bool


def previously(world: World, viewer: Viewer) -> Previously | None:
    ended = next((each for each in reversed(world.filed(Episode)) if each.last_entry), None)
    if not ended:
        return None
    return Previously(ended.id, ended.name, episode_on(world) is not None, viewer.is_gm)


class Takebacks(Frozen):
    undo: Mark | None = None
    redo: Mark | None = None


def takebacks(world: World, viewer: Viewer) -> Takebacks:
    if not viewer.is_gm:
        return Takebacks()
    history = history_for(world, viewer)
    return Takebacks(history.last, next_to_redo(world, history))


class SceneCard(Frozen):
    id: str
    title: str
    kind: str
    status: str
    private: bool
    prompts: int
    lacking: tuple[str, ...]  # the names of those with no sheet for it
    displaces: bool  # it has yet to start, and another is on
    is_live: bool


def scene_card(world: World, scene: Scene) -> SceneCard:
    missing = lacking_sheets(world, scene) if scene.status == "prepared" else ()
    return SceneCard(
        scene.id,
        scene.title,
        kind_of(world, scene).name,
        scene.status,
        scene.private,
        len(world.filed(Wait, scene.id)),
        tuple(world.need(Actor, sheet.owner).name for sheet in missing),
        scene.status == "prepared" and bool(Spotlight.of(world).scene),
        scene.is_on(world),
    )


class Agenda(Frozen):
    others: tuple[SceneCard, ...]
    more: int


def agenda(world: World, viewer: Viewer) -> Agenda | None:
    if not viewer.is_gm:
        return None
    others = _still_to_play(world)
    cards = tuple(scene_card(world, scene) for scene in others[:UP_NEXT])
    return Agenda(cards, len(others) - len(cards))


def _still_to_play(world: World) -> tuple[Scene, ...]:
    waiting = (scene for scene in world.filed(Scene, "running") if not scene.is_on(world))
    return (*waiting, *world.filed(Scene, "prepared"))


class Interlude(Frozen):
    episode: Episode | None  # the latest, whether or not it has ended
    up_next: SceneCard | None = None
    is_alone: bool = False
    first_steps: tuple[Offer, ...] = ()


def interlude(world: World, viewer: Viewer) -> Interlude:
    episode = next(reversed(world.filed(Episode)), None)
    if not viewer.is_gm:
        return Interlude(episode)
    scenes = _still_to_play(world)
    up_next = scene_card(world, scenes[0]) if scenes else None
    steps = [rules.first_step for rules in Rulebook.of(world).in_use(world) if rules.first_step]
    due = tuple(offer for offer in offers(world, viewer, steps) if offer.due)
    return Interlude(episode, up_next, len(world.filed(Seat)) == 1, due)
