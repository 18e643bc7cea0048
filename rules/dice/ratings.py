"""Finding the rating that an @name means."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from rules.dice.errors import DiceError, quoted

# A name can hold spaces and punctuation, but not arithmetic: "@sleight-of-hand-1".
_LONGEST_NAME = re.compile(r"@(?:[^-/(+*#\[@<>=]|[-/(](?=[^\W\d]))*")
_FIRST_WORD = re.compile(r"@\{?\w*\}?")
_BRACKETS = ("()", "{}")


class Rating(NamedTuple):
    name: str
    value: int


def find_rating(text: str, start: int, ratings: Mapping[str, int]) -> tuple[Rating, int]:
    """The rating with the longest name that fits the @ at `start`, and where that name ends."""
    by_key: dict[str, list[Rating]] = {}
    for name, value in ratings.items():
        by_key.setdefault(rating_key(name), []).append(Rating(name, value))
    typed = _matched(_LONGEST_NAME, text, start)
    for length in range(len(typed), 1, -1):
        name, following = typed[:length], typed[length : length + 1]
        ends_word = rating_key(name[-1]) and not rating_key(following) and following != "_"
        if ends_word and (found := by_key.get(rating_key(name))):
            return _only(found, name), start + length + _closes_bracket(name, following)
    name = quoted(_matched(_FIRST_WORD, text, start))
    raise DiceError(f"There is no rating called {name} on the sheet that you are rolling from.")


def at_name(name: str) -> str:
    """How a rating is written in a formula."""
    return "@" + re.sub(r"[ -/:-@\[\]]+", "_", name).strip("_")


def _matched(pattern: re.Pattern[str], text: str, start: int) -> str:
    return next(pattern.finditer(text, start))[0]


def rating_key(name: str) -> str:
    """Letters, their marks and digits: all that tells one name from another."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in folded if unicodedata.category(each)[0] in "LMN")


def _closes_bracket(name: str, following: str) -> bool:
    return any(
        following == pair[1] and name.count(pair[0]) > name.count(pair[1]) for pair in _BRACKETS
    )


def _only(found: list[Rating], typed: str) -> Rating:
    if len({rating.value for rating in found}) > 1:
        names = " or ".join(quoted(rating.name) for rating in found)
        raise DiceError(f"{quoted(typed)} could be {names}. Type the number instead.")
    return found[0]
