"""What is worked out from the world once, for every seat, and kept until it may have changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from rules.core.parts import Part

Shelf = tuple[type[Part], str]
Summary = tuple[Callable[..., object], tuple[Hashable, ...]]  # a function, and its arguments
Key = str | Shelf | Summary  # something that can be read; a part's key is its id

MOST_SUMMARIES = 200


class Worked(NamedTuple):
    key: Summary  # one copy, for all who note that they read it
    value: object
    reads: frozenset[Key]  # parts and shelves, even if it read them through another summary
    by_id: bool  # it read no shelf


class Summaries:
    def __init__(self) -> None:
        self.known: dict[Summary, Worked] = {}
        self.before: dict[Summary, object] = {}  # the values that the last commit put in doubt
        self._read: set[Key] = set()  # by any of them

    def keep(self, summary: Summary, value: object, reads: set[Key]) -> Worked:
        worked = Worked(summary, value, frozenset(reads), tuple not in map(type, reads))
        self.known[summary] = worked
        self._read |= reads
        return worked

    def forget(self, stale: set[Key]) -> list[Summary]:
        """Drops and returns those that read something stale, or all if there are too many."""
        known = self.known
        if len(known) > MOST_SUMMARIES:
            doubted, self._read = list(known), set()
        elif stale := stale & self._read:
            doubted = [key for key, worked in known.items() if not stale.isdisjoint(worked.reads)]
            self._read -= stale
        else:
            doubted = []
        self.before = {key: known.pop(key).value for key in doubted}
        return doubted
