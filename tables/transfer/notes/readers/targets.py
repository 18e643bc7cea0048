"""What a link leads to: a note or a picture among the files."""

import hashlib
import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from rules.core.pictures import MOST_MEGABYTES
from rules.engine.text.wording import folded, quoted
from rules.files.faults import BadFile
from rules.files.notes.records import Record, Skipped
from tables.transfer.notes.readers import formats, notion
from tables.transfer.notes.readers.files import File

T = TypeVar("T")

MOST_FOLDERS_IN_LINK = 8
ALIASES = ("alias", "aliases")


class PathIndex(Generic[T]):
    """Finds a file as Obsidian does: beside the note, or else by how its path ends."""

    def __init__(self, by_path: Mapping[str, T]) -> None:
        self._whole = {folded(path): item for path, item in by_path.items()}
        self._endings: dict[str, T] = {}
        for path in sorted(self._whole, key=lambda path: (path.count("/"), path)):
            for ending in _endings(path):
                self._endings.setdefault(ending, self._whole[path])

    def find(self, target: str, source: str) -> T | None:
        target = folded(target).replace("\\", "/")
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(folded(source)), target))
        if beside in self._whole:
            return self._whole[beside]
        return next((self._endings[end] for end in _endings(target) if end in self._endings), None)


def _endings(path: str) -> list[str]:
    parts = path.split("/")[-MOST_FOLDERS_IN_LINK:]
    return ["/".join(parts[start:]) for start in range(len(parts))]


def without_note_suffix(path: str) -> str:
    stem, suffix = posixpath.splitext(path)
    return stem if suffix.lower() in formats.NOTES else path


class Targets:
    """Keeps which pictures were asked for, and what could not be found."""

    def __init__(self, records: Iterable[Record], pictures: Mapping[str, File]) -> None:
        notes = [record for record in records if not record.row]
        self._notes = PathIndex({without_note_suffix(note.source): note.name for note in notes})
        self._by_id = {key: note.name for note in notes if (key := notion.id_of(note.source))}
        self._namesakes = Counter(folded(note.name) for note in notes)
        self._aliases = {folded(alias): note.name for note in notes for alias in _aliases(note)}
        self._files = pictures
        self._pictures = PathIndex(pictures)
        self._keys: dict[str, str] = {}  # by path; empty for one that cannot be read
        self._faults: dict[Skipped, None] = {}

    def note(self, target: str, source: str) -> str:
        """The name of the note at this path or address, if there is one."""
        name = self._by_id.get(notion.id_of(target), "")
        if not name and "://" not in target:
            name = self._notes.find(without_note_suffix(target), source) or ""
        if (count := self._namesakes[folded(name)]) > 1:
            fault = f"{count} notes have this name, and a link cannot tell them apart. Rename one."
            self._faults[Skipped(f"Links to {quoted(name)}", fault)] = None
        return name

    def known_as(self, alias: str) -> str:
        return "" if folded(alias) in self._namesakes else self._aliases.get(folded(alias), "")

    def picture(self, target: str, source: str) -> str:
        """The key of the picture at this path, if there is one."""
        if not (file := self._pictures.find(target, source)):
            fault = f"Its picture {quoted(target)} is not among the files."
            self._faults[Skipped(source, fault)] = None
            return ""
        if file.path not in self._keys:
            try:
                self._keys[file.path] = hashlib.sha256(file.read(MOST_MEGABYTES)).hexdigest()[:32]
            except BadFile as error:
                self._keys[file.path] = ""
                self._faults[Skipped(file.path, str(error))] = None
        return self._keys[file.path]

    @property
    def shown(self) -> dict[str, str]:
        return {key: path for path, key in self._keys.items() if key}

    @property
    def skipped(self) -> list[Skipped]:
        unused = (path for path in self._files if path not in self._keys)
        return [*self._faults, *(Skipped(path, "No note shows this picture.") for path in unused)]


def _aliases(note: Record) -> set[str]:
    """Older vaults list them in one value, with commas."""
    values = [each.value for each in note.properties if folded(each.heading) in ALIASES]
    return {*values, *(alias for value in values for alias in re.split(r", *", value))} - {""}
