"""The cells of a CSV or TSV file, or of pasted rows."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from rules.files.faults import BadFile
from tables.transfer.notes.readers.limits import MEGABYTE, MOST_SPREADSHEET_MEGABYTES
from tables.transfer.notes.readers.spreadsheets.header_row import header_index
from tables.transfer.notes.readers.spreadsheets.rows import filled_rows

DELIMITERS = "\t;,|"  # The first wins a tie, and serves for a single column.
DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's way to name one
LINE = re.compile(r".*\n|.+")
SAMPLE_ROWS = 50

csv.field_size_limit(MOST_SPREADSHEET_MEGABYTES * MEGABYTE)


def delimited_cells(text: str) -> Iterator[list[str]]:
    if (declared := DECLARED.match(text)) and declared[1] not in '" ':
        return _split(text[declared.end() :], declared[1])
    return _split(text, max(DELIMITERS, key=lambda delimiter: _fit(text, delimiter)))


def is_tab_separated(text: str) -> bool:
    """Excel saves such a table as .txt. A note's tabs are few, or indent its lines."""
    lines = [line.strip() for line in text.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS] if line.strip()]
    return sum("\t" in line for line in lines) > max(len(lines) / 2, 1)


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows this delimiter makes as long as their header, and how long that is."""
    sample: list[list[str]] = []
    with suppress(BadFile):  # The rows before a fault still count.
        sample.extend(islice(filter(any, _split(text[:MEGABYTE], delimiter)), SAMPLE_ROWS))
    if not (rows := filled_rows(sample)):
        return 0, 0
    start = rows[header_index(rows)].number - 1
    header = sample[start]
    # In a single column, a comma and a space are punctuation.
    is_prose = start > 0 and f"{sample[start - 1][0]}\n{f'{delimiter} '.join(header)}" in text
    if len(header) == 1 or is_prose:
        return 0, 0
    return sum(len(cells) == len(header) for cells in sample[start:]), len(header)


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    taken: list[str] = []  # the lines of the row that is being read

    def lines() -> Iterator[str]:
        for line in LINE.finditer(text):
            taken.append(line[0])
            yield line[0]

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        taken.clear()
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            # Quotation marks that pair up within a cell are part of its text: "Red" Jack.
            cells = taken[0].rstrip("\n").split(delimiter)
            if len(taken) > 1 or any(cell.count('"') % 2 for cell in cells):
                line = reader.line_num - len(taken) + 1
                raise BadFile(
                    f"Line {line} opens a quotation mark that does not close at the end of a cell. "
                    "Close it, or remove it."
                ) from error
            yield cells
