"""The cells of an Excel or OpenDocument workbook."""

import subprocess
import sys

import msgspec

from rules.files.faults import BadFile
from tables.transfer.notes.readers.limits import MEGABYTE, MOST_CELLS, MOST_TEXT_MEGABYTES
from tables.transfer.notes.readers.spreadsheets import workbook_process

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip; Office's older container
TIME_LIMIT = 20  # seconds
TOO_LARGE = (
    f"It spans more than {MOST_CELLS:,} cells or {MOST_TEXT_MEGABYTES} MB of text. "
    "Delete any stray cells far from the table, or import it in parts."
)
FAULTS = {
    workbook_process.DAMAGED: "It is damaged, or is not a spreadsheet. Save it again.",
    workbook_process.LOCKED: "It has a password. Save a copy without one.",
}


def is_workbook(content: bytes) -> bool:
    return content.startswith(SIGNATURES)


def workbook_sheets(content: bytes) -> dict[str, list[list[str]]]:
    limits = (str(MOST_CELLS), str(MOST_TEXT_MEGABYTES * MEGABYTE))
    command = (sys.executable, "-P", workbook_process.__file__, *limits)
    try:
        done = subprocess.run(  # noqa: S603
            command, input=content, capture_output=True, timeout=TIME_LIMIT, check=True
        )
    except subprocess.CalledProcessError as error:
        raise BadFile(FAULTS.get(error.returncode, TOO_LARGE)) from error
    except subprocess.TimeoutExpired as error:
        raise BadFile(TOO_LARGE) from error
    return msgspec.json.decode(done.stdout, type=dict[str, list[list[str]]])
