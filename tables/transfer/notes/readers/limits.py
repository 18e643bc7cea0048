"""How much one import reads. docs/limits.md states these."""

from rules.files.faults import BadFile

MEGABYTE = 2**20

MOST_FILES = 50_000
MOST_ZIPS = 100
MOST_ZIP_DEPTH = 3
MOST_RECORDS = 20_000  # notes and rows together
MOST_CELLS = 1_000_000  # in one spreadsheet
MOST_NOTE_MEGABYTES = 2
MOST_SPREADSHEET_MEGABYTES = 20
MOST_TEXT_MEGABYTES = 50

IN_PARTS = "Import it in parts."


def check_totals(records: int, size: int) -> None:
    if records > MOST_RECORDS:
        raise BadFile(f"That is more than {MOST_RECORDS:,} notes and rows. {IN_PARTS}")
    if size > MOST_TEXT_MEGABYTES * MEGABYTE:
        raise BadFile(f"That is more than {MOST_TEXT_MEGABYTES} MB of text. {IN_PARTS}")
