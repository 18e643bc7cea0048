"""Links by name: `[[Odile Quill]]`, `[[Odile Quill#Past]]` and `[[Odile Quill|a stranger]]`.

Whom a GM's words stand for is a secret, and so is a heading. A link that a player wrote keeps
nothing from anyone, and is stored behind a backslash to say so.
"""

import re
from typing import NamedTuple

from rules.engine.text.search import searchable

OPENING = "[["
_TARGET = r"(?:[^\[\]|\n]|\n(?!\n)|\[[^\[\]|\n]*+\]){0,1000}+"
_WORDS = r"(?:[^\[\]\n]|\n(?!\n)|\[[^\[\]\n]*+\]){0,1000}+"
# Once it has its "|", a link that is never closed still hides its target.
LINK = re.compile(
    rf"(?P<escape>\\)?\[\[(?P<target>{_TARGET})(?:\]\]|\|(?:(?P<words>{_WORDS})\]\])?)"
)
_HEADING = re.compile(r"(?<!\s)#.*", re.DOTALL)  # "Clue #3" is a name.


class WikiLink(NamedTuple):
    name: str
    words: str  # what a reader is shown


def read_link(found: re.Match[str]) -> WikiLink:
    # In a table, Obsidian puts a backslash before the "|".
    name = " ".join(_HEADING.sub("", found["target"].removesuffix("\\")).split())
    if _has_words(found):
        return WikiLink(name, found["words"] or "")
    return WikiLink(name, name or found["target"].lstrip("#"))


def name_key(name: str) -> str:
    """Names are the same whatever their case, accents and spacing."""
    return " ".join(searchable(name).split())


def linked_names(text: str) -> set[str]:
    return {name_key(read_link(found).name) for found in LINK.finditer(text)}


def keeps_a_secret(found: re.Match[str]) -> bool:
    return _has_words(found) or bool(_HEADING.search(found["target"]))


def for_players(text: str) -> str:
    return LINK.sub(_for_players, text)


def as_a_players(text: str) -> str:
    """The form in which `for_players` gives it back unchanged."""
    return LINK.sub(lambda found: "\\" * keeps_a_secret(found) + found[0], text)


def with_secrets_of(old: str, new: str) -> str:
    """Puts a GM's links back into a player's rewriting, wherever their words are still there."""
    done, rest = "", new
    for found in LINK.finditer(old):
        if keeps_a_secret(found) and not found["escape"] and (shown := _for_players(found)):
            before, is_there, after = rest.partition(shown)
            if is_there:
                done, rest = done + before + found[0], after
    return done + rest


def _has_words(found: re.Match[str]) -> bool:
    return "|" in found[0]


def _for_players(found: re.Match[str]) -> str:
    if not keeps_a_secret(found):
        return found[0]
    if found["escape"]:
        return found[0][1:]
    link = read_link(found)
    return f"[[{link.name}]]" if link.name and not _has_words(found) else link.words
