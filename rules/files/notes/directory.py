"""The things that notes can name: those in the campaign, and those that are arriving."""

from collections import defaultdict

from rules.core.cast.actors import Actor
from rules.core.import_notes import Origin
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.scenes.scene import Scene
from rules.engine import parts
from rules.engine.parts import Part
from rules.engine.seats import GMS
from rules.engine.text.inline_notes import source_of
from rules.engine.world import World
from rules.files.notes.sorts import NPC, SORTS, Sort, name_key

_SORT_OF = {sort.part: sort for sort in SORTS.values()}


def sort_of(part: Part | None) -> Sort | None:
    """None for what is deleted, and for a player's note, of which an import must say nothing."""
    match part:
        case Actor(retired=True) | Handout(deleted=True) | Scene(status="deleted") | None:
            return None
        case JournalNote() if part.keeper != GMS:
            return None
    return _SORT_OF.get(type(part))


def name_of(part: Part | None) -> str:
    """With any inline notes, since only a GM reads what an import says."""
    return source_of(parts.name_of(part))


class Directory:
    def __init__(self, world: World) -> None:
        self._ids: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        self._people: defaultdict[str, set[str]] = defaultdict(set)  # by each word of a name
        self._arriving: dict[tuple[str, str], str] = {}
        for sort in SORTS.values():
            for part in filter(sort_of, world.filed(sort.part)):
                self._file(sort, name_key(name_of(part)), part.id)
        for origin in world.filed(Origin):  # Notes still use the old name of what was renamed.
            if renamed := sort_of(world.part(origin.thing)):
                self._file(renamed, origin.called, origin.thing)

    def add(self, sort: Sort, name: str, id: str) -> None:
        self._arriving.setdefault((sort.key, name_key(name)), id)
        self._file(sort, name_key(name), id)

    def every(self, sort: Sort, name: str) -> list[str]:
        return list(self._ids.get((sort.key, name_key(name)), ()))

    def find(self, sort: Sort, name: str, *, loosely: bool = False) -> str:
        """Loosely, "Odile" is the only person who has that among their names."""
        key = (sort.key, name_key(name))
        if id := self._arriving.get(key) or next(iter(self._ids.get(key, ())), ""):
            return id
        people = self._people.get(key[1], ()) if loosely and sort is NPC else ()
        return next(iter(people)) if len(people) == 1 else ""

    def _file(self, sort: Sort, called: str, id: str) -> None:
        self._ids[sort.key, called][id] = None
        for word in called.split() if sort is NPC else ():
            self._people[word].add(id)
