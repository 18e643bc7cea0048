"""What people may call themselves. Two names are the same if a reader would take them so."""

import re
import unicodedata

from rules.core.text_pictures import MARK
from rules.engine.text.blank_text import visible
from rules.engine.text.inline_notes import noted

# Controls, and the marks that would turn the text after a name backwards.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
RESERVED = frozenset({"gm", "the gm", "game master", "gamemaster", "narrator"})


def tidy(name: str) -> str:
    spaced = UNSAFE.sub(" ", name)
    # Names are quoted in texts, so one that spelled a picture's key would give access to it.
    if MARK in spaced or MARK in noted(spaced):
        spaced = spaced.replace(":", " ")
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


def comparable(name: str) -> str:
    folded = unicodedata.normalize("NFKC", visible(name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())
