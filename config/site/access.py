"""How every `parley` command finds its site, and takes its turn at it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Literal

import click
import django
from django.core.exceptions import ImproperlyConfigured
from django.db import Error as DatabaseError
from django.db import connections

from config.site import data_directory, locks
from tables.backups.create import BackupError
from tables.sqlite.files import InUse, disk_is_full, is_full, opens_only_alone

# "copy" does not upgrade an older database. A caller that asks to "replace" it takes its own lock.
Purpose = Literal["serve", "use", "copy", "replace"]

data_option = click.option(
    "--data",
    metavar="DIR",
    type=Path,
    callback=lambda context, option, folder: folder.expanduser(),
    envvar="PARLEY_DATA",
    default=data_directory.DEFAULT,
    show_default=True,
    help="The folder for the database and the secret key.",
)


def is_on_postgresql() -> bool:
    return bool(os.environ.get("PARLEY_DATABASE_URL"))


def require_site_in(data: Path) -> None:
    if not (data / data_directory.DATABASE).exists():
        raise click.ClickException(f"There is no site in {data}. Name its folder with --data.")


@contextmanager
def site_in(data: Path, purpose: Purpose = "use", *, existing: bool = False) -> Iterator[None]:
    """Sets Django up for a command."""
    if existing and not is_on_postgresql():
        require_site_in(data)
    os.environ["PARLEY_DATA"] = str(data)
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    with _faults_in_one_line(data):
        if not is_on_postgresql():
            _refuse_root_in_anothers_site(data)
        django.setup()
    with using_site(data, purpose):
        yield


@contextmanager
def using_site(data: Path, purpose: Purpose) -> Iterator[None]:
    """Upgrades the database, and holds the folder's locks."""
    from config.db.upgrade import one_process_at_a_time, upgrade_site
    from tables.transfer.unchecked_parts import check_imported_parts

    on_sqlite = not is_on_postgresql()
    with _faults_in_one_line(data), ExitStack() as held:
        if on_sqlite:
            _refuse_moved_site(data)
        if on_sqlite and purpose == "serve":
            held.enter_context(locks.serving(data))
            if opens_only_alone(data / data_directory.DATABASE):
                raise click.ClickException(disk_is_full(data))
        if purpose in ("serve", "use"):
            upgrade_site()
        if on_sqlite and purpose != "replace":
            held.enter_context(locks.shared(data))
        held.callback(connections.close_all)  # The last to close empties SQLite's log.
        if purpose == "serve":
            with one_process_at_a_time():
                check_imported_parts()
        yield


@contextmanager
def turn_to_launch(data: Path) -> Iterator[None]:
    """Held until the server listens, so that of two launches at once, the second finds it."""
    with _faults_in_one_line(data):
        _refuse_root_in_anothers_site(data)
        with locks.launching(data):
            yield


def _refuse_root_in_anothers_site(data: Path) -> None:
    database = data / data_directory.DATABASE
    if os.name == "posix" and os.geteuid() == 0 and database.exists() and database.stat().st_uid:
        raise click.ClickException(
            f"Run this as the user who owns {database}. The site could not use what root wrote."
        )


def _refuse_moved_site(data: Path) -> None:
    if (marker := data / data_directory.MOVED).exists():
        raise click.ClickException(
            f"The site in {data} has moved to PostgreSQL. Run this with its settings: see "
            f"docs/scaling.md. To go back to SQLite and the day of the move, delete {marker}."
        )


@contextmanager
def _faults_in_one_line(data: Path) -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        raise click.ClickException(str(error)) from error
    except InUse as error:
        raise click.ClickException(
            f"Another Parley is using {data}, so nothing was changed. Stop it first, or choose "
            "another folder with --data."
        ) from error
    except OSError as error:
        advice = "Choose another folder with --data."
        raise click.ClickException(f"Cannot write to {data}: {error.strerror}. {advice}") from error
    except (DatabaseError, ImproperlyConfigured, sqlite3.Error) as error:
        where = "at PARLEY_DATABASE_URL" if is_on_postgresql() else f"in {data}"
        reason = " ".join(str(error).split())
        if not is_on_postgresql() and (is_full(data) or "disk is full" in reason):
            raise click.ClickException(disk_is_full(data)) from error
        raise click.ClickException(f"Cannot use the database {where}: {reason}") from error
