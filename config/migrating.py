"""Bringing the database up to this release, without putting it at risk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import NotSupportedError, connection
from django.db.migrations.executor import MigrationExecutor

from tables.backups.copying import BackupError, back_up, dated
from tables.backups.daily import dailies

STARTUP_LOCK = int.from_bytes(b"parley")


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    """Processes that share PostgreSQL may start together. SQLite has only the one."""
    if connection.vendor != "postgresql":
        yield
        return
    # The pool would wait, and then not say what was wrong.
    with connection.wrap_database_errors:
        connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [STARTUP_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [STARTUP_LOCK])


def migrate() -> Path | None:
    """Apply what is due, and return the backup that was made first, if any."""
    executor = MigrationExecutor(connection)
    applied, graph = executor.loader.applied_migrations, executor.loader.graph
    if any(key[0] == "tables" and key not in graph.nodes for key in applied):
        raise NotSupportedError("it was written by a newer release of Parley.")
    if not executor.migration_plan(graph.leaf_nodes()):
        return None
    on_sqlite = connection.vendor == "sqlite"
    if on_sqlite and not applied and (backups := dailies()):
        # An empty site's backups would, day by day, push out the good ones.
        command = f'parley restore "{backups[-1].path}" --data "{settings.DATA_DIR}"'
        raise BackupError(
            f"The database is missing. To get it back, run: {command} "
            "(or, to start afresh, move the backups away)."
        )
    backup = back_up(dated("before-upgrade")) if applied and on_sqlite else None
    call_command("migrate", interactive=False, skip_checks=True, verbosity=0)
    return backup
