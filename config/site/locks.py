"""Who may use a data folder: any number of commands together, or one that replaces its database."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from config.site.data_directory import private_file
from tables.sqlite.files import InUse, locked

IN_USE, RESTORING, SERVING, STARTING = "in-use", "restoring", "serving", "starting"
LAUNCHING = "launching"
LONGEST_STOP = 20  # seconds
LONGEST_WAIT = 24 * 60 * 60


@contextmanager
def shared(folder: Path) -> Iterator[None]:
    """Waits for a restore that is under way, and keeps the next one off."""
    with ExitStack() as held:
        with locked(private_file(folder / RESTORING), patience=LONGEST_WAIT):
            held.enter_context(locked(private_file(folder / IN_USE)))
        yield


def alone(folder: Path) -> AbstractContextManager[None]:
    return _exclusive(folder / IN_USE)


def serving(folder: Path) -> AbstractContextManager[None]:
    """Allows one server per folder, since on SQLite processes cannot share who is online."""
    return _exclusive(folder / SERVING)


def starting(folder: Path) -> AbstractContextManager[None]:
    """Waits for another process's upgrade."""
    return _exclusive(folder / STARTING, LONGEST_WAIT)


def launching(folder: Path) -> AbstractContextManager[None]:
    """Waits until another launcher's server is listening, or has failed."""
    return _exclusive(folder / LAUNCHING, LONGEST_WAIT)


def is_served(folder: Path, patience: float) -> bool:
    try:
        with _exclusive(folder / SERVING, patience):
            return False
    except InUse:
        return True


@contextmanager
def restoring(folder: Path) -> Iterator[None]:
    """Asks a running server to release the folder, and waits until it has."""
    with _exclusive(folder / RESTORING, LONGEST_STOP), _exclusive(folder / IN_USE, LONGEST_STOP):
        yield


def restore_is_waiting(folder: Path) -> bool:
    try:
        with locked(private_file(folder / RESTORING)):
            return False
    except InUse:
        return True


def _exclusive(file: Path, patience: float = 0) -> AbstractContextManager[None]:
    return locked(private_file(file), exclusive=True, patience=patience)
