from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from tables.backups import daily


def backup_status(request: HttpRequest) -> dict[str, object]:
    """For the admin's first page, the only one that calls it."""

    def status() -> dict[str, object]:
        return {
            "is_sqlite": connection.vendor == "sqlite",
            "is_on": daily.is_on(),
            "kept": settings.BACKUPS_KEPT,
            "folder": settings.BACKUP_DIR,
            "last": max(daily.dailies(), default=None),
            "failure": daily.LastAttempt.failure,
        }

    return {"backup_status": status}
