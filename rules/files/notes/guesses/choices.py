"""The guesses that a GM has changed, in this preview and in earlier ones."""

from collections.abc import Container, Mapping

from rules.files.notes.sorts import Sort, digest, heading_key

SKIP = "skip"
TO_NOTES, TO_PLAYERS = "notes", "players"
TEXT_TO = {TO_NOTES: "The GM's notes", TO_PLAYERS: "What players will read"}
MOST_REMEMBERED = 5000


def becomes_key(of: str) -> str:
    """Of a note, a row, a folder or a table."""
    return f"becomes-{of}"


def text_key(of: str) -> str:
    return f"text-{of}"


def column_key(sort: Sort, heading: str) -> str:
    return f"column-{sort.key}-{digest(heading_key(heading))}"


class Choices:
    """A value that is not among its options counts as no choice."""

    def __init__(self, now: Mapping[str, str], earlier: Mapping[str, str]) -> None:
        self._now, self._earlier = now, earlier
        self._kept = dict(earlier)

    def now(self, key: str, options: Container[str]) -> str:
        return self._now[key] if self._now.get(key, "") in options else ""

    def earlier(self, key: str, options: Container[str]) -> str:
        return self._earlier[key] if self._earlier.get(key, "") in options else ""

    def lasting(self, key: str, options: Container[str]) -> str:
        """The choice in this preview or an earlier one. It is remembered for later imports."""
        if chosen := self.now(key, options):
            self.remember(key, chosen)
        return chosen or self.earlier(key, options)

    def remember(self, key: str, value: str) -> None:
        self._kept.pop(key, None)
        if value:
            self._kept[key] = value

    @property
    def remembered(self) -> dict[str, str]:
        return dict(list(self._kept.items())[-MOST_REMEMBERED:])
