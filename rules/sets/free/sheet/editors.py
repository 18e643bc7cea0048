"""The GM's forms for the sheet."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from rules import api
from rules.sets.free.sheet.definition import LARGEST, Definition
from rules.sets.free.sheet.presets import PRESETS
from rules.sets.free.sheet.values import redefine
from rules.sets.free.tries import Attempt

T = TypeVar("T")
SORTS = api.labelled({"rating": "Ratings, to roll", "counter": "Counters", "text": "Text"})
MOVE = (
    api.Pick("what", "Move", api.labelled({"line": "The line", "group": "Its group"})),
    api.Buttons("by", "Which way", api.labelled({"-1": "Up", "1": "Down"})),
)


class _SheetEdit(api.Edit):
    as_typed = True


class ChoosePreset(_SheetEdit, tag="choose-preset"):
    action = "Choose your dice and sheet"

    preset: str
    keep: bool = False

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        options = tuple(
            api.Option(name, name, detail=f"({p.detail})") for name, p in PRESETS.items()
        )
        fields: list[api.Field] = [api.Pick("preset", "How does your game roll?", options)]
        if lines := Definition.of(world).lines:
            fields.append(api.Flag("keep", "Change only the roll, and keep what is on the sheet"))
        hint = (
            "Each comes with a few ratings. Change any of it later, under **Dashboard**, **Sheet**."
        )
        return cls.offering(about, *fields, button="Use it", hint=hint, due=not lines)

    def apply(self, play: api.Play) -> None:
        preset, own = PRESETS[self.preset], Definition.of(play)
        if not self.keep:
            redefine(play, preset.lines)  # It asks first, if values would be lost.
        if own.lines and own.method not in (each.method for each in PRESETS.values()):
            play.ask("This replaces the roll that you made. Go ahead?")
        if not self.keep and own.lines not in ((), *(each.lines for each in PRESETS.values())):
            play.ask("This replaces the sheet that you made. Go ahead?")
        play.change(Definition.of(play), method=preset.method)
        play.tell(f"{play.seat.name} chooses how the table rolls: {self.preset}.")


class EditRoll(_SheetEdit, tag="edit-sheet-roll"):
    action = "Change the roll"

    method: dict[str, object]

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        return cls.offering(about, *api.method_fields(Definition.of(world).method), button="Save")

    def apply(self, play: api.Play) -> None:
        play.change(Definition.of(play), method=api.method_from(self.method))


def _group_field(group: str, name: str = "group") -> api.Text:
    return api.Text(name, "Group", group, api.NAME_LIMIT, required=False, example="Skills")


def _range_fields(line: api.DefinedLine, when: str = "") -> Iterable[api.Field]:
    for name, label in (("low", "Lowest"), ("high", "Highest"), ("start", "Starts at")):
        yield api.Number(name, label, getattr(line, name), -LARGEST, LARGEST, when=when)


class AddLines(_SheetEdit, tag="add-sheet-lines"):
    """It is about the group that they join, if there is one yet."""

    action = "Add to the sheet"

    sort: api.LineSort
    name: tuple[str, ...]
    group: str
    low: int
    high: int
    start: int

    @classmethod
    def topics(cls, world: api.World) -> Iterable[str]:
        return dict.fromkeys(("", *Definition.of(world).groups))

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        sheet = Definition.of(world)
        like = (sheet.groups.get(about) or sheet.lines or [api.DefinedLine("")])[0]
        hint = "For several, put commas between them."
        return cls.offering(
            about,
            api.Pick("sort", "Add", SORTS, like.sort),
            api.Names(
                "name", "Names", required=True, long=False, example="Sail, Haggle", hint=hint
            ),
            _group_field(about),
            *_range_fields(like, when="sort=rating|counter"),
            button="Add",
        )

    def apply(self, play: api.Play) -> None:
        added = (
            api.DefinedLine(n, self.group, self.sort, self.start, self.low, self.high)
            for n in self.name
        )
        redefine(play, (*Definition.of(play).lines, *added))


class _AboutLine(_SheetEdit):
    @classmethod
    def topics(cls, world: api.World) -> Iterable[str]:
        return [line.name for line in Definition.of(world).lines]


class EditLine(_AboutLine, tag="edit-sheet-line"):
    action = "Edit a line of the sheet"

    name: str
    group: str
    removed: bool
    low: int = 0
    high: int = 0
    start: int = 0

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        line = Definition.of(world).line(about)
        hint = "Everyone's values follow a new name."
        return cls.offering(
            about,
            api.Text("name", "Name", line.name, api.NAME_LIMIT, hint=hint),
            _group_field(line.group),
            *(() if line.sort == "text" else _range_fields(line)),
            api.REMOVAL,
            label=f"Edit {line.name}",
            button="Save",
        )

    def apply(self, play: api.Play) -> None:
        sheet = Definition.of(play)
        old = sheet.line(self.about)
        if self.removed:
            redefine(play, (line for line in sheet.lines if line != old))
            play.tell(f"{play.seat.name} takes {old.name} off the sheet.")
            return
        new = api.DefinedLine(self.name, self.group, old.sort, self.start, self.low, self.high)
        renamed = {old.name: new.name} if new.name != old.name else {}
        redefine(play, (new if line == old else line for line in sheet.lines), renamed)
        if renamed:
            for attempt in (each for each in play.filed(Attempt) if each.rating == old.name):
                play.change(attempt, rating=new.name)
            play.tell(f"{play.seat.name} renames {old.name} to {new.name}.")


class RenameGroup(_SheetEdit, tag="rename-sheet-group"):
    action = "Rename a group"

    name: str

    @classmethod
    def topics(cls, world: api.World) -> Iterable[str]:
        return Definition.of(world).groups

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        if about not in Definition.of(world).groups:
            raise api.Refusal(api.GONE)
        return cls.offering(about, _group_field(about, "name"), button="Save")

    def apply(self, play: api.Play) -> None:
        lines = Definition.of(play).lines
        redefine(play, (replace(n, group=self.name) if n.group == self.about else n for n in lines))


class MoveLine(_AboutLine, tag="move-sheet-line"):
    action = "Move a line of the sheet"

    what: str
    by: str

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        return cls.offering(Definition.of(world).line(about).name, *MOVE)

    def apply(self, play: api.Play) -> None:
        line, groups = Definition.of(play).line(self.about), Definition.of(play).groups
        order = list(groups)
        if self.what == "group":
            order = _moved(order, line.group, int(self.by))
        else:
            groups[line.group] = _moved(groups[line.group], line, int(self.by))
        redefine(play, (each for group in order for each in groups[group]))


def _moved(items: list[T], item: T, by: int) -> list[T]:
    rest, place = [each for each in items if each != item], max(items.index(item) + by, 0)
    return [*rest[:place], item, *rest[place:]]


COMMANDS = (ChoosePreset, EditRoll, AddLines, EditLine, RenameGroup, MoveLine)
PANEL = api.Panel("free-sheet", "Sheet", lambda world, viewer, query: Definition.of(world))
