"""`parley serve`, and the part of it that `parley launch` shares."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from click.core import ParameterSource

from config.server.run import check_port, run_server
from config.site.access import data_option, site_in
from config.site.addresses import EVERY_INTERFACE, PublicUrl, local_origin
from config.site.staged_restore import finish_staged_restore

THIS_COMPUTER = "127.0.0.1"
ON_NETWORK = "Anyone on this network can open these links. Traffic to them is not encrypted."
NO_NETWORK = "This computer seems to be on no network, so only it can open these links."

public_url_option = click.option(
    "--public-url",
    metavar="URL",
    type=PublicUrl.parse,
    envvar="PARLEY_PUBLIC_URL",
    help="The address that people open, when a proxy or a tunnel leads here.",
)


@click.command()
@click.option(
    "--host", default=THIS_COMPUTER, show_default=True, help="0.0.0.0 lets other computers in."
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@data_option
@public_url_option
@click.option("--demo", is_flag=True, help="Print links to a campaign that is ready to play.")
def serve(host: str, port: int, data: Path, public_url: PublicUrl | None, demo: bool) -> None:
    """Run the site."""
    with prepared_site(host, port, data, public_url, demo=demo) as (free_port, lines):
        run_server(host, free_port, on_ready=lambda: click.echo("\n".join(lines)))


@contextmanager
def prepared_site(
    host: str, port: int, data: Path, public_url: PublicUrl | None, *, demo: bool
) -> Iterator[tuple[int, list[str]]]:
    """Gives the port to listen on, and what to print once the server is up."""
    port = check_port(host, port)
    origin = public_url.origin if public_url else local_origin(host, port)
    prefix = public_url.prefix if public_url else ""
    os.environ["PARLEY_HOST"] = host
    source = click.get_current_context().get_parameter_source("host")
    os.environ["PARLEY_DEFAULT_HOST"] = str(source is not ParameterSource.COMMANDLINE)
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
        yield port, lines
