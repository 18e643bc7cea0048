"""What the rules take for granted of a part, and a file may yet get wrong."""

from collections.abc import Callable, Collection, Iterator

from msgspec import Struct
from msgspec.structs import astuple

from rules.board.editor import MOST_PLACES
from rules.board.graph import Board
from rules.core.cast.actors import COLOURS, Actor
from rules.core.cast.sheets import Sheet
from rules.core.journal.handouts import Handout
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene, SceneState, Spotlight
from rules.core.scenes.waits import CAMPAIGN
from rules.engine.annotations import traits_of
from rules.engine.parts import Part, words
from rules.engine.text.wording import listed, quoted
from rules.engine.world import World


def loose_ends(
    world: World, part: Part, named: Callable[[str], str] = quoted, missing: Collection[str] = ()
) -> Iterator[str]:
    """`missing` has the keys of rule sets that the file may use though they are not installed."""
    for tag, field, id in _references(part):
        if id not in ("", CAMPAIGN) and not ((found := world.part(id)) and found.tag() == tag):
            yield f"{field} names {named(id)}, which is no {tag} in this file."
    if not all(_is_sound(value) for value in astuple(part) if isinstance(value, Board)):
        yield f"a board needs 1 to {MOST_PLACES} places, all connected, each with its own id."
    if isinstance(part, Actor) and not 1 <= part.colour <= COLOURS:
        yield f"colour must be from 1 to {COLOURS}."
    if isinstance(part, Handout) and not all(notice.tellings for notice in part.notices):
        yield "each of its notices needs a telling."
    if isinstance(part, Scene):
        yield from _scene_faults(world, part, missing)
    if isinstance(part, Spotlight) and part.beside and not _can_be_live(world, part):
        yield "scenes that are live at once must be running, and have no actor in common."


def _scene_faults(world: World, scene: Scene, missing: Collection[str]) -> Iterator[str]:
    kinds, systems = (
        list(Rulebook.of(world).kinds),
        [rules.key for rules in Rulebook.of(world).sets],
    )
    if scene.kind not in kinds and scene.system not in missing:
        yield f"{quoted(scene.kind)} is no kind of scene. There are {listed(kinds)}."
    elif scene.system not in (*systems, *missing):
        yield f"{quoted(scene.system)} is no system. There are {listed(systems)}."
    cast = (*scene.cast, *scene.wings)
    if len({*cast, ""}) <= len(cast):
        yield "its cast has a repeated or empty id."


def _can_be_live(world: World, spotlight: Spotlight) -> bool:
    ids = (spotlight.scene, *spotlight.beside)
    scenes = [s for id in set(ids) if (s := world.find(Scene, id)) and s.status == "running"]
    cast = [id for scene in scenes for id in scene.cast]
    return len(scenes) == len(ids) and len(set(cast)) == len(cast)


def _is_sound(board: Board) -> bool:
    ids = set(board.ids)
    return 0 < len(ids) == len(board.places) <= MOST_PLACES and not board.cut_off()


def _references(value: object) -> Iterator[tuple[str, str, str]]:
    """Each id that it holds, however deep, with its field and the tag of what it should name."""
    if isinstance(value, tuple):
        for item in value:
            yield from _references(item)
    elif isinstance(value, Struct):
        for field, traits in traits_of(type(value)).items():
            held = getattr(value, field)
            if traits.names:
                yield from ((traits.names, field, id) for id in words(held))
            yield from _references(held)
        if isinstance(value, Sheet | SceneState):
            yield (Actor if isinstance(value, Sheet) else Scene).tag(), "owner", value.owner
