"""The admin's choice. It is a file beside the database, so no backup holds or restores it."""

from enum import StrEnum
from pathlib import Path

import msgspec
from django.conf import settings


class Reach(StrEnum):
    COMPUTER = "computer"
    NETWORK = "network"
    INTERNET = "internet"


class Choice(msgspec.Struct, frozen=True):
    reach: Reach = Reach.COMPUTER
    network: str = ""  # the identity of the network that it was made on


def load_choice() -> Choice:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=Choice)
    except (OSError, msgspec.DecodeError):
        return Choice()


def save_choice(choice: Choice) -> None:
    """The default is no file, so that narrowing works on a full disk."""
    _file().unlink(missing_ok=True)
    if choice != Choice():
        _file().touch(mode=0o600)
        _file().write_bytes(msgspec.json.encode(choice))


def _file() -> Path:
    return Path(settings.DATA_DIR, "who-can-join.json")
