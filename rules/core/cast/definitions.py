"""What is on a campaign's sheets, where the GM decides that: its lines and its roll."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Self

from msgspec.structs import replace

from rules.core.rolls.asked.methods import RollMethod
from rules.dice.ratings import rating_key
from rules.engine.annotations import FreeText, SmallNumber, bounded
from rules.engine.forms.fields import NAME_LIMIT
from rules.engine.parts import Frozen
from rules.engine.refusal import Refusal
from rules.engine.text.wording import listed, quoted
from rules.engine.world import Attached, World

LineSort = Literal["rating", "counter", "text"]
MOST_LINES = 100
RESERVED = re.compile(r"[@#%,<>=+*\[\]{}\n]")  # They mean something in a roll or in a text.


class DefinedLine(Frozen):
    name: Annotated[FreeText, bounded(letters=NAME_LIMIT)]
    group: Annotated[FreeText, bounded(letters=NAME_LIMIT)] = ""
    sort: LineSort = "rating"
    start: SmallNumber = 0
    low: SmallNumber = 0
    high: SmallNumber = 10

    @property
    def key(self) -> str:
        """What tells it from the others, as `@name` in a roll does."""
        return rating_key(self.name)

    @property
    def blank(self) -> int | str:
        return "" if self.sort == "text" else self.start

    def check(self) -> None:
        if not self.key[:1].isalpha() or RESERVED.search(self.name):
            fault = "start it with a letter, and leave out commas and signs such as @, + and %"
            raise Refusal(f"{quoted(self.name)}: {fault}.", "name")
        if self.sort != "text" and not self.low <= self.start <= self.high:
            fault = "its start must lie from its lowest to its highest"
            raise Refusal(f"{quoted(self.name)}: {fault}.", "start")


def checked_lines(lines: Iterable[DefinedLine]) -> tuple[DefinedLine, ...]:
    """The lines, with those of each group together."""
    found: dict[str, DefinedLine] = {}
    for line in lines:
        line.check()
        if twin := found.get(line.key):
            raise Refusal(f"The sheet already has a {twin.sort} called {twin.name}.", "name")
        found[line.key] = line
    if len(found) > MOST_LINES:
        raise Refusal(f"A sheet holds up to {MOST_LINES} ratings, counters and texts.")
    groups = [line.group for line in found.values()]
    return tuple(sorted(found.values(), key=lambda line: groups.index(line.group)))


class Definition(Attached):
    """An adventure holds it, and a character in a library keeps the one that it was made by."""

    in_adventure = True
    as_typed = True

    lines: Annotated[tuple[DefinedLine, ...], bounded(items=MOST_LINES)] = ()
    method: RollMethod = RollMethod("1d20+@rating", target=12)

    @classmethod
    def presets(cls) -> Mapping[str, Self]:
        """By name: those that a sheet in a library can start from."""
        raise NotImplementedError

    @property
    def groups(self) -> dict[str, list[DefinedLine]]:
        groups: dict[str, list[DefinedLine]] = {}
        for line in self.lines:
            groups.setdefault(line.group, []).append(line)
        return groups

    def line(self, name: str) -> DefinedLine:
        for line in self.lines:
            if line.name == name:
                return line
        raise Refusal(f"{quoted(name)} is no longer on the sheet.")

    def added_to(self, world: World) -> Self:
        """A campaign keeps all that it has, and gains the lines that it lacks. It can refuse."""
        own = self.of(world)
        lines = checked_lines((*own.lines, *self._new_to(own)))
        return replace(own, lines=lines, method=own.method if own.lines else self.method)

    def report_on_adding(self, world: World) -> str:
        """What the GM should know of how it joins that campaign's."""
        own, report = self.of(world), []
        if gained := [line.name for line in self._new_to(own)]:
            report.append(f"The sheet gains {listed(gained)}.")
        ranges = {line.key: (line.start, line.low, line.high) for line in own.lines}
        for line in self.lines:
            if ranges.get(line.key) not in (None, (line.start, line.low, line.high)):
                theirs = f"{line.low} to {line.high}, starting at {line.start}"
                report.append(f"{line.name} keeps your range. The adventure's is {theirs}.")
        if own.lines and own.method != self.method:
            report.append(f"It keeps your roll. The adventure's is {self.method.words()}.")
        return " ".join(report)

    def _new_to(self, own: Self) -> list[DefinedLine]:
        known = {(line.key, line.sort) for line in own.lines}
        return [line for line in checked_lines(self.lines) if (line.key, line.sort) not in known]
