"""Finding free spots on the board, which is ruled in cells that each have room for one card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from math import isqrt
from typing import Annotated

from rules.core.casebook.board.contents import BoardCard, Contents
from rules.engine.annotations import bounded
from rules.engine.parts import Frozen

REACH = 20_000  # pixels from the middle of the board to each edge
CELL_WIDTH, CELL_HEIGHT = 270, 170
CARD_WIDTH, CARD_HEIGHT = 210, 110  # the most that one covers
FIRST_ROWS = {"person": 0, "statement": 1, "clue": 2, "place": 2, "theory": 2}

Cell = tuple[int, int]
Pixels = Annotated[int, bounded(lowest=-2 * REACH, highest=2 * REACH)]


class Spot(Frozen):
    """Where a card's pin is."""

    x: Pixels = 0
    y: Pixels = 0

    def __str__(self) -> str:
        return f"{self.x} {self.y}"

    def plus(self, x: int, y: int) -> "Spot":
        return Spot(min(max(self.x + x, -REACH), REACH), min(max(self.y + y, -REACH), REACH))

    @property
    def cell(self) -> Cell:
        return round(self.x / CELL_WIDTH), round(self.y / CELL_HEIGHT)


class Layout:
    """Cards that are put up one at a time, so that a new one never shifts those before it."""

    def __init__(self, spots: dict[str, Spot] | None = None) -> None:
        self.spots = dict(spots or {})
        self._taken = {cell for spot in self.spots.values() for cell in _covered(spot)}
        # No cell is ever freed, so each search goes on from where the last such one stopped.
        self._untried: dict[tuple[Cell, bool], Iterator[Cell]] = {}

    def put_up(self, card: BoardCard, under: str = "") -> None:
        """Under its speaker or another card, or else in the row for its sort."""
        above = self.spots.get(under or card.hangs_from)
        column, row = above.cell if above else (0, FIRST_ROWS[card.subject.sort] - 1)
        self.put_near(card.subject.id, (column, row + 1))

    def put_near(self, id: str, wish: Cell, *, leftwards: bool = False) -> None:
        """It grows down and to one side, so that the other side stays free."""
        cells = self._untried.setdefault((wish, leftwards), _cells_near(wish, leftwards=leftwards))
        cell = next(cell for cell in cells if cell not in self._taken)
        self._taken.add(cell)
        self.spots[id] = _spot_in(cell)


def _cells_near(wish: Cell, *, leftwards: bool) -> Iterator[Cell]:
    side, radius = -1 if leftwards else 1, 4
    edge = -wish[0] if leftwards else min(0, wish[0])
    while True:
        for across, down in _steps(radius):
            if side * (wish[0] + across) >= edge:
                yield wish[0] + across, wish[1] + down
        radius *= 2


@cache
def _steps(radius: int) -> list[Cell]:
    """Nearest first. Sideways counts for less, as screens are wide."""
    steps = product(range(-radius, radius + 1), range(radius + 1))
    return sorted(steps, key=lambda step: (step[0] ** 2 + 5 * step[1] ** 2, -step[0]))


def _spot_in(cell: Cell) -> Spot:
    """A little off centre, as if by hand."""
    column, row = cell
    x, y = (column + 2 * row) % 3 - 1, (2 * column + row) % 3 - 1
    return Spot().plus(column * CELL_WIDTH + 10 * x, row * CELL_HEIGHT + 10 * y)


def _covered(spot: Spot) -> Iterable[Cell]:
    """The cells in which a card would touch one that is pinned here."""
    x, y = CARD_WIDTH + 10, CARD_HEIGHT + 10
    columns = range((spot.x - x) // CELL_WIDTH + 1, (spot.x + x) // CELL_WIDTH + 1)
    return product(columns, range((spot.y - y) // CELL_HEIGHT + 1, (spot.y + y) // CELL_HEIGHT + 1))


def tidy_spots(board: Contents) -> dict[str, Spot]:
    """People head the board, and each card is under one that it is tied to."""
    cards = {card.subject.id: card for card in board.cards}
    tied = defaultdict[str, list[str]](list)
    for thread in board.threads:
        tied[thread.source.id].append(thread.target.id)
        tied[thread.target.id].append(thread.source.id)
    layout = _people_and_statements(board.cards)

    def hang_from(queue: list[str]) -> None:
        for id in queue:
            for other in tied[id]:
                if other not in layout.spots:
                    layout.put_up(cards[other], under=id)
                    queue.append(other)

    hang_from(sorted(layout.spots, key=lambda id: not cards[id].hangs_from))
    for id in sorted(cards, key=lambda id: not tied[id]):
        if id not in layout.spots:
            layout.put_up(cards[id])
            hang_from([id])
    return layout.spots


def _people_and_statements(cards: tuple[BoardCard, ...]) -> Layout:
    """Each person is over the middle of what they said, with rows left free under that."""
    layout = Layout()
    column, row, widest = 0, 0, max(6, isqrt(2 * len(cards)))
    for person in (card.subject.id for card in cards if card.subject.sort == "person"):
        said = [card for card in cards if card.hangs_from == person]
        width = min(max(len(said), 1), 5)
        if column + width > widest:
            column, row = 0, row + 4
        layout.put_near(person, (column + (width - 1) // 2, row))
        column += width
        for card in said:
            layout.put_up(card)
    return layout
