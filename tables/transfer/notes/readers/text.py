"""Text as the rest of the readers expect it, however it was saved."""

import math
import re
import unicodedata

import charset_normalizer

from rules.files.faults import BadFile

ENCODINGS = ("utf_8", "utf_16", "cp1252")
NOT_TEXT = "It is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
# "3.0" and "3,00" are 3, but "3.000" may be three thousand.
WHOLE_NUMBER = re.compile(r"([-+]?\d+)[.,]00?")


def decoded(raw: bytes, encodings: tuple[str, ...] = ENCODINGS) -> str:
    # Notes are short and full of symbols, so none is turned down for not looking like prose.
    text = charset_normalizer.from_bytes(
        raw, cp_isolation=list(encodings), threshold=math.inf, preemptive_behaviour=False
    ).best()
    if text is None:
        raise BadFile(NOT_TEXT)
    return normalized(str(text))


def normalized(text: str) -> str:
    """With one kind of line end, and accents composed."""
    if "\0" in text:
        raise BadFile(NOT_TEXT)
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")))


def tidy_value(value: str) -> str:
    value = value.replace("\N{NO-BREAK SPACE}", " ").strip()
    return whole[1] if (whole := WHOLE_NUMBER.fullmatch(value)) else value
