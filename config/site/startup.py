"""What `parley serve` does before it listens."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from config.cli.links import new_admin_link, on_site
from config.db.upgrade import one_process_at_a_time
from tables.demo.campaign import demo_gm, discard_unfinished_demo, ready_demo
from tables.models import Link, Site, User
from tables.models.links import Purpose


def prepare_site(address: str) -> list[str]:
    """Get the database ready, and return what to print once the server is up."""
    lines = [f"Parley is at {address}"]
    if connection.vendor == "sqlite":
        lines.append(f"Its data is in {settings.DATA_DIR}")
    with one_process_at_a_time():
        call_command("clearsessions")
        discard_unfinished_demo()
        if Site.load().address != address:  # With nothing to write, it starts on a full disk too.
            Site.objects.update(address=address)
        if not settings.LAUNCHED:  # The launcher's first page offers these.
            lines += _first_links()
    connection.close()
    return lines


def _first_links() -> list[str]:
    lines = []
    if not User.objects.has_admin():
        lines.append(new_admin_link())
    if settings.DEMO:
        invitation = ready_demo().invitation_path
        lines.append(f"GM link: {on_site(Link.objects.issue(Purpose.DEMO, demo_gm()))}")
        lines.append(f"Player link: {on_site(invitation)}")
    return lines
