"""Finding whom a whisper is for. A guess could give away a secret, so there is none."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice

from rules.dice.errors import DiceError, quoted

_QUOTES = {
    '"': '"',
    "'": "'",
    "“": "”",
    "„": "“",
    "«": "»",
    "「": "」",
    "[": "]",
    "\N{LEFT SINGLE QUOTATION MARK}": "\N{RIGHT SINGLE QUOTATION MARK}",
    "\N{FULLWIDTH QUOTATION MARK}": "\N{FULLWIDTH QUOTATION MARK}",
}


def whisper_target(rest: str, names: Mapping[str, str]) -> tuple[str, str]:
    """Part what follows /w into a seat's id and the message. `names` maps ids to names."""
    rest = rest.strip()
    most_words = max((len(name.split()) for name in names.values()), default=0)
    readings = {_key(name): message.strip() for name, message in _splits(rest, most_words)}
    found = {seat: readings[key] for seat, name in names.items() if (key := _key(name)) in readings}
    if not found:
        raise DiceError(
            f"Nothing was sent: {quoted(rest)} does not start with the whole name of anyone here."
        )
    if len(found) > 1:
        if len({_key(names[seat]) for seat in found}) == 1:
            raise DiceError("Nothing was sent: more than one person here has that name.")
        choices = " or ".join(f'/w "{names[seat]}"' for seat in found)
        raise DiceError(f"Nothing was sent: that fits more than one name. Write {choices}.")
    [(seat, message)] = found.items()
    if not message:
        raise DiceError(f"Type your whisper to {names[seat]} after the name.")
    return seat, message


def _splits(rest: str, most_words: int) -> Iterator[tuple[str, str]]:
    """Each way to read the line as a name and then a message."""
    for word in islice(re.finditer(r"\S+", rest), most_words):
        yield rest[: word.end()], rest[word.end() :]
    if closing := _QUOTES.get(rest[:1]):
        name, closed, message = rest[1:].partition(closing)
        if closed:
            yield name, message


def _key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(folded.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split()).rstrip(",:")
