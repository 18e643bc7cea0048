"""The `parley` command. Settings are read from the environment, so Django is imported late."""

from functools import partial
from pathlib import Path

import click
from django.conf import settings

from config.cli import transfers
from config.cli.launch import launch
from config.cli.paths import EXISTING_FILE, destination
from config.cli.replay import replay
from config.cli.serve import serve
from config.site import data_directory, locks
from config.site.access import data_option, is_on_postgresql, require_site_in, site_in
from tables.backups.create import back_up
from tables.backups.folder import dated


@click.group()
@click.version_option(package_name="parley-vtt")
def parley() -> None:
    """An online table for the parts of a role-playing game that are not fights."""


for command in (serve, launch, replay, *transfers.COMMANDS):
    parley.add_command(command)


@parley.command()
@click.argument("file", default="")
@data_option
def backup(file: str, data: Path) -> None:
    """Copy the whole site to FILE, or to the backup folder. People can play meanwhile."""
    refuse_postgresql("pg_dump")
    with site_in(data, "copy", existing=True):
        target = destination(file, partial(dated, "manual")) if file else dated("manual")
        click.echo(f"The site is backed up to {back_up(target)}")


@parley.command()
@click.argument("file", type=EXISTING_FILE)
@data_option
def restore(file: Path, data: Path) -> None:
    """Put the backup FILE in the site's place. What was there is kept. People can be playing."""
    refuse_postgresql("pg_restore")
    with site_in(data, "replace"):
        from tables.backups import restore

        if kept := restore.restore(file, locks.restoring(data)):
            click.echo(f"The site that was there is kept as {kept}")
        click.echo(f"{file} is restored to {settings.DATA_DIR}")


@parley.command()
@data_option
def move_to_postgresql(data: Path) -> None:
    """Copy the site in the data folder to the empty database at PARLEY_DATABASE_URL."""
    if not is_on_postgresql():
        raise click.ClickException("Set PARLEY_DATABASE_URL first: see docs/scaling.md.")
    require_site_in(data)
    with site_in(data), locks.alone(data):
        from config.db.sqlite_to_postgres import move_site

        rows = move_site(settings.DATA_DIR)
        data_directory.private_file(data / data_directory.MOVED)
        click.echo(f"The site is in PostgreSQL: {rows:,} rows. The old database stays in {data}.")


def refuse_postgresql(tool: str) -> None:
    if is_on_postgresql():
        raise click.ClickException(f"This site is in PostgreSQL. Use {tool}: see docs/backups.md.")


@parley.command()
@click.argument("username")
@data_option
def reset_password(username: str, data: Path) -> None:
    """Print a link that sets a new password for USERNAME."""
    with site_in(data, existing=True):
        from config.cli.links import reset_link

        click.echo(reset_link(username))


@parley.command()
@data_option
def admin_link(data: Path) -> None:
    """Print a link that creates another admin."""
    with site_in(data, existing=True):
        from config.cli.links import new_admin_link

        click.echo(new_admin_link())
