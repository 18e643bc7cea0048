"""What cached summaries have read of the world, so that a change makes only those stale."""

from collections.abc import Callable, Hashable

from rules.engine.parts import Changes, Frozen, Part

Shelf = tuple[type[Part], str]  # the parts of one kind that are filed under one name
SummaryCall = tuple[Callable[..., object], tuple[Hashable, ...]]  # a function and its arguments
Read = str | Shelf | SummaryCall  # A `str` is the id of a part.

MOST_CACHED = 100  # summaries, or twice what the pages needed after the cache was last emptied
MOST_WHILE_FILLING = 3000  # until the next commit shows how many they needed


class CachedSummary(Frozen):
    call: SummaryCall  # Its readers all note this one, and not a copy each.
    value: object
    reads: frozenset[Read]  # parts and shelves, even those that it read through another summary

    def holds_despite(self, changes: Changes) -> bool:
        """Whether it is still valid after these changes. One that read a shelf may not be."""
        return self.reads.isdisjoint(changes) and tuple not in map(type, self.reads)


class ReadTracker:
    def __init__(self) -> None:
        self.cached: dict[SummaryCall, CachedSummary] = {}
        self.dropped: dict[Read, CachedSummary] = {}  # by the latest change
        self._limit: int | None = None

    def is_full(self) -> bool:
        """The cache needs a limit, since summaries of ended scenes are never invalidated."""
        return len(self.cached) > (self._limit or MOST_WHILE_FILLING)

    def invalidate(self, changed: set[Read]) -> set[Read]:
        """Drops the summaries that read any of these, and returns both."""
        self._limit = self._limit or max(MOST_CACHED, 2 * len(self.cached))
        if self.is_full():
            stale, self._limit = list(self.cached), None
        else:
            stale = [
                call for call, each in self.cached.items() if not changed.isdisjoint(each.reads)
            ]
        self.dropped = {call: self.cached.pop(call) for call in stale}
        return changed.union(self.dropped)
