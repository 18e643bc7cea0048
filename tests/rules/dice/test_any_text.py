from random import Random

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from rules.dice.chat.inline import inline_rolls
from rules.dice.chat.messages import read_message
from rules.dice.chat.whispers import whisper_target
from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DRAWS, MAX_NUMBER
from rules.dice.modifiers.kinds import KINDS
from rules.dice.typed_rolls import roll

PIECES = [*KINDS, *"dr()[]+-*/<>=#@%. 0126", "2d6", "dF", ">=", "@wit", "ceil(", "(" * 19, "9" * 90]
numbers = st.sampled_from(["0", "1", "2", "6", "200", "10000", "0.5", "@wit", "9" * 30])
modifiers = st.tuples(st.sampled_from(list(KINDS)), st.sampled_from(["", "1", "2", ">=2", "<=5"]))
tails = st.lists(modifiers.map("".join), max_size=3).map("".join)
formulas = st.recursive(
    numbers,
    lambda inner: (
        st.builds("({})d({}){}".format, inner, inner, tails)
        | st.builds("({})d6{}".format, inner, tails)
        | st.builds("{}{}{}".format, inner, st.sampled_from("+-*/"), inner)
    ),
    max_leaves=5,
)
texts = st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | formulas
quick = settings(max_examples=400, deadline=None, database=None)


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except DiceError as refusal:
        return refusal


@seed(1)
@quick
@given(texts)
def test_any_text_gives_a_roll_or_a_refusal(text):
    chance, draws = Random(1), []

    def draw(sides):
        draws.append(sides)
        return chance.randint(1, sides)

    result = outcome(roll, text, draw, {"Wit": 2})
    assert len(draws) <= MAX_DRAWS
    if isinstance(result, DiceError):
        assert str(result)
    else:
        assert abs(result.total) <= MAX_NUMBER
        assert result.reading
        assert bool(result.dice) == bool(draws)


@seed(2)
@quick
@given(st.text())
def test_any_line_is_read_or_refused_and_a_slash_is_never_speech(text):
    assert type(outcome(read_message, f" /{text}")).__name__ != "Speech"
    assert isinstance(outcome(whisper_target, text, {"1": "a"}), tuple | DiceError)
    assert isinstance(outcome(inline_rolls, f"[[{text}]]", lambda _: 1, {}), tuple | DiceError)
