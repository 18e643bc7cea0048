"""Following and completing a `[[link]]`, within what a seat knows."""

from collections.abc import Iterable
from heapq import nsmallest

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.places import Location
from rules.core.casebook.subjects import knows
from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.names.former_names import FormerNames, link_name
from rules.core.scenes.scene import Scene
from rules.engine.parts import Frozen, Part
from rules.engine.seats import Viewer
from rules.engine.text.wiki_links import LINK, name_key, read_link
from rules.engine.world import World, summary

MOST_SUGGESTIONS = 8


class Sort(Frozen):
    word: str
    gm_panel: str
    panel: str = "casebook-subject"


# Where two things have one name, a link leads to the earlier sort.
SORTS: dict[type[Part], Sort] = {
    Actor: Sort("person", "actor"),
    Location: Sort("place", "plot"),
    Evidence: Sort("clue", "plot"),
    Handout: Sort("handout", "handouts", "handouts"),
    Scene: Sort("scene", "scene"),
    JournalNote: Sort("note", "journal"),
}


class Suggestion(Frozen):
    name: str
    sort: str


class Target(Frozen):
    panel: str
    about: str


def targets(world: World, viewer: Viewer, names: Iterable[str]) -> dict[str, Target]:
    """A name that the seat does not know is left out, just as one that nothing has."""
    found = {}
    for name in names:
        for part in _called(world, name_key(name), is_gm=viewer.is_gm):
            if _is_known(world, viewer, part):
                sort = SORTS[type(part)]
                found[name] = Target(sort.gm_panel if viewer.is_gm else sort.panel, part.id)
                break
    return found


def suggestions(world: World, viewer: Viewer, typed: str) -> list[Suggestion]:
    """Names that begin with what was typed come first, then those with a word that does."""
    key = name_key(typed)
    matches = (
        (not name.startswith(key), f" {key}" not in name, name, link_name(part), part)
        for name, parts in _by_name(world).items()
        if key in name
        for part in parts
        if _is_known(world, viewer, part) and _can_be_typed(link_name(part))
    )
    best = nsmallest(MOST_SUGGESTIONS, matches, key=lambda match: match[:4])
    return [Suggestion(name, SORTS[type(part)].word) for *_, name, part in best]


def _can_be_typed(name: str) -> bool:
    found = LINK.fullmatch(f"[[{name}]]")
    return found is not None and read_link(found).name == name


def _called(world: World, key: str, *, is_gm: bool) -> Iterable[Part]:
    yield from _by_name(world).get(key, ())
    yield from filter(None, map(world.part, _by_former_name(world, is_gm).get(key, ())))


def _is_known(world: World, viewer: Viewer, part: Part) -> bool:
    if isinstance(part, Handout):
        return not part.deleted and viewer.hears(part.audience)
    if isinstance(part, Scene):
        return viewer.is_gm and part.status != "deleted"
    return viewer.is_gm or knows(world, viewer, part.id)


@summary
def _by_name(world: World) -> dict[str, list[Part]]:
    parts: dict[str, list[Part]] = {}
    for part in (part for kind in SORTS for part in world.filed(kind)):
        if name := link_name(part):
            parts.setdefault(name_key(name), []).append(part)
    return parts


@summary
def _by_former_name(world: World, is_gm: bool) -> dict[str, list[str]]:
    ids: dict[str, list[str]] = {}
    for former in world.filed(FormerNames):
        for name in former.names + (former.secret if is_gm else ()):
            if link_name(world.part(former.owner)):
                ids.setdefault(name_key(name), []).append(former.owner)
    return ids
