"""Panels are pages within the table: the GM's dashboard, the journal, a rule set's libraries."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.engine.commands import GM
from rules.engine.parts import Frozen, Part
from rules.engine.seats import Role, Viewer
from rules.engine.text.inline_notes import source_of
from rules.engine.text.search import searchable
from rules.engine.world import World

T = TypeVar("T")
U = TypeVar("U")
PER_PAGE = 30


class Page(Frozen, Generic[T]):
    items: tuple[T, ...]
    number: int
    last: int

    def map(self, view: Callable[[T], U]) -> "Page[U]":
        return Page(tuple(map(view, self.items)), self.number, self.last)


class Query(Frozen):
    about: str = ""
    text: str = ""
    page: int = 1
    in_notes: bool = False  # whether the GM's inline notes are searched too

    def matches(self, *texts: str) -> bool:
        searched = map(source_of, texts) if self.in_notes else texts
        return not self.text or searchable(self.text.strip()) in searchable(" ".join(searched))

    def page_of(self, items: Sequence[T]) -> Page[T]:
        last = max(-(-len(items) // PER_PAGE), 1)
        number = min(max(self.page, 1), last)
        return Page(tuple(items[(number - 1) * PER_PAGE : number * PER_PAGE]), number, last)


@dataclass(frozen=True)
class Panel:
    """Its template is `panels/<key>.html`. The key `<kind>-prepare` is for preparing a scene."""

    key: str
    title: str
    view: Callable[[World, Viewer, Query], Frozen]  # may raise a Refusal
    roles: frozenset[Role] = GM
    listed: bool = True  # whether it has a tab. If so, it is opened with no `about`.
    shows: tuple[type[Part], ...] = ()  # a new part of these kinds opens in it, as its `about`
