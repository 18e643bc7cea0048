"""Guessing what a record becomes, and the field that each of its headings stands for."""

from functools import cache

from rules.core.kinds.kind import Kind
from rules.core.rulebook import Rulebook
from rules.engine.world import World
from rules.files.notes.guesses.ratings import Ratings
from rules.files.notes.records import Property, Record
from rules.files.notes.sorts import NOTE, NPC, SCENE, SORTS, Sort, heading_key, name_key

TYPES = ("type", "kind", "category", "note type")
TAGS = "tag"
_BY_WORD = {heading_key(word): sort for sort in SORTS.values() for word in sort.words.split()}
_BY_WORD |= {"note": NOTE, "gm note": NOTE, "non player character": NPC}
_OTHER_KIND_NAMES = {"dialogue": "dialog", "conversation": "dialog", "interview": "dialog"}


@cache
def _fields_by_heading(sort: str) -> dict[str, str]:
    fields = SORTS[sort].fields.items()
    return {heading_key(each): field for field, headings in fields for each in headings.split(",")}


def _kind_key(name: str) -> str:
    return heading_key(name).removesuffix(" scene")


def _sort_of_folder(folder: str, *, is_table: bool) -> Sort | None:
    """ "02 Minor NPCs" holds NPCs, and "The People of the Marsh" may hold anything."""
    words = [heading_key(word) for word in name_key(folder).split() if not word.isdigit()]
    if "player" in words and "non" not in words:
        return None
    telling = words if is_table else words[-1:] if len(words) <= 3 else []
    sorts = (_BY_WORD.get(word) for word in reversed(telling))
    return next((sort for sort in sorts if sort and sort is not NOTE), None)


class Guesser:
    def __init__(self, world: World) -> None:
        rulebook = Rulebook.of(world)
        self.ratings = Ratings(world)
        self.kinds = [k for rules in (*rulebook.in_use(world), rulebook.core) for k in rules.kinds]
        self._kinds = {_kind_key(name): k for k in self.kinds for name in (k.key, k.name)}

    def sort(self, record: Record) -> str:
        """By its type, its folders, its tags or its table's headings. Empty if nothing says."""
        typed = (p for p in record.properties if heading_key(p.heading) in TYPES)
        types = [sort for each in typed if (sort := self._typed(each, record))]
        folders = (_sort_of_folder(f, is_table=bool(record.row)) for f in reversed(record.folders))
        tags = (
            _BY_WORD.get(word)
            for each in record.properties
            if heading_key(each.heading) == TAGS
            for word in map(heading_key, name_key(each.value).split())
        )
        found = next(filter(None, (*types, *folders, *tags)), None)
        return found.key if found else ""

    def table_sort(self, headings: list[str]) -> str:
        """The sort that has a name among these headings, and knows the most of them."""

        def fit(sort: Sort) -> tuple[bool, int]:
            fields = {self.field(sort, heading) for heading in headings} - {""}
            return "name" in fields, len(fields) + ("speaker" in fields)

        return max(SORTS.values(), key=fit).key

    def field(self, sort: Sort, heading: str) -> str:
        key = heading_key(heading)
        known = _fields_by_heading(sort.key).get(key, "")
        return known or (self.ratings.by_heading.get(key, "") if sort is NPC else "")

    def kind(self, name: str) -> Kind | None:
        return self.kind_called(_OTHER_KIND_NAMES.get(_kind_key(name), name))

    def kind_called(self, name: str) -> Kind | None:
        """By its own name: "interview" is too common a word to turn a rule set on."""
        return self._kinds.get(_kind_key(name))

    def likely_kind(self, title: str, *, has_zones: bool) -> Kind | None:
        """For a scene that does not say. A title such as "The chase" may."""
        if has_zones:
            roomy = [kind for kind in self.kinds if kind.most_places]
            return min(roomy, key=lambda kind: _kind_key(kind.name) != "zone", default=None)
        words = f" {name_key(title)} "
        return next((kind for kind in self.kinds if f" {name_key(kind.name)} " in words), None)

    @staticmethod
    def only_says_sort(each: Property, sort: Sort) -> bool:
        return heading_key(each.heading) in TYPES and _BY_WORD.get(heading_key(each.value)) is sort

    def _typed(self, each: Property, record: Record) -> Sort | None:
        """In a table of clues, a type such as "Social" is no kind of scene."""
        says_scene = not record.row and name_key(each.value).endswith(" scene")
        return _BY_WORD.get(heading_key(each.value)) or (
            SCENE if says_scene and self.kind(each.value) else None
        )
