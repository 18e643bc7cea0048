"""A scene is a shell (cast, audience, effects, initiative) around the state of its kind."""

from collections.abc import Iterable
from typing import ClassVar, Literal, Self

from rules.core.actors import Actor
from rules.core.commands import Command
from rules.core.parts import Part
from rules.core.refusal import Refusal
from rules.core.seats import EVERYONE, GMS, Audience, Viewer, gms_and
from rules.core.world import Attached, World, summary


class Scene(Part, tag="scene"):
    in_adventure = True

    title: str
    kind: str
    system: str  # the rule set that it was last played by, which Action and Travel keep
    cast: tuple[str, ...] = ()
    wings: tuple[str, ...] = ()  # hidden NPCs, whom no rule or player knows of
    private: bool = False
    status: Literal["prepared", "running", "ended", "deleted"] = "prepared"
    notes: str = ""  # the GM's

    def filed_under(self) -> tuple[str, ...]:
        return (self.status,)

    def actors(self, world: World) -> tuple[Actor, ...]:
        return _actors(world, self.cast)

    def audience(self, world: World) -> Audience:
        return gms_and(actor.seat for actor in self.actors(world)) if self.private else EVERYONE

    def as_prepared(self) -> Self | None:
        return self if self.status == "prepared" else None


@summary
def _actors(world: World, ids: tuple[str, ...]) -> tuple[Actor, ...]:
    return tuple(world.need(Actor, id) for id in ids)


class SceneState(Attached):
    """Something that lasts as long as its scene, through any changes of kind."""

    def filed_under(self) -> tuple[str, ...]:
        return (self.owner,)


class SceneItem(Part, kw_only=True):
    """Likewise, but a scene can have any number of them."""

    owner: str

    def filed_under(self) -> tuple[str, ...]:
        return (self.owner,)


class Spotlight(Attached, tag="spotlight"):
    scene: str = ""


def scene_on(world: World) -> Scene | None:
    return world.find(Scene, Spotlight.of(world).scene)


def scene_seen(world: World, viewer: Viewer) -> Scene | None:
    """The scene that is on, if the viewer is in its audience."""
    scene, audience = _scene_and_audience(world)
    return scene if audience.everyone or viewer.hears(audience) else None


@summary
def _scene_and_audience(world: World) -> tuple[Scene | None, Audience]:
    scene = scene_on(world)
    return scene, scene.audience(world) if scene else EVERYONE


@summary
def whose_turn(world: World) -> tuple[str, ...]:
    scene = scene_on(world)
    return world.rulebook.kinds[scene.kind].whose_turn(world, scene) if scene else ()


def witnesses(world: World, actor: Actor) -> Audience:
    """Who would see what the actor does just now."""
    scene = scene_on(world)
    if scene and actor.id in scene.cast:
        return scene.audience(world)
    return EVERYONE if actor.pc else GMS


def unfinished_scene(world: World, id: str) -> Scene:
    scene = world.need(Scene, id)
    if scene.status in ("ended", "deleted"):
        raise Refusal("That scene has ended, or been deleted.")
    return scene


class SceneMove(Command):
    """A move in the scene that is on. It names that scene, so that it cannot land in another."""

    scene_kind: ClassVar[str] = ""  # any, if empty

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [Spotlight.of(world).scene]

    @classmethod
    def scene(cls, world: World, viewer: Viewer, about: str) -> Scene:
        scene = scene_seen(world, viewer)
        if not scene or scene.id != about or cls.scene_kind not in ("", scene.kind):
            raise Refusal("The scene has moved on.")
        return scene


class AboutCast(Command):
    """It is about an actor in the scene that is on."""

    scene_kind: ClassVar[str] = ""  # any, if empty

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        scene = scene_on(world)
        return scene.cast if scene and cls.scene_kind in ("", scene.kind) else ()

    @classmethod
    def scene(cls, world: World, about: str) -> Scene:
        if about not in cls.topics(world):
            raise Refusal("That actor is not in the scene.")
        return world.need(Scene, Spotlight.of(world).scene)
