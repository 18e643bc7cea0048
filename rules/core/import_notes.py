"""Importing a GM's notes in one step, and what a campaign remembers for the next import."""

from collections.abc import Callable
from typing import Literal, Self

from rules.engine.commands import Edit
from rules.engine.forms.fields import Text, Value
from rules.engine.forms.offers import Offer
from rules.engine.parts import Frozen, Part
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import Attached, World

TieKind = Literal["in", "contradicts", "supports"]


class NotedTie(Frozen):
    """It reads from its source: a clue is in a scene, or contradicts a statement."""

    relation: TieKind
    source: str
    target: str


class Origin(Part, tag="origin", kw_only=True):
    """The note or row that something came from. It outlasts the thing, which stays deleted."""

    as_typed = True

    thing: str
    source: str
    row: int
    called: str  # its name in the notes, as names are compared
    content: str  # a digest of the rest
    guess: str
    becomes: str  # the guess, or what the GM chose instead
    text_to: str  # if the GM chose
    # By field, digests of what the notes said and of what the import left in the campaign.
    fields: dict[str, tuple[str, str]]
    ties: tuple[NotedTie, ...]


class ImportChoices(Attached, tag="import-choices"):
    """The guesses that a GM changed in earlier previews."""

    as_typed = True

    made: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default


class ReadNotes(str):
    """The work of an import, which is too slow for a room in which people play.

    No frame or form can make one of these, so only an import's own process runs it.
    """

    __slots__ = ("put_in",)
    put_in: Callable[[Play], None]

    @classmethod
    def of(cls, put_in: Callable[[Play], None]) -> Self:
        notes = cls()
        notes.put_in = put_in
        return notes


class _NotesField(Text):
    def clean(self, sent: Value) -> ReadNotes:
        if not isinstance(sent, ReadNotes):
            raise self.refuse("upload their files, under Export and import.")
        return sent


class ImportNotes(Edit, tag="import-notes"):
    action = "Import notes"
    as_typed = True

    notes: ReadNotes

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, _NotesField("notes", "Notes"))

    def apply(self, play: Play) -> None:
        play.expect_many_changes()
        self.notes.put_in(play)
