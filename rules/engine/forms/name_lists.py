"""A field in which several names are typed as one piece of text."""

import re

from rules.engine.forms.fields import NAME_LIMIT, Text
from rules.engine.text.blank_text import is_blank

MOST_NAMES = 30
_BETWEEN = re.compile(r",\s*and\s(?=[^,\n]*$)|[,\n]")  # as in "Ada, Bram, and Cole"


class Names(Text):
    """A list of names, typed with commas or on lines of their own."""

    required: bool = False
    long: bool = True
    limit: int = 1000

    def parse(self, text: str) -> tuple[str, ...]:
        names = (" ".join(name.split()) for name in _BETWEEN.split(text))
        unique = tuple(dict.fromkeys(name for name in names if not is_blank(name)))
        if len(unique) > MOST_NAMES or any(len(name) > NAME_LIMIT for name in unique):
            raise self.refuse(f"give up to {MOST_NAMES} names of up to {NAME_LIMIT} characters.")
        return unique
