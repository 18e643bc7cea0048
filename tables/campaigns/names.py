"""What people may call themselves. Two names are the same if a reader would take them so."""

import re
import unicodedata

from rules.core.text_pictures import MARK, SCHEME
from rules.engine.text.blank_text import visible

# Controls, and the marks that would turn the text after a name backwards.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
RESERVED = frozenset({"gm", "the gm", "game master", "gamemaster", "narrator"})


def tidy(name: str) -> str:
    """The log repeats names, and serves its readers any picture that it seems to show."""
    spaced = UNSAFE.sub(" ", name).replace(MARK, f"] ({SCHEME}")
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


def comparable(name: str) -> str:
    folded = unicodedata.normalize("NFKC", visible(name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())
