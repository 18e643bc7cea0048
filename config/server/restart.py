"""How a running site is restored: the server stops as it would for SIGTERM, and starts again.

So nothing that it held in memory outlives the database that it came from. The admin's Stop
is the same stop, with no start after it.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click
from django.conf import settings
from twisted.internet import reactor
from twisted.internet.error import ReactorNotRunning
from twisted.internet.task import LoopingCall

from config.site.locks import restore_is_waiting
from tables.backups.staged import staged_backup
from tables.upkeep import control

LOOK_EVERY = 0.5  # seconds


@contextmanager
def restarting_for_restores(port: int) -> Iterator[None]:
    """Run the server inside this, once Django is set up."""
    server: Any = reactor
    interrupted = False
    can_restart = os.name == "posix"  # Windows cannot start a process over.

    def look() -> None:
        nonlocal interrupted
        # A server that is already stopping stays stopped, and a faulty disk is reported elsewhere.
        with suppress(ReactorNotRunning, OSError, sqlite3.Error):
            if control.server.stop_is_due():
                server.stop()
                interrupted = can_restart and staged_backup(settings.DATA_DIR).exists()
            elif can_restart and restore_is_waiting(settings.DATA_DIR):
                server.stop()
                interrupted = True

    if not settings.CLUSTERED:
        control.server.can_stop, control.server.can_restart = True, can_restart
        LoopingCall(look).start(LOOK_EVERY, now=False)
    yield
    if interrupted:
        click.echo("A backup is being restored. Parley starts again when that is done.")
        # This ends every thread as it drops the lock, so none can write after the restore begins.
        command = [sys.executable, *sys.orig_argv[1:], "--port", str(port)]
        os.execv(sys.executable, command)  # noqa: S606 - the command that started us
