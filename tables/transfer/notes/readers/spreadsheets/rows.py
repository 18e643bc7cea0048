"""From the cells of a table to a record for each row."""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from rules.engine.text.wording import quoted
from rules.files.faults import BadFile
from rules.files.notes.records import Property, Record, Skipped
from tables.transfer.notes.readers.limits import IN_PARTS, MOST_CELLS, MOST_RECORDS
from tables.transfer.notes.readers.spreadsheets.header_row import Row, header_index
from tables.transfer.notes.readers.text import normalized, tidy_value

RULE = re.compile(r":?[-=]{3,}:?|```\w*")  # a line across the table, or a code fence around it
TOTALS = re.compile(r"(?:totals?|sum):?[-+\d., ]*", re.IGNORECASE)
MOST_ROWS = 2**20  # blank ones included: as many as Excel has
TOO_LARGE = f"It has more than {MOST_RECORDS:,} rows or {MOST_CELLS:,} cells. {IN_PARTS}"


def filled_rows(table: Iterable[list[str]]) -> list[Row]:
    rows: list[Row] = []
    size = 0
    for number, cells in enumerate(table, 1):
        filled = {column: cell for column, cell in enumerate(cells) if cell.strip()}
        size += len(filled)
        if size > MOST_CELLS or len(rows) > MOST_RECORDS or number > MOST_ROWS:
            raise BadFile(TOO_LARGE)
        tidy = {column: tidy_value(normalized(cell)) for column, cell in filled.items()}
        if not all(map(RULE.fullmatch, tidy.values())):
            rows.append(Row(number, tidy))
    return rows


def table_records(
    source: str, folders: tuple[str, ...], table: Iterable[list[str]]
) -> list[Record | Skipped]:
    if not (rows := filled_rows(table)):
        return []
    start = header_index(rows)
    header = rows[start].cells
    # A long table may repeat its headings further down.
    body = [row for row in rows[start + 1 :] if row.cells != header]
    if not body:
        return [Skipped(source, "It needs a row of headings, and at least one row below that.")]
    if len(body) * len(header) > MOST_CELLS:
        raise BadFile(TOO_LARGE)
    skipped = [_skipped(source, row, "is above the headings") for row in rows[:start]]
    if TOTALS.fullmatch(" ".join(body[-1].cells.values())):
        skipped.append(_skipped(source, body.pop(), "holds totals"))
    headings = {column: " ".join(heading.split()) for column, heading in header.items()}
    return skipped + [
        Record(source, row=row.number, folders=folders, properties=_properties(headings, row))
        for row in body
    ]


def _properties(headings: dict[int, str], row: Row) -> tuple[Property, ...]:
    """One for each heading, blank or not, and one for each cell that has none."""
    return tuple(
        Property(headings.get(column) or f"Column {_letters(column)}", row.cells.get(column, ""))
        for column in sorted(headings.keys() | row.cells.keys())
    )


def _letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]


def _skipped(source: str, row: Row, why: str) -> Skipped:
    return Skipped(source, f"Row {row.number} {why}: {quoted(', '.join(row.cells.values()))}.")
