"""An episode as one seat recalls it: its whole transcript, and its story scene by scene."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from msgspec.structs import replace

from rules.core.chat.sorts import sort_of
from rules.core.journal.episodes import Episode
from rules.core.journal.unmarked_entries import ends_scene, marked
from rules.core.scenes.scene import Scene
from rules.core.views.backdrop import Backdrop, backdrop_of
from rules.core.views.log import Line
from rules.engine.entries import NOTHING, Body, Card, Note, Speech
from rules.engine.parts import Frozen
from rules.engine.seats import Viewer
from rules.engine.world import World


class Chapter(Frozen):
    """A stretch of one scene or, with no title, of what happened between scenes."""

    title: str
    backdrop: Backdrop | None
    only: str  # who saw the scene, unless everyone did
    is_continued: bool
    lines: tuple[Line, ...]


@dataclass
class Stretch:
    """A chapter, as far as the log alone tells it."""

    scene: str = ""
    opening: Line | None = None
    lines: list[Line] = field(default_factory=list)

    @property
    def title(self) -> str:
        body = self.opening and self.opening.body
        return body.title if isinstance(body, Card) else ""


def transcript(lines: Iterable[Line]) -> list[Line]:
    """Of a run of lines from one of several scenes, only the first says where it was."""
    told = (line for line in lines if not line.struck and sort_of(marked(line.body)) == "story")
    found, thread = [], ""
    for line in _scene_by_scene(told):
        found.append(replace(line, where="") if line.thread and line.thread == thread else line)
        thread = line.thread or thread
    return found


def _scene_by_scene(lines: Iterable[Line]) -> Iterator[Line]:
    """Scenes that were played at once come one after the other, up to where one is left."""
    threads: dict[str, list[Line]] = {}
    latest: list[Line] = []
    for line in lines:
        if line.thread:
            latest = threads.setdefault(line.thread, [])
        elif not threads or line.body.scene or _is_scene_ending(latest[-1].body):
            yield from chain(*threads.values(), [line])
            threads = {}
            continue
        latest.append(line)
    yield from chain(*threads.values())


def _is_scene_ending(body: Body) -> bool:
    if not isinstance(body, Card) or body.occasion != "ending":
        return False
    return bool(body.scene) or ends_scene(body)


def _is_highlight(body: Body, previous: Body) -> bool:
    match body:
        case Speech(actor=actor, seat="") if actor:
            # A line that no seat typed is kept only as an NPC's reaction to a confrontation.
            return isinstance(previous, Card) and previous.occasion == "clue"
        case Speech():
            return body.manner == "narration"
        case Note():
            return body.occasion == "outcome" or body.panel == "handouts"
        case Card():
            return bool(body.occasion or body.said)


def stretches(episode: Episode, lines: Iterable[Line]) -> list[Stretch]:
    """Someone who comes late to a scene never reads its opening, so other lines name it too."""
    found = [Stretch()]
    body: Body = NOTHING
    unended: dict[str, None] = {}  # scenes that were live together, as an ordered set
    standing = (replace(each, body=marked(each.body)) for each in lines if not each.struck)
    for line in _scene_by_scene(standing):
        previous, body = body, line.body
        if line.thread:
            unended |= dict.fromkeys((found[-1].scene, line.thread))
        elif body.scene:
            unended.clear()
        is_cover = line.id in (episode.first_entry, episode.last_entry)
        if isinstance(body, Card) and body.occasion == "opening" and not is_cover:
            found.append(Stretch(body.scene, line))
            continue
        scene = body.scene or line.thread
        if scene and scene != found[-1].scene and not _goes_on(found[-1], body):
            found.append(Stretch(scene))
        if _is_scene_ending(body):
            unended.pop(scene, None)
            found.append(Stretch(next(filter(None, unended), "")))
        elif _is_highlight(body, previous) and not is_cover:
            found[-1].lines.append(line)
    return [each for each in found if each.opening or each.lines]


def _goes_on(stretch: Stretch, body: Body) -> bool:
    """A scene that opened in format 1 has only a title, and may be played on today."""
    return bool(stretch.opening) and not stretch.scene and isinstance(body, Speech)


def chapters(world: World, viewer: Viewer, told: Iterable[Stretch]) -> Iterator[Chapter]:
    played = (*world.filed(Scene, "ended"), *world.filed(Scene, "running"))
    by_title = {scene.title: scene for scene in played if recalls(world, viewer, scene)}
    titles: dict[str, str] = {}
    for stretch in told:
        scene = world.find(Scene, stretch.scene) if stretch.scene else by_title.get(stretch.title)
        key, only = stretch.scene or stretch.title, stretch.opening.only if stretch.opening else ""
        backdrop: Backdrop | None = None
        if scene and recalls(world, viewer, scene):
            title, backdrop = scene.title, backdrop_of(world, scene)
        else:
            title = stretch.title or titles.get(key, "")
        yield Chapter(title, backdrop, only, bool(title) and key in titles, tuple(stretch.lines))
        titles[key] = title


def recalls(world: World, viewer: Viewer, scene: Scene) -> bool:
    """Whether the seat has seen it as it now is. The GM may have changed one that is waiting."""
    was_seen = scene.status == "ended" or scene.is_on(world)
    return viewer.is_gm or (was_seen and viewer.hears(scene.audience(world)))
