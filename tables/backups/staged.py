"""A restore that was asked for in the browser: a checked copy, which the next start puts in place.

A server cannot replace the database that it is using.
"""

from pathlib import Path


def staged_backup(data: Path) -> Path:
    return data / "to-restore.sqlite3"
