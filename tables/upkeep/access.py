"""Who may do what to the site, and the reason that the page gives when they may not."""

from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from tables.reach.listeners import is_from_this_computer
from tables.upkeep.control import server

ELSEWHERE = (
    "A backup holds every secret of the site. So downloading one, restoring one and stopping "
    "Parley work only on the computer that runs it, at its own local address."
)
HOSTED = (
    "A backup holds every secret of the site, and behind a public address Parley cannot tell "
    "who is at its computer. So whoever hosts it copies backups, restores them and stops it there."
)
ON_POSTGRESQL = (
    "This site is kept in PostgreSQL, which Parley does not back up. Whoever hosts it makes and "
    "restores its backups, and stops it."
)
OTHER_SERVER = (
    "Another program runs this Parley, so whoever hosts it restores backups and stops it there."
)


def why_no_backups() -> str:
    return "" if connection.vendor == "sqlite" else ON_POSTGRESQL


def why_no_download(request: HttpRequest) -> str:
    if reason := why_no_backups():
        return reason
    if is_from_this_computer(request):
        return ""
    return HOSTED if settings.PUBLIC_ORIGIN else ELSEWHERE


def why_no_stop(request: HttpRequest) -> str:
    """A restore stops the server too."""
    return why_no_download(request) or ("" if server.can_stop else OTHER_SERVER)
