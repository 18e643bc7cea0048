"""Places, and the ways between them."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Self

from rules.engine.annotations import Name
from rules.engine.parts import Frozen

Route = tuple[str, ...]  # places, from where it starts to where it ends


class Place(Frozen):
    id: str
    name: Name


class Board(Frozen):
    """A value, to be kept inside a rule set's own parts."""

    places: tuple[Place, ...]
    connections: tuple[tuple[str, str], ...]

    @classmethod
    def line(cls, *names: str) -> Self:
        """Its places have the ids "1", "2" and so on."""
        places = tuple(Place(str(number), name) for number, name in enumerate(names, 1))
        return cls(places, tuple(pairwise(place.id for place in places)))

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(place.id for place in self.places)

    def name(self, id: str) -> str:
        return next(place.name for place in self.places if place.id == id)

    def with_places(self, names: tuple[str, ...], new_id: Callable[[], str]) -> Self:
        """Those that it has keep their connections. Each that is cut off joins the one before."""
        ids = {place.name: place.id for place in self.places}
        places = tuple(Place(ids.get(name) or new_id(), name) for name in names)
        kept = {place.id for place in places}
        board = type(self)(places, tuple(c for c in self.connections if kept.issuperset(c)))
        for before, place in pairwise(places):
            if place in board.cut_off():
                board = type(self)(places, (*board.connections, (before.id, place.id)))
        return board

    def neighbours(self, id: str) -> tuple[str, ...]:
        return _neighbours(self)[id]

    def distances(self, start: str) -> Mapping[str, int]:
        """How many connections away each place that can be reached is, nearest first."""
        return _distances(self, start)

    def distance(self, start: str, end: str) -> int:
        return self.distances(start)[end]

    def paths(self, start: str, steps: int) -> list[Route]:
        """Every way to cross up to so many connections without a detour, shortest first."""
        return sorted(self._onward((start,), steps), key=len)

    def cut_off(self) -> tuple[Place, ...]:
        """The places that cannot be reached from the first. A connected board has none."""
        reached = self.distances(self.places[0].id)
        return tuple(place for place in self.places if place.id not in reached)

    def _onward(self, path: Route, steps: int) -> Iterator[Route]:
        for place in self.neighbours(path[-1]) if steps else ():
            if place not in path and set(path[:-1]).isdisjoint(self.neighbours(place)):
                yield (*path, place)
                yield from self._onward((*path, place), steps - 1)


@lru_cache(maxsize=256)
def _neighbours(board: Board) -> Mapping[str, tuple[str, ...]]:
    joined = {frozenset(connection) for connection in board.connections}
    return {
        id: tuple(other for other in board.ids if frozenset((id, other)) in joined)
        for id in board.ids
    }


@lru_cache(maxsize=1024)
def _distances(board: Board, start: str) -> Mapping[str, int]:
    distances, queue = {start: 0}, [start]
    for place in queue:
        for neighbour in board.neighbours(place):
            if neighbour not in distances:
                distances[neighbour] = distances[place] + 1
                queue.append(neighbour)
    return distances
