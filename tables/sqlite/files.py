"""Opening SQLite's files, and locks that work on every system and die with their process."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

LEAST_ROOM = 256 * 1024  # bytes; with less, SQLite may not even start its write-ahead log


class InUse(Exception):
    pass


def uri(file: PurePath, mode: str) -> str:
    r"""`as_uri` would make the server of \\nas\share a host, which SQLite refuses."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path if path.startswith('/') else f'/{path}'}?mode={mode}"


def is_full(folder: Path) -> bool:
    return folder.is_dir() and shutil.disk_usage(folder).free < LEAST_ROOM


def disk_is_full(folder: Path) -> str:
    return f"The disk that holds {folder} is full."


def opens_only_alone(database: Path) -> bool:
    """Whether a full disk leaves no room for the `-shm` file, which connections share.

    One connection can do without it, under `PRAGMA locking_mode=EXCLUSIVE`.
    """
    shared = Path(f"{database}-shm")
    return not (shared.exists() and shared.stat().st_size) and is_full(database.parent)


@contextmanager
def locked(file: Path, *, exclusive: bool = False, patience: float = 0) -> Iterator[None]:
    """SQLite's own lock, on an empty file. Raises `InUse`."""
    with closing(sqlite3.connect(file, timeout=patience)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")  # It must work on a full disk too.
            lock.execute("BEGIN EXCLUSIVE" if exclusive else "BEGIN")
            lock.execute("SELECT * FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse from error
            raise
        yield
