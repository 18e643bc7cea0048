"""A draft of the world that stays quick with thousands of changes."""

from collections import defaultdict

from rules.engine.play import Chance, Play
from rules.engine.read_tracker import Shelf
from rules.engine.seats import Seat
from rules.engine.world import P, World, in_order, shelves_of


class BulkPlay(Play):
    """An ordinary `filed` looks through every change, which is quickest for a move's few."""

    def __init__(self, base: World, seat: Seat, chance: Chance) -> None:
        super().__init__(base, seat, chance, confirmed=False)
        self._ever_on: defaultdict[Shelf, set[str]] = defaultdict(set)

    def put(self, part: P) -> P:
        for shelf in shelves_of(part):
            self._ever_on[shelf].add(part.id)
        return super().put(part)

    def filed(self, kind: type[P], under: str = "") -> tuple[P, ...]:
        ids = self._ever_on[kind, under].union(part.id for part in self.base.filed(kind, under))
        parts = filter(None, (self.find(kind, id) for id in ids))
        return tuple(sorted((p for p in parts if (kind, under) in shelves_of(p)), key=in_order))
