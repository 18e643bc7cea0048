"""What an import would do, or has done, for the GM to read."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.parts import Frozen
from rules.engine.text.wording import counted, listed
from rules.files.notes.guesses.columns import Column
from rules.files.notes.items import Status
from rules.files.notes.records import Skipped
from rules.files.notes.sorts import SORTS


class Difference(Frozen):
    label: str
    reason: str
    now: str
    new: str


class Question(Frozen):
    """Its token covers all that it shows, so an answer holds for nothing that has changed since."""

    token: str
    name: str
    where: str
    differences: tuple[Difference, ...]
    is_agreed: bool


class Guess(Frozen):
    """Something that the GM can change: a form's field."""

    key: str
    value: str
    is_chosen: bool  # in this preview


class Row(Frozen):
    name: str
    where: str
    sort: str
    status: Status
    becomes: Guess | None
    text: Guess | None
    details: str
    remarks: tuple[str, ...]


class Group(Frozen):
    """A folder, or a table."""

    name: str
    becomes: Guess
    text: Guess | None
    rows: tuple[Row, ...]

    @property
    def summary(self) -> str:
        return _tally([row for row in self.rows if row.status != "skipped"]) or "skipped"


class Preview(Frozen):
    groups: tuple[Group, ...]
    options: dict[str, str]  # what something can become
    text_options: dict[str, str]  # where its text can go
    columns: tuple[Column, ...]
    questions: tuple[Question, ...]
    unread: tuple[Skipped, ...]
    turned_on: str  # a sentence, if the notes name kinds of a rule set that was off

    @property
    def rows(self) -> list[Row]:
        return [row for group in self.groups for row in group.rows]

    def tally(self, status: Status) -> str:
        return _tally([row for row in self.rows if row.status == status])

    @property
    def skipped(self) -> list[str]:
        rows = (f"{r.where}: {r.remarks[0]}" for r in self.rows if r.status == "skipped")
        return [*(f"{each.source}: {each.reason}" for each in self.unread), *rows]

    @property
    def remarks(self) -> list[str]:
        rows = (row for row in self.rows if row.status != "skipped")
        return [f"{row.where}: {remark}" for row in rows for remark in row.remarks]

    @property
    def declined(self) -> list[str]:
        return [
            f"{question.where}: {each.label}. {each.reason}"
            for question in self.questions
            for each in question.differences
            if not question.is_agreed
        ]

    @property
    def loose_ends(self) -> dict[str, list[str]]:
        """What to tell the GM after the import, under its headings."""
        return {
            "Skipped": self.skipped,
            "Left as it is in Parley": self.declined,
            "Worth a look": self.remarks,
        }

    def summary(self) -> Iterator[str]:
        statuses: tuple[Status, ...] = ("new", "updated", "unchanged")
        for status in statuses:
            if tally := self.tally(status):
                yield f"{status.capitalize()}: {tally}."
        if self.turned_on:
            yield self.turned_on


def _tally(rows: list[Row]) -> str:
    numbers = Counter(row.sort for row in rows)
    return listed([counted(numbers[key], sort.noun) for key, sort in SORTS.items() if numbers[key]])
