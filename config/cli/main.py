"""The `parley` command. Settings are read from the environment, so Django is imported late."""

import os
from functools import partial
from pathlib import Path

import click
from django.conf import settings

from config.cli import transfers
from config.cli.destinations import destination
from config.cli.replay import replay
from config.server.run import check_port, run_server
from config.site import data_directory, locks
from config.site.access import data_option, is_on_postgresql, require_site_in, site_in
from config.site.addresses import EVERY_INTERFACE, PublicUrl, local_origin
from config.site.staged_restore import finish_staged_restore
from tables.backups.create import back_up
from tables.backups.folder import dated

ON_NETWORK = "Anyone on this network can open these links. Traffic to them is not encrypted."
NO_NETWORK = "This computer seems to be on no network, so only it can open these links."


@click.group()
@click.version_option(package_name="parley-vtt")
def parley() -> None:
    """An online table for the parts of a role-playing game that are not fights."""


for command in (replay, *transfers.COMMANDS):
    parley.add_command(command)


@parley.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other computers in."
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@data_option
@click.option(
    "--public-url",
    metavar="URL",
    type=PublicUrl.parse,
    envvar="PARLEY_PUBLIC_URL",
    help="The address that people open, when a proxy or a tunnel leads here.",
)
@click.option("--demo", is_flag=True, help="Print links to a campaign that is ready to play.")
def serve(host: str, port: int, data: Path, public_url: PublicUrl | None, demo: bool) -> None:
    """Run the site."""
    port = check_port(host, port)
    origin = public_url.origin if public_url else local_origin(host, port)
    prefix = public_url.prefix if public_url else ""
    os.environ["PARLEY_HOST"] = host
    os.environ["PARLEY_PUBLIC_URL"] = origin + prefix if public_url else ""
    os.environ["PARLEY_DEMO"] = str(demo)
    on_network = host in EVERY_INTERFACE and not public_url
    os.environ["PARLEY_NETWORK_ORIGIN"] = origin if on_network else ""
    finish_staged_restore(data)
    with site_in(data, "serve"):
        from config.site.startup import prepare_site

        lines = prepare_site(f"{origin}{prefix}/")
        if on_network:
            lines.append(NO_NETWORK if "//localhost:" in origin else ON_NETWORK)
        run_server(host, port, on_ready=lambda: click.echo("\n".join(lines)))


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
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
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
