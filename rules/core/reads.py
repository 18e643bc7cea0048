"""What views and summaries have read of the world, so that a change makes only those stale.

Each part, shelf and summary that is read gets one bit, and a set of them is an int. Every action
checks a hundred such sets, and real ones cost a tenth of its time and of a table's memory.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from rules.core.parts import Part

Shelf = tuple[type[Part], str]
Summary = tuple[Callable[..., object], tuple[Hashable, ...]]  # a function, and its arguments
Reads = int

EVERYTHING: Reads = -1
ROOM_FOR = 600  # bits, or twice what the pages needed when they last started afresh


class Worked(NamedTuple):
    value: object
    bit: Reads
    reads: Reads  # parts and shelves, even if it read them through another summary


class Ledger(dict[str | Shelf, Reads]):
    """The bit of each part (by its id) and of each shelf, and the summaries that are known."""

    def __init__(self) -> None:
        self.known: dict[Summary, Worked] = {}
        self.doubted: dict[Summary, Worked] = {}  # by the last change
        self.in_doubt: Reads = 0  # the bits of those
        self.upheld: Reads = 0
        self.doubted_at: dict[Reads, tuple[Summary, object]] = {}
        self.shelves: Reads = 0
        self._taken: Reads = 0
        self._lapsed: Reads = 0
        self._room: int | None = None

    def __missing__(self, key: str | Shelf) -> Reads:
        self[key] = bit = self._new_bit()
        if not isinstance(key, str):
            self.shelves |= bit
        return bit

    def keep(self, summary: Summary, value: object, reads: Reads) -> Worked:
        old = self.doubted.get(summary)
        self.known[summary] = worked = Worked(value, old.bit if old else self._new_bit(), reads)
        return worked

    def changed(self, keys: Iterable[str | Shelf]) -> Reads:
        """All that is now in doubt. Its readers must deal with that before the next change."""
        self._free_lapsed()
        for key in keys:
            self._lapsed |= self.pop(key, 0)
        stale, known = self._lapsed, self.known
        self.doubted = {key: w for key, w in known.items() if w.reads & stale} if stale else {}
        self.doubted_at = {known.pop(key).bit: (key, w.value) for key, w in self.doubted.items()}
        self.in_doubt, self.upheld = sum(self.doubted_at), 0
        return stale | self.in_doubt

    def is_cluttered(self) -> bool:
        """What was read of a scene that has ended may never change, and so is never freed."""
        taken = self._taken.bit_count()
        self._room = self._room or max(ROOM_FOR, 2 * taken)
        return taken > self._room

    def _new_bit(self) -> Reads:
        bit = ~self._taken & (self._taken + 1)  # the lowest that is free
        self._taken |= bit
        return bit

    def _free_lapsed(self) -> None:
        for key, worked in self.doubted.items():
            if key not in self.known:
                self._lapsed |= worked.bit
        self._taken &= ~self._lapsed
        self.shelves &= ~self._lapsed
        self._lapsed = 0
