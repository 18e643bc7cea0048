"""Commands that are made in a scene. Each is handed its scene, and never asks which is on."""

from collections.abc import Iterable
from typing import ClassVar

from rules.core.scenes.scene import Scene, live_scenes, scene_seen, scene_with
from rules.engine.commands import Command
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World


class SceneMove(Command):
    """A move whose `about` is its scene or something in it, so it cannot apply to another."""

    scene_kind: ClassVar[str] = ""  # any, if empty

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [topic for scene in live_scenes(world) for topic in cls.topics_in(world, scene)]

    @classmethod
    def topics_for(cls, world: World, viewer: Viewer) -> Iterable[str]:
        scene = scene_seen(world, viewer)
        return cls.topics_in(world, scene) if scene else ()

    @classmethod
    def topics_in(cls, world: World, scene: Scene) -> Iterable[str]:
        """Everything that it might be about in that scene, which can be of any kind."""
        if cls.subject_kind:
            return [part.id for part in world.filed(cls.subject_kind, scene.id)]
        return [scene.id]

    @classmethod
    def is_for(cls, world: World, scene: Scene) -> bool:
        return cls.scene_kind in ("", scene.kind)

    @classmethod
    def scene(cls, world: World, viewer: Viewer, id: str | None = None) -> Scene:
        """The scene in which this seat would make it. Given an id, it must be that one."""
        scene = scene_seen(world, viewer)
        if not scene or id not in (None, scene.id) or not cls.is_for(world, scene):
            raise Refusal("The scene has moved on.")
        return scene


class AboutCast(Command):
    """It is about an actor who is playing in a scene."""

    scene_kind: ClassVar[str] = ""  # any, if empty

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [id for s in live_scenes(world) if cls.scene_kind in ("", s.kind) for id in s.cast]

    @classmethod
    def topics_for(cls, world: World, viewer: Viewer) -> Iterable[str]:
        scene = scene_seen(world, viewer)
        return scene.cast if scene and cls.scene_kind in ("", scene.kind) else ()

    @classmethod
    def scene(cls, world: World, about: str) -> Scene:
        scene = scene_with(world, about)
        if not scene or cls.scene_kind not in ("", scene.kind):
            raise Refusal("That actor is not in the scene.")
        return scene
