"""Export and import for whoever runs the server: finding what they name, and printing the news."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import click
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Q

from config.cli.links import reset_link
from config.cli.paths import destination
from rules.engine.text.wording import listed
from rules.files.faults import BadFile
from rules.files.notes.plan import Answers
from tables.backups.partial_files import finish, partial_file
from tables.backups.temporary_database import opened_backup
from tables.campaigns.lifecycle import rename
from tables.campaigns.names import comparable
from tables.models import Campaign, Seat, User
from tables.models.campaigns import CAMPAIGN_NAME_LENGTH
from tables.models.users import IS_ACTIVE_ACCOUNT, IS_GUEST
from tables.transfer import adventures
from tables.transfer.exports import manifest
from tables.transfer.exports.writer import pack
from tables.transfer.file_names import file_name
from tables.transfer.imports import import_as_new, import_into
from tables.transfer.notes.imports import import_notes
from tables.transfer.notes.readers.detection import is_notes
from tables.transfer.notes.readers.reading import read_path
from tables.transfer.progress import Report
from tables.transfer.snapshots import Snapshot
from tables.transfer.tasks import Importer, import_from, notes_from

RESTORED = " (restored)"
FIRST_ACCOUNT = "gm"


def export(named: str, to: str, *, adventure: bool, party: bool) -> None:
    campaign = _campaign(named)
    name = file_name(campaign.name, adventures.SUFFIX if adventure else manifest.SUFFIX)
    file = destination(to, lambda folder: folder / name)
    write = partial(adventures.write_adventure, party=party) if adventure else pack
    with (
        _progress("exported") as report,
        _created(file) as opened,
        Snapshot.of(campaign.id) as snapshot,
    ):
        write(snapshot, opened, report)
    whose = "the GM's secrets" if adventure else "every secret, the players' too"
    click.echo(f"{campaign} is exported to {file}. The file holds {whose}.")


def import_path(path: Path, owner: str, into: str | None, *, with_trial: bool) -> None:
    if into is None:
        with _account(owner) as account:
            as_new = partial(import_as_new, owner=account, with_trial=with_trial)
            news = _import(path, as_new, account)
    else:
        campaign = _campaign(into)
        gm = campaign.seats.get(user=campaign.owner)
        news = _import(path, partial(import_into, gm=gm), gm)
    click.echo("\n".join(news))


def _import(path: Path, importer: Importer, to: Seat | User) -> list[str]:
    with _progress("imported") as report:
        if not _holds_notes(path):
            return import_from(path, importer, report).news
        result = notes_from(partial(import_notes, partial(read_path, path), to, Answers()), report)
        if result.refusal:
            raise BadFile(result.refusal)
    lists = ((heading, lines) for heading, lines in result.preview.loose_ends.items() if lines)
    return [*result.news, *("\n  ".join((f"{heading}:", *lines)) for heading, lines in lists)]


def _holds_notes(path: Path) -> bool:
    if path.is_dir():
        return True
    with path.open("rb") as file:
        return is_notes(path.name, file)


def restore_campaign(backup: Path, named: str, owner: str) -> None:
    with TemporaryFile(dir=settings.DATA_DIR) as file:
        with opened_backup(backup) as database, _progress("restored") as report:
            old = _campaign(named, database)
            with Snapshot.of(old.id, database) as snapshot:
                pack(snapshot, file, report)
            # A name or a number alone may have passed to someone else since.
            same = User.objects.filter(pk=old.owner_id, date_joined=old.owner.date_joined).first()
        with _account(owner, same) as account, _progress("restored") as report:
            copy, news = import_as_new(file, account, report, with_trial=False)
    name = copy.name[: CAMPAIGN_NAME_LENGTH - len(RESTORED)] + RESTORED
    rename(copy, name)
    click.echo("\n".join((*news, f"The copy is called {name}.")))


def _campaign(named: str, database: str = DEFAULT_DB_ALIAS) -> Campaign:
    every = Campaign.objects.using(database).filter(deleted=False).select_related("owner")
    found = [each for each in every if comparable(named) in (each.id, comparable(each.name))]
    if len(found) == 1:
        return found[0]
    fault = "Several campaigns have that name" if found else "Name one of these campaigns"
    rows = [f"  {each.id}  {each.name} ({each.owner})" for each in found or every.order_by("name")]
    heading = f"{fault}. An id will do:" if rows else "There is no campaign there."
    raise click.ClickException("\n".join((heading, *rows)))


@contextmanager
def _account(username: str, usual: User | None = None) -> Iterator[User]:
    """On a site that has no account yet, it makes one, which stays if all goes well."""
    if usual and not username:
        yield usual
    elif User.objects.exclude(IS_GUEST).exists():
        accounts = User.objects.filter(IS_ACTIVE_ACCOUNT)
        found = list(accounts.filter(Q(username__iexact=username) if username else Q())[:2])
        if len(found) != 1:
            names = [account.username for account in accounts[:20]]
            raise click.ClickException(f"Name its GM with --owner. Accounts: {listed(names)}.")
        yield found[0]
    else:
        user = _first_account(username or FIRST_ACCOUNT)
        try:
            yield user
        except BaseException:
            if not user.campaigns.exists():
                user.delete()
            raise
        click.echo(f"The account {user} is new. Start Parley, and set its password here:")
        click.echo(reset_link(user.username))


def _first_account(username: str) -> User:
    try:
        User._meta.get_field("username").clean(username, None)
    except ValidationError as error:
        raise click.ClickException(f"--owner: {' '.join(error.messages)}") from error
    return User.objects.create_user(username, password=secrets.token_urlsafe(), invited=True)


@contextmanager
def _created(path: Path) -> Iterator[IO[bytes]]:
    """Readable by this user alone, never over another file, and not left half written."""
    if path.exists():
        raise click.ClickException(f"Cannot write {path}: File exists.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial_file(path.parent) as unfinished:
            with unfinished.open("wb") as file:
                yield file
            finish(unfinished, path)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from error


@contextmanager
def _progress(verb: str) -> Iterator[Report]:
    """One line that counts up on a terminal, and a line for each stage in a log."""
    shown = ""
    is_live = sys.stderr.isatty()

    def report(stage: str, done: float, fault_if_late: str = "") -> None:
        nonlocal shown
        if (line := f"{stage}: {done:.0%}" if is_live else stage) != shown:
            shown = line
            click.echo(f"\r{line:<50}" if is_live else line, nl=not is_live, err=True)

    try:
        yield report
    except BadFile as faults:
        raise click.ClickException(f"Nothing was {verb}.\n{faults}") from faults
    finally:
        if is_live and shown:
            click.echo(f"\r{'':<50}\r", nl=False, err=True)
