"""How places are drawn on a scene's picture: where the GM put them, or else in a fitting order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import TypeVar

from rules.board.graph import Board
from rules.core.scenes.arrangement import Arrangement, Point
from rules.engine.forms.fields import Option
from rules.engine.parts import Frozen
from rules.engine.text.wording import listed
from rules.engine.world import World

ACROSS, DOWN = 4, 3  # the most places that are set side by side, and one above another
T = TypeVar("T")


class Spot(Frozen):
    id: str
    name: str
    at: Point  # in percent: of the picture if it is `placed`, and otherwise of the board's box
    placed: bool
    neighbours: str = ""  # in words, for those who cannot see the lines


class Layout(Frozen):
    """The view that `templates/core/board.html` draws."""

    scene: str
    spots: tuple[Spot, ...]
    connections: tuple[tuple[str, str], ...] = ()

    @property
    def ids(self) -> list[str]:
        return [spot.id for spot in self.spots]


def layout(world: World, scene: str, board: Board) -> Layout:
    """Connected places."""
    placed, spare = Arrangement.of(world, scene).at, _by_distance(board)
    spots = (
        Spot(p.id, p.name, placed.get(p.id, spare[p.id]), p.id in placed, _neighbours(board, p.id))
        for p in board.places
    )
    return Layout(scene, tuple(spots), board.connections)


def pins(world: World, scene: str, places: Sequence[Option]) -> Layout:
    """Places with no connections. Those that are left out leave no gap."""
    placed, spare = Arrangement.of(world, scene).at, _winding([each.value for each in places])
    spots = (
        Spot(p.value, p.label, placed.get(p.value, spare[p.value]), p.value in placed)
        for p in places
    )
    return Layout(scene, tuple(spots))


@lru_cache(maxsize=1024)
def _neighbours(board: Board, id: str) -> str:
    return listed([board.name(other) for other in board.neighbours(id)])


@lru_cache(maxsize=256)
def _by_distance(board: Board) -> Mapping[str, Point]:
    """In columns, by distance from one of its ends, unless that is too wide or too tall."""
    end = max(board.ids, key=lambda id: max(board.distances(id).values()))
    distances = board.distances(end)
    columns = [tuple(ids) for _, ids in groupby(distances, key=distances.__getitem__)]
    if len(columns) > ACROSS or max(map(len, columns)) > DOWN:
        return _winding(list(_walk(board, end, set())))
    return {id: (x, y) for x, ids in _spread(columns) for y, id in _spread(ids)}


def _walk(board: Board, id: str, seen: set[str]) -> Iterator[str]:
    """Every place, each after a neighbour if it can be."""
    seen.add(id)
    yield id
    for neighbour in board.neighbours(id):
        if neighbour not in seen:
            yield from _walk(board, neighbour, seen)


def _winding(ids: Sequence[str]) -> dict[str, Point]:
    """In rows that run left and right by turns, so that each place is beside the one before."""
    if not ids:
        return {}
    across = ceil(len(ids) / ceil(len(ids) / ACROSS))
    rows = [ids[start : start + across] for start in range(0, len(ids), across)]
    return {
        id: (100 - x if number % 2 else x, y)
        for number, (y, row) in enumerate(_spread(rows))
        for x, id in zip(_middles(across), row, strict=False)
    }


def _spread(items: Sequence[T]) -> Iterable[tuple[int, T]]:
    return zip(_middles(len(items)), items, strict=True)


def _middles(count: int) -> list[int]:
    """Of so many equal parts of 100."""
    return [round((number + 0.5) * 100 / count) for number in range(count)]
