"""Reading the files of an exported campaign from its zip, in bounded memory."""

from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from typing import IO, Any
from zipfile import ZipInfo

from rules.core.pictures import MOST_MEGABYTES
from rules.files.faults import BadFile
from tables.transfer.exports.manifest import MANIFEST
from tables.transfer.progress import Report
from tables.transfer.zips import open_zip, unzipping

SIGNATURE = b"PK"
MOST_LINE_BYTES = 2**20


def is_archive(file: IO[bytes]) -> bool:
    file.seek(0)
    start = file.read(len(SIGNATURE))
    file.seek(0)
    return start == SIGNATURE


class Archive:
    """Its names are in lower case, and start from the folder of its manifest, if it has one."""

    def __init__(self, file: IO[bytes]) -> None:
        self._zip = open_zip(file)
        self._members = _by_name(self._zip.infolist())

    @property
    def names(self) -> list[str]:
        return list(self._members)

    def has(self, name: str) -> bool:
        return name in self._members

    def size(self, name: str) -> int:
        if not self.has(name):
            raise BadFile(f"{name}: it is missing from the file.")
        return self._members[name].file_size

    def whole(self, name: str) -> bytes:
        if self.size(name) > MOST_MEGABYTES * 2**20:
            raise BadFile(f"{name}: it is larger than {MOST_MEGABYTES} MB.")
        with unzipping(), self._open(name) as member:
            return b"".join(iter(partial(member.read, MOST_LINE_BYTES), b""))

    def chunks(self, name: str, stage: str, report: Report) -> Iterator[bytes]:
        with unzipping(), self._open(name) as member:
            while chunk := member.read(MOST_LINE_BYTES):
                yield chunk
                report(stage, member.tell() / self.size(name))

    def lines(self, name: str, stage: str, report: Report) -> Iterator[tuple[str, bytes]]:
        """Each line that is not blank, with its place."""
        size, done = self.size(name), 0
        for number, line in enumerate(self._raw_lines(name), 1):
            place = f"{name}, line {number}"
            if len(line) > MOST_LINE_BYTES:
                raise BadFile(f"{place}: it is longer than {MOST_LINE_BYTES // 2**20} MB.")
            if not line.isspace():
                yield place, line
            done += len(line)
            report(stage, done / size)

    def _raw_lines(self, name: str) -> Iterator[bytes]:
        with unzipping(), self._open(name) as member:
            yield from iter(partial(member.readline, MOST_LINE_BYTES + 1), b"")

    def _open(self, name: str) -> IO[bytes]:
        member: Any = self._zip.open(self._members[name])
        return BufferedReader(member)


def _by_name(members: list[ZipInfo]) -> dict[str, ZipInfo]:
    # Some Windows programs write backslashes, and macOS adds a "._" twin of each file.
    named = {member.filename.lower().replace("\\", "/"): member for member in members}
    files = {name: member for name, member in named.items() if "/._" not in f"/{name}"}
    # Someone who unpacks a file and zips it again often takes in its folder.
    tops = [name for name in files if name.rpartition("/")[2] == MANIFEST]
    if len(tops) > 1:
        raise BadFile(f"That zip holds {len(tops)} campaigns. Zip each one by itself.")
    folder = "".join(tops).removesuffix(MANIFEST)
    return {name.removeprefix(folder): m for name, m in files.items() if name.startswith(folder)}
