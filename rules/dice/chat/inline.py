"""Rolls in double square brackets, inside a line of chat."""

import re
from collections.abc import Mapping

from rules.dice.errors import DiceError, quoted
from rules.dice.keyboards import OTHER_DICE, plain
from rules.dice.limits import MAX_INLINE_ROLLS, Draw
from rules.dice.results import FreeRoll
from rules.dice.typed_rolls import roll_together

# Foundry's players write [[/r 2d6]]. A roll can hold [labels] of its own.
_INLINE = re.compile(r"\[\[(?:(?: *+/r(?:oll)? )?(?P<roll>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]\])?")
# How a roll begins, even a mistyped one. Anything else is a link, such as [[221B Baker Street]].
_D = f"[d{OTHER_DICE}]"
_ROLL = re.compile(
    rf"""\[\[ [ ({{+-]*+
    (?: [/@\[\]] | [a-z]+\(                                # a command, a rating or a function
      | \d++ [ ]*+ (?: [^\w'] | {_D}(?![^\W\d]) | df )     # a number, then a sign or a die
      | {_D} (?: [\d%(] | f\b ) )""",
    re.VERBOSE,
)


def inline_rolls(
    text: str, draw: Draw, ratings: Mapping[str, int]
) -> tuple[str, tuple[FreeRoll, ...]]:
    """The line with each [[roll]] replaced by its total, and those rolls."""
    prose: list[str] = []
    expressions: list[str] = []
    position = 0
    for found in _INLINE.finditer(plain(text)):
        if not _ROLL.match(found.string, found.start()):
            continue
        if found["roll"] is None:
            raise DiceError(f"Close {quoted(text[found.start() :])} with ]] before going on.")
        if len(expressions) == MAX_INLINE_ROLLS:
            raise DiceError(f"That is too many rolls: the limit is {MAX_INLINE_ROLLS} in one line.")
        prose.append(text[position : found.start()])
        expressions.append(text[found.start("roll") : found.end("roll")])
        position = found.end()
    rolls = roll_together(expressions, draw, ratings)
    line = "".join(f"{before}{roll.total}" for before, roll in zip(prose, rolls, strict=True))
    return line + text[position:], rolls
