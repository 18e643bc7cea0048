"""Finishing, as the server starts, a restore that the admin asked for in the browser."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import click

from config.site import locks
from config.site.access import is_on_postgresql, site_in
from tables.backups.staged import staged_backup
from tables.sqlite.files import InUse
from tables.upkeep.control import server


def finish_staged_restore(data: Path) -> None:
    """Call it before Django is set up, since the settings read the key that a restore replaces."""
    staged = staged_backup(data)
    if is_on_postgresql() or not staged.exists():
        return
    # A second server leaves it to the first, and is refused when it opens the site.
    with suppress(InUse), locks.serving(data):
        try:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
                worker.submit(_restore, data).result()
        except click.ClickException as error:
            server.restore_failure = error.message
        finally:
            staged.unlink(missing_ok=True)  # Or a later start would undo the play in between.
        server.began_with_restore = True
        click.echo(server.restore_failure or "The backup is restored.")


def _restore(data: Path) -> None:
    with site_in(data, "replace"):
        from tables.backups.restore import restore

        restore(staged_backup(data), locks.restoring(data))
