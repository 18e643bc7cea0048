"""Rolling what a player typed."""

from collections.abc import Mapping, Sequence

from rules.dice import arithmetic
from rules.dice.evaluation import Evaluation
from rules.dice.limits import Allowance, Draw
from rules.dice.notation import Expression, parse
from rules.dice.repeats import repeated
from rules.dice.results import FreeRoll


def roll(text: str, draw: Draw, ratings: Mapping[str, int]) -> FreeRoll:
    """Roll `text`, or raise DiceError. `draw(sides)` gives a face from 1 to `sides`."""
    return roll_together([text], draw, ratings)[0]


def roll_repeatedly(text: str, draw: Draw, ratings: Mapping[str, int]) -> tuple[FreeRoll, ...]:
    """Like `roll`, but `text` may begin with a number of times to make it."""
    return roll_together(repeated(text), draw, ratings)


def check(text: str, ratings: Mapping[str, int]) -> None:
    """Raise DiceError for any fault in `text` that does not depend on how the dice fall."""
    planned = Allowance()
    for each in repeated(text):
        _checked(each, ratings, planned)


def roll_together(
    texts: Sequence[str], draw: Draw, ratings: Mapping[str, int]
) -> tuple[FreeRoll, ...]:
    """Roll several expressions under one set of limits, checking all before throwing any."""
    planned, spent = Allowance(), Allowance()
    expressions = [_checked(text, ratings, planned) for text in texts]
    return tuple(_rolled(expression, draw, spent) for expression in expressions)


def _checked(text: str, ratings: Mapping[str, int], allowance: Allowance) -> Expression:
    expression = parse(text, ratings)
    Evaluation(expression, allowance, draw=None).result()
    return expression


def _rolled(expression: Expression, draw: Draw, allowance: Allowance) -> FreeRoll:
    exact = Evaluation(expression, allowance, draw).result()
    whole = arithmetic.call("floor", exact)
    return FreeRoll(
        total=int(whole.value or 0),
        counts_successes=exact.counts_successes,
        reading=exact.reading if whole.value == exact.value else whole.reading,
        comment=expression.comment,
        dice=exact.dice,
    )
