"""The field that each heading fills. Columns and front matter are treated alike."""

from collections import Counter

from rules.engine.parts import Frozen
from rules.files.notes.guesses.choices import SKIP, Choices, column_key
from rules.files.notes.guesses.guesser import Guesser
from rules.files.notes.sorts import NPC, Sort, heading_key

MOST_SHOWN = 300
USE = "use"


class Column(Frozen):
    key: str
    sort: str  # its noun
    heading: str
    example: str
    options: dict[str, str]
    field: str
    is_chosen: bool  # in this preview


class Columns:
    def __init__(self, guesser: Guesser, choices: Choices) -> None:
        self._guesser, self._choices = guesser, choices
        self._found: dict[tuple[str, str], Column] = {}
        self._uses: Counter[tuple[str, str]] = Counter()
        self._options: dict[str, dict[str, str]] = {}

    def field(self, sort: Sort, heading: str, example: str = "", usual: str = "notes") -> str:
        """A heading is shown in the preview once it has an example."""
        if sort.key not in self._options:
            fields = {field: sort.field_label(field) for field in sort.fields}
            ratings = self._guesser.ratings.labels if sort is NPC else {}
            self._options[sort.key] = fields | {SKIP: "Leave it out"} | ratings
        guess = self._guesser.field(sort, heading) or usual
        return self._chosen(sort, heading, example, self._options[sort.key], guess)

    def uses(self, sort: Sort, what: str, purpose: str, example: str) -> bool:
        """For something in a note's text, such as its first picture, which has no heading."""
        options = {USE: purpose, SKIP: "Only part of the text"}
        return self._chosen(sort, what, example, options, USE) == USE

    @property
    def shown(self) -> tuple[Column, ...]:
        common = {key for key, _ in self._uses.most_common(MOST_SHOWN)}
        return tuple(column for key, column in self._found.items() if key in common)

    def _chosen(
        self, sort: Sort, heading: str, example: str, options: dict[str, str], guess: str
    ) -> str:
        place = (sort.key, heading_key(heading))
        if not (column := self._found.get(place)):
            key = column_key(sort, heading)
            field = self._choices.lasting(key, options) or guess
            is_chosen = bool(self._choices.now(key, options))
            column = Column(key, sort.noun, heading, example, options, field, is_chosen)
        if example:
            self._found[place] = column
            self._uses[place] += 1
        return column.field
