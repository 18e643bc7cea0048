"""Making a phrase, and reading one as it was typed."""

import re
import secrets
import unicodedata
from pathlib import Path

from django.core.exceptions import ValidationError

from tables.models.users import fold_case

# None begins another, so a phrase reads one way without its spaces. People have written these
# down, so a word must never be removed.
WORDS = tuple(Path(__file__).with_name("words.txt").read_text(encoding="ascii").split())
LENGTH = 8
WORD = re.compile("|".join(WORDS))


def new_phrase() -> str:
    return " ".join(secrets.choice(WORDS) for _ in range(LENGTH))


def read_phrase(typed: str) -> str:
    """Only the letters count. A refusal says where the slip is, and quotes nothing."""
    decomposed = unicodedata.normalize("NFKD", fold_case(typed))
    letters = "".join(filter(str.isalpha, decomposed))
    words: list[str] = []
    while letters and len(words) < LENGTH:
        word = WORD.match(letters)
        if not word:
            raise ValidationError(f"Check the spelling around word {len(words) + 1}.")
        words.append(word[0])
        letters = letters[word.end() :]
    if letters or len(words) < LENGTH:
        count = "more" if letters else len(words)
        raise ValidationError(f"A recovery phrase has {LENGTH} words, and this has {count}.")
    return " ".join(words)
