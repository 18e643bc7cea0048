"""One actor's values on the sheet that the GM defined."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec.structs import replace

from rules import api
from rules.sets.free.sheet.definition import Definition

MOST_NAMED = 4


class FormerNames(api.Attached, tag="free.former-names"):
    """What each renamed line is called now, so that Undo finds its value."""

    now: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default


class FreeSheet(api.RatedSheet, tag="free.sheet"):
    title = "Any game"
    defined_by = Definition

    texts: dict[str, api.FreeText] = {}  # noqa: RUF012 - msgspec copies an empty default

    def held(self, line: api.DefinedLine) -> int | str:
        return (self.texts if line.sort == "text" else self.values).get(line.name, line.blank)

    def fields(self, world: api.World) -> tuple[api.Field, ...]:
        return tuple(
            replace(self._field(line), heading=line.group) for line in Definition.of(world).lines
        )

    def _field(self, line: api.DefinedLine) -> api.Field:
        name, now = f"values.{line.name}", self.held(line)
        if isinstance(now, str):
            return api.Text(name, line.name, now, api.PROSE_LIMIT, required=False, long=True)
        # A value from before the range was narrowed stays valid until it is changed.
        return api.Number(name, line.name, now, min(line.low, now), max(line.high, now))

    def revised(self, world: api.World, values: Mapping[str, object]) -> Self:
        texts = {name: value for name, value in values.items() if isinstance(value, str)}
        return replace(super().revised(world, values), texts=self.texts | texts)

    def updated(self, world: api.World) -> Self:
        now = FormerNames.of(world).now
        values = {now.get(name, name): value for name, value in self.values.items()}
        texts = {now.get(name, name): text for name, text in self.texts.items()}
        return replace(self, values=values, texts=texts)

    def lines(self, world: api.World) -> tuple[api.SheetLine, ...]:
        lines = Definition.of(world).lines
        return tuple(
            api.SheetLine(each.name, self.held(each), each.sort, each.group) for each in lines
        )

    def ratings(self, world: api.World) -> dict[str, int]:
        rated = (line for line in Definition.of(world).lines if line.sort == "rating")
        return {line.name: self.values.get(line.name, line.start) for line in rated}

    def hint(self, world: api.World) -> str:
        return "" if Definition.of(world).lines else "The GM has yet to choose what is on it."

    def remarks(self, world: api.World) -> tuple[str, ...]:
        return tuple(filter(None, [self.hint(world)]))

    def formula(self, world: api.World, name: str) -> str:
        return method.formula_for(name) if (method := self.method(world, name)) else ""

    def method(self, world: api.World, name: str) -> api.RollMethod | None:
        return Definition.of(world).method if name in self.ratings(world) else None


def redefine(
    play: api.Play, lines: Iterable[api.DefinedLine], renamed: Mapping[str, str] = {}
) -> None:
    """Each value follows its line, by name or by `renamed`. Losing any is a question."""
    old, new = Definition.of(play), api.checked_lines(lines)
    successors = {(line.key, line.sort): line.name for line in new}
    names = {line.name: successors.get((line.key, line.sort), "") for line in old.lines}
    names.update(renamed)
    _ask_before_losing(play, [line for line in old.lines if not names[line.name]])
    for sheet in play.filed(FreeSheet):
        values = {names[name]: value for name, value in sheet.values.items() if names.get(name)}
        texts = {names[name]: text for name, text in sheet.texts.items() if names.get(name)}
        play.change(sheet, values=values, texts=texts)
    for name, new_name in renamed.items():
        api.rename_in_saved_rolls(play, names, name, new_name)
    play.change(old, lines=new)
    former, taken = FormerNames.of(play), {line.name for line in new}
    now = {was: names.get(name, "") for was, name in former.now.items()} | names
    now = {was: name for was, name in now.items() if name and was not in taken}
    if now != former.now:
        play.change(former, now=now)


def _ask_before_losing(play: api.Play, lines: list[api.DefinedLine]) -> None:
    losses = []
    for line in lines:
        sheets = [sheet for sheet in play.filed(FreeSheet) if sheet.held(line) != line.blank]
        owners = [play.need(api.Actor, sheet.owner).name for sheet in sheets]
        if owners:
            whose = api.listed(owners) if len(owners) <= MOST_NAMED else f"{len(owners)} actors"
            losses.append(f"{line.name} ({whose})")
    if losses:
        play.ask(f"This deletes what is filled in for {api.listed(losses)}. Go ahead?")
