"""What is read from a GM's files, before anything is decided about it."""

from rules.engine.parts import Frozen


class Property(Frozen):
    """A cell under its heading, or an item of a note's front matter."""

    heading: str  # as it was written
    value: str


class Record(Frozen):
    """One note, or one row of a spreadsheet."""

    source: str  # its file's path, or its table's
    name: str = ""  # a note's. A row's is among its properties.
    row: int = 0  # as the spreadsheet numbers it. A note has none.
    folders: tuple[str, ...] = ()  # outermost first; for a row, its file's and sheet's names too
    properties: tuple[Property, ...] = ()
    text: str = ""  # a note's Markdown

    @property
    def size(self) -> int:
        cells = sum(len(each.heading) + len(each.value) for each in self.properties)
        return len(self.source) + len(self.text) + cells


class Skipped(Frozen):
    source: str
    reason: str


class Reading(Frozen):
    records: tuple[Record, ...]
    pictures: dict[str, str]  # the path of each that a record shows, by the key that it gives
    skipped: tuple[Skipped, ...]
