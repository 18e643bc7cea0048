"""What a running site does by itself: on a thread of its own, and when it stops."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from time import monotonic

import click
from django.conf import settings
from django.db import Error, connection

from config.site import locks
from tables.backups import automatic
from tables.backups.create import site_database
from tables.backups.partial_files import sweep
from tables.backups.staged import staged_backup
from tables.campaigns.lifecycle import clear_deleted
from tables.notices.claims import forget_old
from tables.sqlite.files import uri

logger = logging.getLogger(__name__)

FIRST_AFTER = 60  # seconds, so that everyone has reconnected
THEN_EVERY = 600


class Backups:
    """A server's automatic backups, and whether anything has been stored since the last."""

    def __init__(self, watcher: sqlite3.Connection) -> None:
        self._watcher = watcher
        self._one_at_a_time = threading.Lock()
        self._backed_up = self._version()

    def daily(self) -> None:
        with self._one_at_a_time:
            version = self._version()
            if automatic.back_up_if_due():
                self._backed_up = version

    def after_play(self) -> None:
        with self._one_at_a_time:
            version = self._version()
            if version != self._backed_up and (made := automatic.back_up_after_play()):
                self._backed_up = version
                with suppress(OSError):  # Its terminal may have been closed.
                    click.echo(f"The site is backed up to {made}")

    def _version(self) -> object:
        """It changes whenever another connection commits."""
        try:
            return self._watcher.execute("PRAGMA data_version").fetchone()
        except sqlite3.Error:
            return object()  # Counts as a change, so that a backup is tried and reports the error.


@contextmanager
def site_maintenance() -> Iterator[None]:
    stopping = threading.Event()
    with nullcontext() if settings.CLUSTERED else _sqlite_backups() as backups:
        work = (stopping, backups)
        threading.Thread(
            target=_maintain, args=work, name="parley-maintenance", daemon=True
        ).start()
        try:
            yield
        finally:
            stopping.set()
            automatic.episode_ended.set()  # It wakes the thread.


@contextmanager
def _sqlite_backups() -> Iterator[Backups]:
    sweep(settings.DATA_DIR)
    sweep(settings.BACKUP_DIR)
    address = uri(site_database(), "rw")
    with closing(sqlite3.connect(address, uri=True, check_same_thread=False)) as watcher:
        backups = Backups(watcher)
        yield backups
        # A restore makes its own backup of the site, and will not wait for this one.
        data = settings.DATA_DIR
        if not (locks.restore_is_waiting(data) or staged_backup(data).exists()):
            with suppress(sqlite3.Error):  # On a full disk, the data stays in the write-ahead log.
                watcher.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            backups.after_play()


def _maintain(stopping: threading.Event, backups: Backups | None) -> None:
    due = monotonic() + FIRST_AFTER
    while True:
        ended = automatic.episode_ended.wait(due - monotonic())
        automatic.episode_ended.clear()
        if stopping.is_set():
            return
        if backups and ended:
            backups.after_play()
        if monotonic() >= due:
            due = monotonic() + THEN_EVERY
            if backups:
                backups.daily()
            _clear_deleted()


def _clear_deleted() -> None:
    try:
        clear_deleted()
        forget_old()
    except Error:
        logger.exception("Deleted campaigns and old notices could not be cleared")
    connection.close()
