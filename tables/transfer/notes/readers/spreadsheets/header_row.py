"""Which row of a table holds its headings, going by shape alone."""

import re
from collections.abc import Sequence
from typing import NamedTuple

MOST_TITLE_ROWS = 10
MOST_HEADING_LETTERS = 80
NUMBER_OR_DATE = re.compile(r"[-+\d.,:/ ]+")


class Row(NamedTuple):
    number: int  # from 1
    cells: dict[int, str]  # those that are filled, by column, from 0


def header_index(rows: Sequence[Row]) -> int:
    """`rows` leaves out blank ones."""
    found = 0
    for index, row in enumerate(rows[1 : MOST_TITLE_ROWS + 1], 1):
        if len(row.cells) > len(rows[found].cells):
            if not _is_header_below(rows[found], rows, index):
                break
            found = index
    return found or int(_is_titled_column(rows))


def _is_header_below(title: Row, rows: Sequence[Row], index: int) -> bool:
    """A wider row is either the header under a title, or has cells that lack a heading."""
    row, width = rows[index], len(title.cells)
    if not _could_be_headings(row):
        return False
    is_set_apart = row.number > rows[index - 1].number + 1
    if width > 1 and _could_be_headings(title) and not _is_labelled(title):
        is_wider = len(row.cells) > 2 * width or _names_groups(title, row)
        return index <= 2 and (is_set_apart or is_wider)
    return is_set_apart or index == 1 or any(len(r.cells) > width for r in rows[index + 1 :])


def _names_groups(title: Row, row: Row) -> bool:
    """Its cells were merged, each over a few of the headings in the row below."""
    has_gaps = max(title.cells) - min(title.cells) >= len(title.cells)
    return has_gaps and len(row.cells) >= 2 * len(title.cells)


def _is_titled_column(rows: Sequence[Row]) -> bool:
    """Over a single column, a title stands apart, and is wordier than the heading."""
    if len(rows) < 3 or any(len(row.cells) > 1 for row in rows[:2]):
        return False
    title, heading = (" ".join(row.cells.values()).split() for row in rows[:2])
    return rows[1].number > rows[0].number + 1 and len(title) > len(heading)


def _could_be_headings(row: Row) -> bool:
    cells = row.cells.values()
    return not any(
        len(cell) > MOST_HEADING_LETTERS or "[[" in cell or NUMBER_OR_DATE.fullmatch(cell)
        for cell in cells
    )


def _is_labelled(row: Row) -> bool:
    """Such as "Campaign:", with its name in the next cell."""
    first, *_, last = row.cells.values()
    return first.endswith(":") and not last.endswith(":")
