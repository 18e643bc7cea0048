"""Which page a launch opens, and how its address reaches the browser unseen by other users."""

import os
import sys
from html import escape
from pathlib import Path

import click

from config.cli.links import on_site
from tables.accounts.first_page import first_secret_path
from tables.models import Site

# Not in the data folder: a browser that is a snap, as on Ubuntu, cannot read a hidden folder.
FORWARDING_PAGE = "~/parley-first-page.html"


def first_page() -> tuple[str, str]:
    """The page's address, and what to hand to the browser for it."""
    path = first_secret_path()
    address = on_site(path) if path else Site.load().address
    # Linux shows a program's arguments to every user. Windows does not, and macOS is passed none.
    if path and sys.platform not in ("win32", "darwin"):
        return address, _forwarding_page(address).as_uri()
    return address, address


def remove_forwarding_page() -> None:
    Path(FORWARDING_PAGE).expanduser().unlink(missing_ok=True)


def _forwarding_page(address: str) -> Path:
    file = Path(FORWARDING_PAGE).expanduser()
    try:
        remove_forwarding_page()
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as page:
            page.write(
                '<!doctype html><html lang="en"><title>Parley</title>'
                f'<meta http-equiv="refresh" content="0; url={escape(address)}">'
                f'<a href="{escape(address)}">Open Parley</a></html>'
            )
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    return file
