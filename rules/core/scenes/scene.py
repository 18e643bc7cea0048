"""A scene is a shell (cast, audience, effects, initiative) around the state of its kind."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from msgspec.structs import replace

from rules.core.cast.actors import PARTY, Actor, ActorId
from rules.engine.annotations import FreeText, bounded, id_of
from rules.engine.forms.fields import Option
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer, gms_and
from rules.engine.world import Attached, World, summary

MOST_IN_SCENE = 40
MOST_LIVE = 6
A_PLAYER = "a player character"


SceneId = Annotated[str, id_of("scene")]
# The bound for a list that has a few items for each actor in a scene.
FEW = bounded(items=3 * MOST_IN_SCENE)
ActorIds = Annotated[tuple[ActorId, ...], bounded(items=MOST_IN_SCENE)]


class Scene(Part, tag="scene"):
    in_adventure = True
    interlocked = ("status", "kind", "system", "cast", "wings", "party")

    title: FreeText
    kind: FreeText
    system: FreeText  # the rule set that it was last played by, which Action and Travel keep
    cast: ActorIds = ()
    wings: tuple[ActorId, ...] = ()  # hidden NPCs, whom no rule or player knows of
    private: bool = False
    status: Literal["prepared", "running", "ended", "deleted"] = "prepared"
    notes: FreeText = ""  # the GM's
    party: bool = True  # the party has yet to join it: at its start, or as soon as there is one
    starts_at: str = ""  # a time of day, such as "21:40"
    starts_episode: bool = False  # unless one is running
    apart: bool = False  # it is private only until the party rejoins
    companions: ActorIds = ()  # NPCs who came from another live scene, and go back at a rejoin

    def filed_under(self) -> tuple[str, ...]:
        return (self.status,)

    def actors(self, world: World) -> tuple[Actor, ...]:
        return _actors(world, self.lined_up(world).cast)

    def lined_up(self, world: World) -> "Scene":
        """With the cast that it has or, until it starts, that it would start with now."""
        return _lined_up(world, self) if self.status == "prepared" else self

    def audience(self, world: World) -> Audience:
        return gms_and(actor.seat for actor in self.actors(world)) if self.private else EVERYONE

    def is_on(self, world: World) -> bool:
        return self.id in Spotlight.of(world).live

    def as_prepared(self) -> Self | None:
        return self if self.status == "prepared" else None


@summary
def _actors(world: World, ids: tuple[str, ...]) -> tuple[Actor, ...]:
    return tuple(world.need(Actor, id) for id in ids)


@summary
def _lined_up(world: World, scene: Scene) -> Scene:
    chosen = (*scene.cast, *scene.wings)
    ids = with_party(world, chosen) if scene.party else chosen
    actors = [actor for actor in _actors(world, ids) if not actor.retired]
    cast = tuple(actor.id for actor in actors if not actor.hidden)
    return replace(scene, cast=cast, wings=tuple(actor.id for actor in actors if actor.hidden))


def with_party(world: World, cast: tuple[str, ...]) -> tuple[str, ...]:
    """As many of the party as there is room for."""
    party = [actor.id for actor in world.filed(Actor, PARTY) if actor.id not in cast]
    return (*party[: max(MOST_IN_SCENE - len(cast), 0)], *cast)


class SceneState(Attached):
    """Something that lasts as long as its scene, through any changes of kind."""

    def filed_under(self) -> tuple[str, ...]:
        return (self.owner,)


class SceneItem(Part, kw_only=True):
    """A part that lasts as long as its scene. A scene can have any number of them."""

    owner: SceneId

    def filed_under(self) -> tuple[str, ...]:
        return (self.owner,)


class Exhibit(Part):
    """It lies on the board of each scene that it is filed under, and records who knows of it."""

    def shown_to(self, scene: str, audience: Audience) -> Self:
        """The exhibit, updated to record that this audience has seen it in this scene."""
        raise NotImplementedError


def follow_audience(play: Play, scene: Scene) -> None:
    """What is on a scene's board is known to whoever watches it now."""
    audience = scene.audience(play)
    for exhibit in play.filed(Exhibit, scene.id):
        if (shown := exhibit.shown_to(scene.id, audience)) != exhibit:
            play.put(shown)


