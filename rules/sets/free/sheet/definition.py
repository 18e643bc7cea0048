"""What is on this campaign's sheets, and how a rating is rolled."""

from typing import Annotated

from msgspec.structs import replace

from rules import api
from rules.sets.free.sheet.lines import MOST_LINES, Line, checked
from rules.sets.free.sheet.presets import D20, PRESETS


class Definition(api.Definition, tag="free.definition"):
    as_typed = True

    lines: Annotated[tuple[Line, ...], api.bounded(items=MOST_LINES)] = ()
    method: api.RollMethod = D20

    @classmethod
    def presets(cls) -> "dict[str, Definition]":
        return {
            name: cls(preset.lines, preset.method, id=f":{cls.tag()}")
            for name, preset in PRESETS.items()
        }

    @property
    def groups(self) -> dict[str, list[Line]]:
        groups: dict[str, list[Line]] = {}
        for line in self.lines:
            groups.setdefault(line.group, []).append(line)
        return groups

    def line(self, name: str) -> Line:
        for line in self.lines:
            if line.name == name:
                return line
        raise api.Refusal(f"{api.quoted(name)} is no longer on the sheet.")

    def added_to(self, world: api.World) -> "Definition":
        """A campaign keeps all that it has, and gains the lines that it lacks."""
        own = self.of(world)
        api.check_method(self.method)
        lines = checked((*own.lines, *self._new_to(own)))
        return replace(own, lines=lines, method=own.method if own.lines else self.method)

    def report_on_adding(self, world: api.World) -> str:
        own, report = self.of(world), []
        if gained := [line.name for line in self._new_to(own)]:
            report.append(f"The sheet gains {api.listed(gained)}.")
        ranges = {line.key: (line.start, line.low, line.high) for line in own.lines}
        for line in self.lines:
            if ranges.get(line.key) not in (None, (line.start, line.low, line.high)):
                theirs = f"{line.low} to {line.high}, starting at {line.start}"
                report.append(f"{line.name} keeps your range. The adventure's is {theirs}.")
        if own.lines and own.method != self.method:
            report.append(f"It keeps your roll. The adventure's is {self.method.words()}.")
        return " ".join(report)

    def _new_to(self, own: "Definition") -> list[Line]:
        known = {(line.key, line.sort) for line in own.lines}
        return [line for line in checked(self.lines) if (line.key, line.sort) not in known]
