"""`parley launch`, which is all that the launchers run once Parley is installed."""

import os
import webbrowser
from contextlib import ExitStack
from pathlib import Path
from threading import Thread

import click
from django.db import connection

from config.cli.serve import THIS_COMPUTER, prepared_site, public_url_option
from config.server.run import PortInUse, check_port, run_server
from config.site import locks
from config.site.access import data_option, site_in, turn_to_launch
from config.site.addresses import PublicUrl

KEEP_OPEN = "Keep this window open while you play. Closing it stops Parley."
BY_HAND = "If no page opens, open this in your browser: {}"
PORT_TAKEN = (
    "Another program is using port {}, which Parley needs. Close that program, or restart the "
    "computer, and try again. To use another port, see docs/getting-started.md."
)


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), envvar="PARLEY_PORT", default=8000, show_default=True
)
@data_option
@public_url_option
def launch(port: int, data: Path, public_url: PublicUrl | None) -> None:
    """Open the site in a browser, and run it unless it is running."""
    with ExitStack() as turn:
        turn.enter_context(turn_to_launch(data))
        if _is_running(data, port):
            _open_running_site(data, turn)
            return
        try:
            _run_and_open(port, data, public_url, turn)
        except PortInUse as error:
            raise click.ClickException(PORT_TAKEN.format(port)) from error


def _is_running(data: Path, port: int) -> bool:
    try:
        check_port(THIS_COMPUTER, port)
    except PortInUse:
        return locks.is_served(data, patience=0)
    # One that has just been closed holds the folder until it has made its backup.
    return locks.is_served(data, patience=locks.LONGEST_STOP)


def _open_running_site(data: Path, turn: ExitStack) -> None:
    with site_in(data, "copy"):  # It may be an older Parley, whose database must stay as it is.
        from config.cli.first_page import first_page

        address, for_browser = first_page()
    turn.close()
    click.echo(f"Parley is running already.\n{BY_HAND.format(address)}")
    webbrowser.open(for_browser)


def _run_and_open(port: int, data: Path, public_url: PublicUrl | None, turn: ExitStack) -> None:
    # After a restore, this same process starts over, and its page is open already.
    is_restart = os.environ.get("PARLEY_LAUNCHED") == str(os.getpid())
    os.environ["PARLEY_LAUNCHED"] = str(os.getpid())
    with prepared_site(THIS_COMPUTER, port, data, public_url, demo=True) as (free_port, lines):
        from config.cli.first_page import first_page, remove_forwarding_page

        address, for_browser = first_page()
        connection.close()

        def on_ready() -> None:
            turn.close()
            click.echo("\n".join((*lines, BY_HAND.format(address), KEEP_OPEN)))
            if not is_restart:  # Opening may not return until the browser is closed.
                Thread(target=webbrowser.open, args=[for_browser], daemon=True).start()

        try:
            run_server(THIS_COMPUTER, free_port, on_ready)
        finally:
            remove_forwarding_page()