def follow_any_new_audience(play: Play) -> None:
    """A cast, a seat, or the scene's being private can each change it, in a move or an edit."""
    for scene in newly_seen(play):
        follow_audience(play, scene)


def newly_seen(play: Play) -> list[Scene]:
    """The live scenes that this command has put on or changed, or given another audience."""
    before = _with_audiences(play.base)
    return [scene for scene, seen_by in _with_audiences(play) if (scene, seen_by) not in before]


class Spotlight(Attached, tag="spotlight"):
    """The scenes that are live. An actor is in at most one of them."""

    interlocked = ("scene", "beside")

    scene: SceneId = ""
    beside: Annotated[tuple[SceneId, ...], bounded(items=MOST_LIVE - 1)] = ()

    @property
    def live(self) -> tuple[str, ...]:
        return (self.scene, *self.beside) if self.scene else ()

    def showing(self, scenes: Iterable[str]) -> Self:
        first, *rest = tuple(scenes) or ("",)
        return replace(self, scene=first, beside=tuple(rest))


class Watching(Attached, tag="watching"):
    """The scene that a seat has chosen. It counts only while that is one of several live ones."""

    shared_fields = ("scene",)

    scene: SceneId = ""

    def filed_under(self) -> tuple[str, ...]:
        return (self.scene,)


@summary
def live_scenes(world: World) -> tuple[Scene, ...]:
    return tuple(scene for id in Spotlight.of(world).live if (scene := world.find(Scene, id)))


def scene_seen(world: World, viewer: Viewer) -> Scene | None:
    """The live scene that the viewer is in. It is never one whose audience they are not in."""
    live = _with_audiences(world)
    if len(live) == 1:  # Most views and offers ask this, and the party is seldom split.
        ((scene, audience),) = live
        return scene if viewer.hears(audience) else None
    heard = _heard(world, viewer)
    if len(heard) < 2:
        return heard[0] if heard else None
    for scene in heard:
        if scene.id == viewer.scene:
            return scene
    choices = scenes_open_to(world, viewer)
    chosen = (s for s in choices if any(map(viewer.is_seat, _watchers(world, s.id))))
    return next(chosen, choices[0])


def scenes_open_to(world: World, viewer: Viewer) -> list[Scene]:
    """Those that a seat can switch between. A player stays with their characters."""
    heard = _heard(world, viewer)
    if viewer.role != "player" or len(heard) < 2:
        return heard
    return [s for s in heard if any(map(viewer.is_seat, _players(world, s.id)))] or heard


def _heard(world: World, viewer: Viewer) -> list[Scene]:
    return [scene for scene, audience in _with_audiences(world) if viewer.hears(audience)]


@summary
def _with_audiences(world: World) -> tuple[tuple[Scene, Audience], ...]:
    return tuple((scene, scene.audience(world)) for scene in live_scenes(world))


@summary
def _players(world: World, scene: str) -> tuple[str, ...]:
    return tuple(actor.seat for actor in world.need(Scene, scene).actors(world) if actor.seat)


@summary
def _watchers(world: World, scene: str) -> tuple[str, ...]:
    return tuple(choice.owner for choice in world.filed(Watching, scene))


def scene_with(world: World, actor: str) -> Scene | None:
    """The live scene in which the actor is playing, if any."""
    return next((scene for scene in live_scenes(world) if actor in scene.cast), None)


def playing_elsewhere(world: World, scene: str) -> set[str]:
    """The actors of every live scene but the one with this id."""
    return {id for other in live_scenes(world) if other.id != scene for id in other.cast}


def witnesses(world: World, actor: Actor) -> Audience:
    """Who would see what the actor does just now."""
    if scene := scene_with(world, actor.id):
        return scene.audience(world)
    return EVERYONE if actor.pc else GMS


def recipients(scene: Scene, actors: Iterable[Actor]) -> tuple[Option, ...]:
    """Options for giving an actor something. Player characters are barred until the start."""
    too_soon = "Its player would see that at once. Add it when the scene has started."
    is_early = scene.status == "prepared"
    return tuple(Option(a.id, a.name, too_soon if a.pc and is_early else "") for a in actors)


def unfinished_scene(world: World, id: str) -> Scene:
    scene = world.need(Scene, id)
    if scene.status in ("ended", "deleted"):
        raise Refusal("That scene has ended, or been deleted.")
    return scene.lined_up(world)
