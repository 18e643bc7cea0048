"""A saved roll follows a rating that the GM renames."""

import re
from collections.abc import Iterable
from contextlib import suppress

from rules.core.rolls.saved_rolls import SavedRoll
from rules.dice.errors import DiceError
from rules.dice.ratings import at_name, find_rating
from rules.engine.play import Play


def rename_in_saved_rolls(play: Play, names: Iterable[str], old: str, new: str) -> None:
    """`names` are all the ratings as they were, since an @name means the longest that fits."""
    ratings = dict.fromkeys(names, 0)
    for saved in play.filed(SavedRoll):
        text = saved.expression
        for sign in reversed(list(re.finditer("@", text))):
            with suppress(DiceError):
                rating, end = find_rating(text, sign.start(), ratings)
                if rating.name == old:
                    text = text[: sign.start()] + at_name(new) + text[end:]
        play.change(saved, expression=text)
