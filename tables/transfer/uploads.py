"""What the import form sends: files, a folder or pasted rows, and the answers to a preview.

The page sends it all again with each press, so the site keeps nothing between a preview and its
import. A folder has more files than a form may, so they come end to end as one, with a listing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

from django.core.files.base import ContentFile
from django.http import HttpRequest
from msgspec import DecodeError, Meta, json

from rules.files.faults import BadFile
from rules.files.notes.plan import Answers
from tables.transfer.notes.readers import formats, obsidian
from tables.transfer.notes.readers.detection import DOCUMENTS, is_notes
from tables.transfer.notes.readers.limits import IN_PARTS, MEGABYTE, MOST_FILES
from tables.transfer.notes.readers.reading import PASTED, Notes, read_files
from tables.transfer.progress import Report

T = TypeVar("T")
Listing = list[tuple[str, Annotated[int, Meta(ge=0)]]]  # each file's path and size

# Of a folder's other files, the page sends only the names.
READ_ENDINGS = (*DOCUMENTS, *formats.PICTURES, formats.ZIP, *obsidian.SETTINGS)
MOST_JSON_BYTES = 10 * MEGABYTE
NOTHING_CHOSEN = "Choose a file or a folder first, or paste some rows."
GARBLED = "That did not arrive whole. Reload the page, and try again."


class Upload(NamedTuple):
    path: Path
    listing: Listing

    @property
    def is_notes(self) -> bool:
        (name, _), *others = self.listing
        if others or name == PASTED or "/" in name:
            return True
        with self.path.open("rb") as file:
            return is_notes(name, file)

    @contextmanager
    def read(self, report: Report) -> Iterator[Notes]:
        with self.path.open("rb") as file:
            files = ((name, BytesIO(file.read(size))) for name, size in self.listing)
            with read_files(files, report) as notes:
                yield notes


def saved_upload(request: HttpRequest, path: Path) -> Upload:
    files = request.FILES.getlist("file")
    if (listing := _json(request, "listing", Listing)) is None:
        listing = [(file.name or "", file.size or 0) for file in files]
    if len(listing) > MOST_FILES:
        raise BadFile(f"That is more than {MOST_FILES:,} files. {IN_PARTS}")
    if sum(size for _, size in listing) != sum(file.size or 0 for file in files):
        raise BadFile(GARBLED)
    rows = ContentFile(b"")
    if (pasted := request.POST.get("rows", "")).strip():
        rows = ContentFile(pasted.encode("utf_8_sig", "replace"))
        listing.append((PASTED, rows.size))
    if not listing:
        raise BadFile(NOTHING_CHOSEN)
    with path.open("wb") as saved:
        saved.writelines(chunk for file in (*files, rows) for chunk in file.chunks())
    return Upload(path, listing)


def sent_answers(request: HttpRequest) -> Answers:
    return _json(request, "answers", Answers) or Answers(shown=frozenset())


def _json(request: HttpRequest, name: str, kind: type[T]) -> T | None:
    if not (file := request.FILES.get(name)):
        return None
    try:
        return json.decode(file.read(MOST_JSON_BYTES), type=kind)
    except (DecodeError, UnicodeError) as error:
        raise BadFile(GARBLED) from error
