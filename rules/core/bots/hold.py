"""Undo and the safety tools hold bots back, until the GM resumes them or the scene changes."""

from collections.abc import Iterable
from typing import Annotated

from rules.core.scenes.scene import FEW, Scene, live_scenes
from rules.engine.play import Play
from rules.engine.world import Attached, World


class Bots(Attached, tag="bots"):
    stopped_in: str = ""  # a scene in which the bots are held back
    also_in: Annotated[tuple[str, ...], FEW] = ()  # any others, while several are live


def are_stopped(world: World, scene: Scene) -> bool:
    bots = Bots.of(world)
    return scene.id == bots.stopped_in or scene.id in bots.also_in


def stop_bots(play: Play, scenes: Iterable[Scene]) -> None:
    ids = {scene.id for scene in scenes}
    _hold(play, [s.id for s in live_scenes(play) if s.id in ids or are_stopped(play, s)])


def release_bots(play: Play, scene: Scene) -> None:
    _hold(play, [s.id for s in live_scenes(play) if s.id != scene.id and are_stopped(play, s)])


def _hold(play: Play, scenes: list[str]) -> None:
    first, *rest = scenes or [""]
    play.change(Bots.of(play), stopped_in=first, also_in=tuple(rest))
