"""Opening a zip file that may be anything, in bounded memory."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.conf import settings

from rules.files.faults import BadFile

MOST_INDEX_BYTES = 2**22  # room for some 50,000 pictures
OVERFULL = 1.1  # A campaign is found to be full only once it is past its limit.
DAMAGED = "That file is damaged, or was cut short. Copy or export it again."


class _SmallReads:
    """Limits the size of one read, since `ZipFile` loads a zip's whole index at once."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if size > MOST_INDEX_BYTES:
            raise BadFile("That archive holds too many files to import.")
        return self._file.read(size)


@contextmanager
def unzipping() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
        raise BadFile(DAMAGED) from error


def open_zip(file: IO[bytes]) -> ZipFile:
    """Read its members in pieces smaller than `MOST_INDEX_BYTES`."""
    with unzipping():
        archive = ZipFile(cast("IO[bytes]", _SmallReads(file)))
    members = archive.infolist()
    # Reading stops at a member's declared size, so a false one gains nothing.
    check_unpacked_size(sum(member.file_size for member in members))
    if any(m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or m.flag_bits & 1 for m in members):
        raise BadFile("That archive has a password or an unusual compression. Zip it plainly.")
    return archive


def check_unpacked_size(size: int) -> None:
    if size > settings.CAMPAIGN_MEGABYTES * 2**20 * OVERFULL:
        limit = f"{settings.CAMPAIGN_MEGABYTES} MB"
        raise BadFile(f"Unpacked, that file is larger than the {limit} that a campaign may be.")
