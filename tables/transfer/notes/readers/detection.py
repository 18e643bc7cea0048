"""Telling notes from an adventure or an exported campaign."""

import posixpath
import re
from typing import IO

from rules.files.faults import BadFile
from tables.transfer import adventures
from tables.transfer.exports import manifest
from tables.transfer.exports.archives import Archive, is_archive
from tables.transfer.notes.readers import formats

DOCUMENTS = formats.NOTES + formats.SPREADSHEETS
OWN_FILES = (manifest.SUFFIX, adventures.SUFFIX)
COVER_NOTE = re.compile(r"read ?me|licen[cs]e|credits|changelog")


def is_notes(name: str, file: IO[bytes]) -> bool:
    """Also true of a format that people keep notes in and Parley cannot read, to explain that."""
    name = name.lower()
    if name.removesuffix(".txt").endswith(OWN_FILES):  # Notepad adds its own suffix.
        return False
    if name.endswith((*DOCUMENTS, *formats.ADVICE)):
        return True
    if not is_archive(file):
        return False
    try:
        archive = Archive(file)
    except BadFile:
        return False  # It is refused in the same words, whatever it holds.
    finally:
        file.seek(0)
    if archive.has(manifest.MANIFEST) and archive.has(manifest.PARTS):
        return False
    names = [posixpath.basename(path) for path in archive.names if not formats.is_hidden(path)]
    if any(name.endswith(OWN_FILES) for name in names):
        return any(n.endswith(DOCUMENTS) and not COVER_NOTE.match(n) for n in names)
    return any(name.endswith((*DOCUMENTS, *formats.ADVICE, formats.ZIP)) for name in names)
