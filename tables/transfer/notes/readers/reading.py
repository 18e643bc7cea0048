"""The ways in: uploaded files, or a path.

One file that cannot be read is skipped, with the reason. It is a `BadFile` if nothing can be read,
or if all of it together passes a limit.
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

from rules.core.pictures import MOST_MEGABYTES
from rules.files.faults import BadFile, Faults
from rules.files.notes.records import Reading, Record, Skipped
from tables.transfer.notes.readers import formats, limits, notion, obsidian
from tables.transfer.notes.readers.files import File, Files
from tables.transfer.notes.readers.front_matter import split_front_matter
from tables.transfer.notes.readers.links import with_links_rewritten
from tables.transfer.notes.readers.spreadsheets.delimited import delimited_cells, is_tab_separated
from tables.transfer.notes.readers.spreadsheets.rows import table_records
from tables.transfer.notes.readers.spreadsheets.workbooks import is_workbook, workbook_sheets
from tables.transfer.notes.readers.targets import Targets
from tables.transfer.notes.readers.text import decoded
from tables.transfer.progress import Report, tracked

Item = TypeVar("Item", bound=Record | Skipped)

PASTED = "Pasted rows"  # the name that they have as an upload
NOTHING = "There are no notes or spreadsheets in that."


class Notes(NamedTuple):
    reading: Reading
    picture: Callable[[str], bytes]  # by key: a file's bytes, unchecked, while the files are open


@contextmanager
def read_files(uploads: Iterable[tuple[str, IO[bytes]]], report: Report) -> Iterator[Notes]:
    """Each name may have folders in it, as when a browser uploads a folder."""
    with ExitStack() as stack:
        files = Files(stack, report)
        for name, file in uploads:
            files.add_upload(name, file)
        yield _read(files, report)


@contextmanager
def read_path(path: Path, report: Report) -> Iterator[Notes]:
    """A file, a folder or a zip."""
    with ExitStack() as stack:
        files = Files(stack, report)
        files.add_path(path)
        yield _read(files, report)


def _read(files: Files, report: Report) -> Notes:
    documents, pictures, skipped = _sorted_out(files)
    notes = [file for file in documents if file.suffix in formats.NOTES]
    readable = (file for file in notes if file.size <= limits.MOST_NOTE_MEGABYTES * limits.MEGABYTE)
    limits.check_totals(len(notes), sum(file.size for file in readable))

    contents = (_contents(file) for file in documents)
    found = tracked(contents, len(documents), "Reading the notes", report)
    items = _within_limits(item for contents in found for item in contents)
    skipped += (item for item in items if isinstance(item, Skipped))
    records = notion.with_pages_read(item for item in items if isinstance(item, Record))
    if not records:
        faults = Faults()
        for each in skipped:
            faults.add(each.source, each.reason)
        faults.raise_any()
        raise BadFile(NOTHING)

    targets = Targets(records, pictures)
    linked = (with_links_rewritten(record, targets) for record in records)
    records = _within_limits(tracked(linked, len(records), "Following links", report))
    reading = Reading(tuple(records), targets.shown, (*skipped, *targets.skipped))
    return Notes(reading, lambda key: pictures[reading.pictures[key]].read(MOST_MEGABYTES))


def _sorted_out(files: Files) -> tuple[list[File], dict[str, File], list[Skipped]]:
    """The notes and spreadsheets, the pictures by path, and the rest."""
    templates = obsidian.template_folders(
        (path, file.read(1))
        for path, file in files.by_path.items()
        if obsidian.is_settings(path) and file.size <= limits.MEGABYTE
    )
    documents, pictures, skipped = [], {}, list(files.skipped)
    for path, file in sorted(files.by_path.items(), key=lambda item: _as_numbered(item[0])):
        if obsidian.is_settings(path) or notion.is_partial_view(path, files.by_path):
            continue
        if file.suffix in formats.PICTURES:
            pictures[path] = file
        elif file.suffix not in formats.NOTES + formats.SPREADSHEETS and path != PASTED:
            skipped.append(Skipped(path, formats.why_unread(file.suffix)))
        elif reason := obsidian.why_no_note(path, templates):
            skipped.append(Skipped(path, reason))
        else:
            documents.append(file)
    return documents, pictures, skipped


def _as_numbered(path: str) -> tuple[str, str]:
    """Puts "Scene 2" before "Scene 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), path), path


def _contents(file: File) -> list[Record | Skipped]:
    *folders, name = map(notion.without_id, posixpath.splitext(file.path)[0].split("/"))
    try:
        if file.suffix not in formats.NOTES:
            return _spreadsheet(file, (*folders, name)) or [Skipped(file.path, "It is empty.")]
        text = decoded(file.read(limits.MOST_NOTE_MEGABYTES))
        if file.suffix == ".txt" and is_tab_separated(text):
            return table_records(file.path, (*folders, name), delimited_cells(text))
    except BadFile as fault:
        return [Skipped(file.path, str(fault))]
    return _note(file.path, name.strip(), tuple(folders), text)


def _spreadsheet(file: File, folders: tuple[str, ...]) -> list[Record | Skipped]:
    content = file.read(limits.MOST_SPREADSHEET_MEGABYTES)
    if not is_workbook(content):  # Its suffix may say otherwise.
        return table_records(file.path, folders, delimited_cells(decoded(content)))
    return [
        item
        for sheet, cells in workbook_sheets(content).items()
        for item in table_records(f"{file.path} ({sheet})", (*folders, sheet), cells)
    ]


def _note(path: str, name: str, folders: tuple[str, ...], text: str) -> list[Record | Skipped]:
    faults = []
    try:
        properties, text = split_front_matter(text)
    except BadFile as fault:
        properties = ()
        faults.append(Skipped(path, f"Its properties were left in its text: {fault}"))
    text = text.lstrip("\n").rstrip()
    return [Record(path, name, folders=folders, properties=properties, text=text), *faults]


def _within_limits(items: Iterable[Item]) -> list[Item]:
    kept, records, size = [], 0, 0
    for item in items:
        kept.append(item)
        if isinstance(item, Record):
            records += 1
            size += item.size
            limits.check_totals(records, size)
    return kept
