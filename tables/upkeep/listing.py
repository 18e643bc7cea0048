"""The backup folder as the admin sees it."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.http import Http404
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince

from tables.backups.folder import backups

OCCASIONS = {
    "daily": "Daily",
    "after-play": "After play",
    "manual": "Made by hand",
    "before-upgrade": "Before an upgrade",
    "before-restore": "Before a restore",
}


class ListedBackup(NamedTuple):
    path: Path
    made: datetime
    occasion: str
    size: str

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def when(self) -> str:
        return f"{self.made.day} {self.made:%B %Y, %H:%M:%S} UTC"

    @property
    def age(self) -> str:
        is_new = timezone.now() - self.made < timedelta(minutes=1)
        return "just now" if is_new else f"{timesince(self.made, depth=1)} ago"


def listed_backups() -> list[ListedBackup]:
    """Newest first."""
    listed = []
    for made, kind, path in reversed(backups()):
        with suppress(FileNotFoundError):  # A new automatic backup has just replaced it.
            size = filesizeformat(path.stat().st_size)
            listed.append(ListedBackup(path, made, OCCASIONS.get(kind, kind), size))
    return listed


def backup_or_404(name: str) -> ListedBackup:
    """The name is only compared with the list's, and is never made into a path."""
    for backup in listed_backups():
        if backup.name == name:
            return backup
    raise Http404
