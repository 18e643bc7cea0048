"""While several scenes are live, each has its own thread of the log."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.scenes.scene import Scene, live_scenes, scene_seen
from rules.engine.commands import Command
from rules.engine.entries import Body, Entry, Note, Speech
from rules.engine.history.steps import Step
from rules.engine.play import Play
from rules.engine.seats import Viewer, gms_and
from rules.engine.world import World


def other_threads(world: World, viewer: Viewer) -> frozenset[str]:
    """Those that the viewer's log leaves out. It names no scene that the viewer cannot know of."""
    scenes = live_scenes(world)
    if len(scenes) < 2:
        return frozenset()
    seen = scene_seen(world, viewer)
    return frozenset(s.id for s in scenes if s != seen and viewer.hears(s.audience(world)))


def in_threads(play: Play, command: Command) -> Iterator[Entry]:
    """What the command wrote, each entry in the thread of the scene where it was told."""
    before, after = live_scenes(play.base), live_scenes(play)
    if command.table_wide or max(len(before), len(after)) < 2:
        yield from play.written
        return
    scenes = {scene.id: scene for scene in (*before, *after)}
    subject = scenes.get(command.about)
    scene = subject or scene_seen(play.base, play.viewer)
    is_about_play = bool(subject) or command.subject_kind is Step
    for entry in play.written:
        body = entry.tellings[-1].body
        # A split or a rejoin tells of one scene and then of another.
        scene = scenes.get(body.scene, scene)
        is_shared = not body.scene and (
            _is_for_the_table(body, is_about_play=is_about_play)
            or not scene
            or _reaches_beyond(play, scene, entry)
        )
        if not scene or is_shared or [each.id for each in after] == [scene.id]:
            yield entry
        else:
            yield replace(entry, thread=scene.id, where=scene.title)


def _is_for_the_table(body: Body, *, is_about_play: bool) -> bool:
    match body:
        case Speech():
            return bool(body.seat)  # typed, and not in character
        case Note():
            is_upkeep = body.housekeeping and not is_about_play
            return is_upkeep or body.occasion == "safety" or body.panel == "handouts"
    return False


def _reaches_beyond(world: World, scene: Scene, entry: Entry) -> bool:
    """Whether it is also for a seat outside the scene, such as one that is handed a clue."""
    watching, present = scene.audience(world), gms_and(a.seat for a in scene.actors(world))
    return not all(t.audience == watching or present.covers(t.audience) for t in entry.tellings)
