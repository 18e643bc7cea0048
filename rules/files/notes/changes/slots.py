"""Where each field of the notes is kept in a campaign, and whether players can see it there."""

from typing import cast

from msgspec.structs import replace

from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.places import Location
from rules.core.casebook.statements import Statement
from rules.core.casebook.subjects import knowers
from rules.core.cast.actors import Actor, npc_colour
from rules.core.journal.handouts import Handout, save_handout
from rules.core.journal.notes import JournalNote
from rules.core.kinds.lookup import kind_of
from rules.core.pictures import Picture
from rules.core.rulebook import Rulebook
from rules.core.scenes.lifecycle import scenes_with
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import Scene
from rules.core.time.clock import moment
from rules.engine.forms.fields import NAME_LIMIT, Field, Value
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.seats import GMS
from rules.engine.text.inline_notes import noted, source_of
from rules.engine.world import World
from rules.files.notes.directory import name_of
from rules.files.notes.guesses.ratings import Rating, Ratings
from rules.files.notes.sorts import Sort, digest

FIXED_AT_THE_START = ("kind", "zones", "starts_at")
# Where a part's own name for a field is not that of the notes.
_ATTRIBUTES: dict[type[Part], dict[str, str]] = {
    Evidence: {"description": "detail"},
    Statement: {"name": "text"},
    Scene: {"name": "title"},
    Handout: {"name": "title", "description": "text"},
    Conclusion: {"name": "text"},
    JournalNote: {"name": "title", "notes": "text"},
}


def blank(world: World, sort: Sort, id: str = "", name: str = "") -> Part:
    """An empty part of that sort, which is unknown to players."""
    if sort.part is Scene:
        usual = Rulebook.of(world).in_use(world)[0]
        return Scene("", usual.kinds[0].key, usual.key, id=id)
    parts = (
        Actor("", npc_colour(name), id=id),
        Statement("", "", "true", id=id),
        JournalNote("", "", GMS, id=id),
        *(kind("", id=id) for kind in (Evidence, Location, Handout, Conclusion)),
    )
    return next(part for part in parts if type(part) is sort.part)


def is_known(world: World, part: Part) -> bool:
    match part:
        case Scene():
            return part.status != "prepared"
        case Handout() | JournalNote():
            return part.audience != GMS
    return knowers(world, part) != GMS


class Slot:
    """A field of the part itself."""

    def __init__(self, sort: Sort, field: str) -> None:
        self.sort, self.field = sort, field
        self._attribute = _ATTRIBUTES.get(sort.part, {}).get(field, field)

    @property
    def label(self) -> str:
        return self.sort.field_label(self.field)

    def read(self, world: World, part: Part) -> object:
        value = getattr(part, self._attribute)
        return source_of(value) if isinstance(value, str) else value

    def empty(self, world: World, part: Part) -> object:
        return self.read(world, blank(world, self.sort))

    def write(self, play: Play, part: Part, value: object) -> None:
        stored = noted(value) if isinstance(value, str) and not part.as_typed else value
        part = replace(part, **{self._attribute: stored})
        if isinstance(part, Handout):
            save_handout(play, part)
        elif isinstance(part, Scene) and self.field == "kind":
            play.change(part, system=Rulebook.of(play).system(part.kind, part.system))
        else:
            play.put(part)

    def is_seen(self, world: World, part: Part) -> bool:
        return self._attribute != "notes" and is_known(world, part)

    def in_words(self, world: World, value: object) -> str:
        match self.field, value:
            case "speaker", str(id):
                return name_of(world.part(id))
            case "kind", str(key):
                return Rulebook.of(world).kinds[key].name
            case "claimed_at", int(seconds):
                return moment(seconds)
            case "picture", str(key):
                return key and f"picture {key[:6]}"
            case _, tuple(texts):
                return ", ".join(texts)
        return "" if value is None else str(value)


