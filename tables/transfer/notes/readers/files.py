"""Uploads, folders and zips, as one flat list of files."""

import os
import posixpath
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

from django.conf import settings

from rules.files.faults import BadFile
from rules.files.notes.records import Skipped
from tables.transfer.notes.readers import formats, obsidian
from tables.transfer.notes.readers.limits import (
    IN_PARTS,
    MEGABYTE,
    MOST_FILES,
    MOST_ZIP_DEPTH,
    MOST_ZIPS,
)
from tables.transfer.notes.readers.text import decoded, normalized
from tables.transfer.progress import Report
from tables.transfer.zips import check_unpacked_size, open_zip, unzipping

UTF8_NAME = 0x800  # a flag of a zip's member
# macOS writes UTF-8 without the flag, and Windows its DOS code page.
NAME_ENCODINGS = ("utf_8", "cp850")
NOTION_WRAPPER = re.compile(r"Export(Block)?-[0-9a-f-]{36}(-Part-\d+)?")
IS_LINK = "It is a symbolic link, which Parley does not follow."


class File(NamedTuple):
    path: str
    size: int
    chunks: Callable[[], Iterator[bytes]]

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.path)[1].lower()

    def read(self, most_megabytes: int) -> bytes:
        if self.size > most_megabytes * MEGABYTE:
            raise BadFile(f"It is larger than {most_megabytes} MB.")
        return b"".join(self.chunks())


class Files:
    """Gathers them without reading any but zips. Those stay open until `stack` is closed."""

    def __init__(self, stack: ExitStack, report: Report) -> None:
        self.by_path: dict[str, File] = {}
        self.skipped: list[Skipped] = []
        self._stack, self._report = stack, report
        self._seen = self._zips = self._unpacked = 0

    def add_upload(self, name: str, file: IO[bytes]) -> None:
        self._add(File(clean_path(name), file.seek(0, os.SEEK_END), partial(_chunks, file)))

    def add_path(self, path: Path) -> None:
        """A folder's own name is kept, as a browser keeps it: it may be "NPCs"."""
        name = Path(os.path.abspath(path)).name.lstrip(".")  # noqa: PTH100 - follows no link
        waiting = [(name, path.resolve())]
        while waiting:
            name, path = waiting.pop()
            try:
                waiting += self._visit(name, path)
            except OSError as error:
                self.skipped.append(Skipped(clean_path(name), _unopened(error)))

    def _visit(self, name: str, path: Path) -> list[tuple[str, Path]]:
        """Adds a file, or returns what is in a folder."""
        status = path.lstat()
        if stat.S_ISREG(status.st_mode):
            self._add(File(clean_path(name), status.st_size, partial(_disk_chunks, path)))
            return []
        if formats.is_hidden(name) and not obsidian.leads_to_settings(name):
            return []
        self._count()
        if stat.S_ISDIR(status.st_mode):
            inside = sorted(path.iterdir(), reverse=True)
            return [(f"{name}/{entry.name}", entry) for entry in inside]
        reason = IS_LINK if stat.S_ISLNK(status.st_mode) else formats.why_unread("")
        self.skipped.append(Skipped(clean_path(name), reason))
        return []

    def _count(self) -> None:
        self._seen += 1
        if self._seen > MOST_FILES:
            raise BadFile(f"That is more than {MOST_FILES:,} files. {IN_PARTS}")

    def _add(self, file: File, depth: int = 0) -> None:
        if formats.is_hidden(file.path) and not obsidian.is_settings(file.path):
            return
        self._count()
        if file.suffix == formats.ZIP:
            self._add_zip(file, depth + 1)
        elif self.by_path.setdefault(file.path, file) is not file:
            self.skipped.append(Skipped(file.path, "Another file has the same name and folder."))

    def _add_zip(self, file: File, depth: int) -> None:
        self._zips += 1
        if self._zips > MOST_ZIPS:
            raise BadFile(f"That is more than {MOST_ZIPS} zips. {IN_PARTS}")
        try:
            archive = self._open(file, depth)
            members = {member: member_path(member) for member in archive.infolist()}
        except BadFile as fault:
            self.skipped.append(Skipped(file.path, str(fault)))
            return
        self._unpacked += sum(member.file_size for member in members)
        check_unpacked_size(self._unpacked)
        for member, name in members.items():
            path = posixpath.join(posixpath.dirname(file.path), name)
            if stat.S_ISLNK(member.external_attr >> 16):
                self.skipped.append(Skipped(path, IS_LINK))
            elif not member.filename.endswith(("/", "\\")):
                chunks = partial(_member_chunks, archive, member)
                self._add(File(path, member.file_size, chunks), depth)

    def _open(self, file: File, depth: int) -> ZipFile:
        if depth > MOST_ZIP_DEPTH:
            raise BadFile(f"It is inside {MOST_ZIP_DEPTH} other zips. Unzip it first.")
        check_unpacked_size(file.size)
        # A zip is read out of order, which one inside another does not allow.
        copy = self._stack.enter_context(TemporaryFile(dir=settings.DATA_DIR))  # noqa: SIM115
        for chunk in file.chunks():
            copy.write(chunk)
            self._report("Unzipping", copy.tell() / max(file.size, copy.tell()))
        return open_zip(copy)


def clean_path(name: str) -> str:
    """Relative, with forward slashes, and the same for each export of the same notes."""
    storable = re.sub("[\0\ud800-\udfff]", "\ufffd", name)
    parts = re.split(r"[/\\]", normalized(storable))
    return "/".join(p for p in parts if p.strip(".") and not NOTION_WRAPPER.fullmatch(p))


def member_path(member: ZipInfo) -> str:
    if member.flag_bits & UTF8_NAME or member.filename.isascii():
        return clean_path(member.filename)
    return clean_path(decoded(member.orig_filename.encode("cp437"), NAME_ENCODINGS))


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    yield from iter(partial(file.read, MEGABYTE), b"")


def _disk_chunks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            yield from _chunks(file)
    except OSError as error:
        raise BadFile(_unopened(error)) from error


def _member_chunks(archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
    with unzipping(), archive.open(member) as file:
        yield from _chunks(file)


def _unopened(error: OSError) -> str:
    return f"It cannot be opened: {error.strerror}."
