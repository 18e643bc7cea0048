"""Reading one line from the composer."""

import re
from typing import Literal

from msgspec import Struct

from rules.dice.errors import DiceError, quoted
from rules.dice.keyboards import plain

Reach = Literal["everyone", "gm", "blind", "self"]


class Speech(Struct, frozen=True):
    text: str


class Emote(Struct, frozen=True):
    text: str


class OutOfCharacter(Struct, frozen=True):
    text: str


class Whisper(Struct, frozen=True):
    rest: str  # the name and the message, for whisper_target() to part


class Roll(Struct, frozen=True):
    reach: Reach
    expression: str


Message = Speech | Emote | OutOfCharacter | Whisper | Roll

_ROLLS: dict[str, Reach] = {
    "r": "everyone",
    "roll": "everyone",
    "gmr": "gm",
    "gmroll": "gm",
    "gr": "gm",
    "br": "blind",
    "blindroll": "blind",
    "selfroll": "self",
}
_TALK: dict[str, type[Emote | OutOfCharacter | Whisper]] = {
    "me": Emote,
    "em": Emote,
    "emote": Emote,
    "ooc": OutOfCharacter,
    "w": Whisper,
    "whisper": Whisper,
}
_COMMAND = re.compile(r"\s*/(?P<name>[^\W\d_]*)")
# A slip of the finger, Avrae's "!r", or a command below the first line.
_MISPLACED = re.compile(
    rf"^ *+(?:[\\!]|[.\\]?/) *+(?P<name>{'|'.join([*_ROLLS, *_TALK, 'sr'])})(?=[\s\d]|d\d|$)",
    re.MULTILINE,
)


def read_message(text: str) -> Message:
    """What a line asks for. One that looks like a command is never taken for speech."""
    typed = plain(text)
    command = _COMMAND.match(typed)
    if misplaced := _MISPLACED.search(typed, command.end() if command else 0):
        raise DiceError(
            f"Nothing was sent. To use /{misplaced['name']}, start the message with it."
        )
    if command:
        return _read_command(command["name"], text[command.end() :])
    if not typed.strip():
        raise DiceError("Type a message first.")
    return Speech(text.strip())


def _read_command(name: str, rest: str) -> Message:
    if name == "sr":
        raise DiceError(
            "/sr means different things in different tools. Use /br for a roll that only the GM "
            "sees, or /selfroll for one that only you see."
        )
    if name not in _ROLLS and name not in _TALK:
        raise DiceError(
            f"{quoted('/' + name)} is not a command, so nothing was sent. "
            "The commands are /r, /gmr, /br, /selfroll, /w, /me and /ooc."
        )
    if not plain(rest).strip():
        example = "2d6+1" if name in _ROLLS else "gm hello" if _TALK[name] is Whisper else "waves"
        raise DiceError(f"/{name} needs something after it, as in /{name} {example}.")
    if name in _ROLLS:
        return Roll(_ROLLS[name], rest.strip())
    if not plain(rest)[0].isspace():
        raise DiceError(f"Nothing was sent. Put a space after /{name}.")
    return _TALK[name](rest.strip())
