"""Finding an emblem that fits a name."""

import re
from functools import lru_cache
from typing import Literal
from zlib import crc32

from rules.core.emblems.catalogue import EMBLEMS, FACES, IDEAS, PEOPLE
from rules.core.emblems.keywords import PERSON_WORDS, THING_WORDS
from rules.engine.text.wording import folded

Sort = Literal["person", "clue", "item", "card"]

_BY_SHORT_NAME = {emblem.partition("/")[2]: emblem for emblem in EMBLEMS}


def _named(*short_names: str) -> tuple[str, ...]:
    return tuple(_BY_SHORT_NAME[name] for name in short_names)


def _by_word(emblems: tuple[str, ...], keywords: dict[str, str]) -> dict[str, str]:
    """An emblem with a one-word name answers to that, unless a keyword says otherwise."""
    own = {name: emblem for name, emblem in _BY_SHORT_NAME.items() if emblem in emblems}
    return own | {
        w: _BY_SHORT_NAME[name] for name, words in keywords.items() for w in words.split()
    }


_PERSONS = _by_word(PEOPLE, PERSON_WORDS)
_THINGS = _by_word(EMBLEMS, THING_WORDS)
# For names that suggest nothing. None of these may say something false of what it stands for.
_POOLS: dict[Sort, tuple[str, ...]] = {
    "person": FACES,
    "clue": _named("magnifying-glass", "puzzle", "finger-print", "archive-research"),
    "item": _named("swap-bag", "knapsack", "wooden-crate", "basket"),
    "card": IDEAS,
}


def words_of(text: str) -> list[str]:
    """Each word, and after it what it would be in the singular."""
    words = re.findall(r"[a-z]+", folded(text))
    return [form for word in words for form in (word, word.removesuffix("s"))]


def stable_pick(text: str, pool: tuple[str, ...]) -> str:
    """The same in every process, which `hash` is not."""
    return pool[crc32(folded(text).encode()) % len(pool)]


@lru_cache(maxsize=4096)
def emblem_for(name: str, sort: Sort) -> str:
    """Pass only words that whoever sees the emblem may read."""
    known = _PERSONS if sort == "person" else _THINGS
    # The noun of "A wet rope on the ferry" is the last word before the preposition.
    for phrase in re.split(r"[,:;(]| (?:of|on|in|from|with|at|by|to|for|under) ", folded(name)):
        for word in reversed(words_of(phrase)):
            if word in known:
                return known[word]
    return stable_pick(name, _POOLS[sort])


def search_words(emblem: str) -> str:
    """What else it is found by, besides its name."""
    name = emblem.partition("/")[2]
    return f"{PERSON_WORDS.get(name, '')} {THING_WORDS.get(name, '')}".strip()