class _PictureSlot(Slot):
    def read(self, world: World, part: Part) -> str:
        return Picture.of(world, part.id).image if part.id else ""

    def write(self, play: Play, part: Part, value: object) -> None:
        if value:
            play.change(Picture.of(play, part.id), image=value)
        else:
            play.remove(Picture.of(play, part.id))


class _PassageSlot(Slot):
    """A scene's first passage to read aloud."""

    def read(self, world: World, part: Part) -> str:
        passages = world.filed(Passage, part.id) if part.id else ()
        return source_of(passages[0].text) if passages else ""

    def write(self, play: Play, part: Part, value: object) -> None:
        passage, *_ = (*play.filed(Passage, part.id), Passage(part.id, "", id=play.new_id()))
        if value:
            play.change(passage, text=noted(str(value)))
        else:
            play.remove(passage)

    def is_seen(self, world: World, part: Part) -> bool:
        return False


class _ZonesSlot(Slot):
    def read(self, world: World, part: Part) -> tuple[str, ...]:
        scene = cast("Scene", part)
        return tuple(source_of(place.label) for place in kind_of(world, scene).places(world, scene))

    def empty(self, world: World, part: Part) -> object:
        return self.read(world, replace(part, id="none"))

    def write(self, play: Play, part: Part, value: object) -> None:
        scene = cast("Scene", part)
        kind_of(play, scene).name_places(play, scene, cast("tuple[str, ...]", value))


class _MoreSlot(Slot):
    """Notes in the GM's journal, for what the thing has no room for."""

    @property
    def label(self) -> str:
        return "Its notes in the journal"

    def read(self, world: World, part: Part) -> tuple[str, ...]:
        return tuple(note.text for note in self._notes(world, part))

    def write(self, play: Play, part: Part, value: object) -> None:
        play.remove(*self._notes(play, part))
        for number, text in enumerate(cast("tuple[str, ...]", value), 2):
            title = f"{name_of(part)[: NAME_LIMIT - 8]} ({number})"
            play.put(JournalNote(title, text, GMS, id=digest(part.id, number)))

    def is_seen(self, world: World, part: Part) -> bool:
        return any(note.shared for note in self._notes(world, part))

    @staticmethod
    def _notes(world: World, part: Part) -> list[JournalNote]:
        notes: list[JournalNote] = []
        while note := world.find(JournalNote, digest(part.id, len(notes) + 2)):
            notes.append(note)
        return notes


class _RatingSlot(Slot):
    def __init__(self, sort: Sort, rating: Rating) -> None:
        super().__init__(sort, rating.key)
        self._rating = rating

    @property
    def label(self) -> str:
        return self._rating.label

    def read(self, world: World, part: Part) -> object:
        field = self._field(world, part)
        return field.default if field else None

    def empty(self, world: World, part: Part) -> object:
        return self._rating.field.default

    def write(self, play: Play, part: Part, value: object) -> None:
        if field := self._field(play, part):
            values = {field.name.partition(".")[2]: field.clean(cast("Value", value))}
            self._rating.sheet.of(play, part.id).revised(play, values).save(play)

    def is_seen(self, world: World, part: Part) -> bool:
        return cast("Actor", part).is_open or bool(scenes_with(world, part.id))

    def _field(self, world: World, part: Part) -> Field | None:
        """A player character's sheet may lack what an NPC's has."""
        fields = self._rating.sheet.of(world, part.id).fields(world)
        return next((field for field in fields if field.name == self._rating.field.name), None)


def slot_for(sort: Sort, field: str, ratings: Ratings) -> Slot | None:
    """None for a rating that no sheet in use has any longer."""
    if field in ratings.each:
        return _RatingSlot(sort, ratings.each[field])
    if field not in (*sort.fields, "more"):
        return None
    if sort.part is Scene and field == "description":
        return _PassageSlot(sort, field)
    special = {"picture": _PictureSlot, "zones": _ZonesSlot, "more": _MoreSlot}
    return special.get(field, Slot)(sort, field)
