"""The ratings, counters and texts that a sheet is made of."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal

from rules import api

Sort = Literal["rating", "counter", "text"]
MOST_LINES = 100
LARGEST = 999
RESERVED = re.compile(r"[@#%,<>=+*\[\]{}\n]")  # They mean something in a roll or in a text.


class Line(api.Frozen):
    name: Annotated[api.FreeText, api.bounded(letters=api.NAME_LIMIT)]
    group: Annotated[api.FreeText, api.bounded(letters=api.NAME_LIMIT)] = ""
    sort: Sort = "rating"
    start: api.SmallNumber = 0
    low: api.SmallNumber = 0
    high: api.SmallNumber = 10

    @property
    def key(self) -> str:
        """What tells it from the others, as `@name` in a roll does."""
        return re.sub(r"[\s!-/:-@\[-`’]", "", api.folded(self.name))

    @property
    def blank(self) -> int | str:
        return "" if self.sort == "text" else self.start

    def check(self) -> None:
        if not self.key[:1].isalpha() or RESERVED.search(self.name):
            fault = "start it with a letter, and leave out commas and signs such as @, + and %"
            raise api.Refusal(f"{api.quoted(self.name)}: {fault}.", "name")
        if self.sort != "text" and not self.low <= self.start <= self.high:
            fault = "its start must lie from its lowest to its highest"
            raise api.Refusal(f"{api.quoted(self.name)}: {fault}.", "start")


def checked(lines: Iterable[Line]) -> tuple[Line, ...]:
    """The lines, with those of each group together."""
    found: dict[str, Line] = {}
    for line in lines:
        line.check()
        if twin := found.get(line.key):
            raise api.Refusal(f"The sheet already has a {twin.sort} called {twin.name}.", "name")
        found[line.key] = line
    if len(found) > MOST_LINES:
        raise api.Refusal(f"A sheet holds up to {MOST_LINES} ratings, counters and texts.")
    groups = [line.group for line in found.values()]
    return tuple(sorted(found.values(), key=lambda line: groups.index(line.group)))
