"""One note or row on its way into a campaign."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules.core.import_notes import NotedTie, Origin
from rules.files.notes.records import Record
from rules.files.notes.sorts import NOTE, SORTS, Sort, name_key

Status = Literal["new", "updated", "unchanged", "skipped"]


class Wanted(NamedTuple):
    value: object
    written: str  # as the notes have it. The field has changed in them only if this has.


@dataclass(eq=False)
class Item:
    record: Record
    key: str  # the same in every preview of these files
    group: str  # its folder, or its table
    guess: str = ""  # a sort's key, if anything says
    becomes: str = ""  # a sort's key, or "scene:" and a kind's
    name: str = ""
    content: str = ""  # a digest of all but its name
    text_to: str = ""  # if the GM chose
    text_goes: str = ""
    origin: Origin | None = None
    may_be_another: bool = False  # only its name says that it is the note that came before
    is_implied: bool = False  # a speaker who has no note or row
    thing: str = ""  # an id
    status: Status = "unchanged"
    values: dict[str, Wanted] = field(default_factory=dict)
    unfit: set[str] = field(default_factory=set)  # fields whose values went to the notes
    stated: set[str] = field(default_factory=set)  # fields of ties that it lists itself
    ties: list[NotedTie] = field(default_factory=list)
    leftovers: list[str] = field(default_factory=list)  # paragraphs for the GM's notes
    remarks: list[str] = field(default_factory=list)

    @property
    def sort(self) -> Sort:
        return SORTS.get(self.becomes.partition(":")[0], NOTE)

    @property
    def scene_kind(self) -> str:
        """The key of the kind of scene that the GM chose for it, if any."""
        return self.becomes.partition(":")[2]

    @property
    def called(self) -> str:
        return name_key(self.name)

    @property
    def where(self) -> str:
        source, row = self.record.source, self.record.row
        return f"{source}, row {row}" if row else source

    def skip(self, reason: str) -> None:
        self.status, self.remarks = "skipped", [reason]
