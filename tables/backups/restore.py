"""Putting a backup in the site's place."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from django.conf import settings

from tables.backups.create import KEY_TABLE, BackupError, back_up, copied, site_database
from tables.backups.folder import dated
from tables.backups.staged import staged_backup
from tables.backups.temporary_database import check_release

SIDE_FILES = ("-wal", "-shm")


def restore(backup: Path, alone: AbstractContextManager[None]) -> Path | None:
    """Returns where the site that was there is kept, if there was one.

    The backup is copied and checked first. Only then is everyone else shut out, by `alone`.
    """
    database = site_database()
    with ExitStack() as last:
        try:
            with copied(backup, database) as copy:
                check_release(copy, backup)
                key = _take_key(copy)
                last.enter_context(alone)
                last.enter_context(_replacing_key(key))
                kept = _set_aside(database) if database.stat().st_size else None
                for suffix in SIDE_FILES:  # SQLite would replay the old log onto the new site.
                    Path(f"{database}{suffix}").unlink(missing_ok=True)
        except sqlite3.Error as error:
            raise BackupError(f"Cannot restore {backup}: {error}. Nothing was changed.") from error
    staged_backup(settings.DATA_DIR).unlink(missing_ok=True)  # The later restore wins.
    return kept


def stage(backup: Path, name: str) -> None:
    """Checks the backup, and leaves a copy for the next start. Errors call it by `name`."""
    try:
        with copied(backup, staged_backup(settings.DATA_DIR)) as copy:
            check_release(copy, Path(name))
    except sqlite3.Error as error:
        raise BackupError(f"{name} is damaged, or is no backup. Nothing was changed.") from error


def _take_key(copy: sqlite3.Connection) -> str:
    if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [KEY_TABLE]).fetchone():
        return ""
    [(key,)] = copy.execute(f"SELECT key FROM {KEY_TABLE}")  # noqa: S608 - our own name
    copy.execute(f"DROP TABLE {KEY_TABLE}")
    return str(key)


@contextmanager
def _replacing_key(key: str) -> Iterator[None]:
    """It is written beforehand, so a full disk cannot part the database from its key."""
    if not (key and settings.SECRET_KEY_FILE):
        yield
        return
    waiting = settings.SECRET_KEY_FILE.with_suffix(".partial")
    try:
        waiting.touch(mode=0o600)
        waiting.write_text(key)
        yield
        waiting.replace(settings.SECRET_KEY_FILE)
    finally:
        waiting.unlink(missing_ok=True)


def _set_aside(database: Path) -> Path:
    try:
        kept = back_up(dated("before-restore"))
    except BackupError as error:
        # SQLite reports damage with the base class, and a full disk with a subclass.
        if type(error.__cause__) is not sqlite3.DatabaseError:
            raise
        return _move_damaged(database)
    with closing(sqlite3.connect(database)) as old:  # A crash from here on leaves it whole.
        old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return kept


def _move_damaged(database: Path) -> Path:
    damaged = dated("damaged", database.parent)
    for suffix in ("", *SIDE_FILES):
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{damaged}{suffix}")
    return damaged
