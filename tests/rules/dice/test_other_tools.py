"""What Roll20, Foundry, Avrae or Rollem accepts is rolled as they roll it, or refused."""

import pytest

from rules.dice.chat.inline import inline_rolls
from rules.dice.errors import DiceError
from rules.dice.typed_rolls import check
from tests.rules.dice.test_typed_rolls import SHEET, never_drawn, refusal_of, rolled


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("5d10cs>=8df=1", [3, 1, 9, 8, 10], 2),
        ("5d10cs>=8 df<=3", [3, 1, 9, 8, 10], 1),
        ("2d10x10cs>=8", [10, 1, 8], 2),
        ("2d6mi3>=3", [1, 2], 2),
        ("4d6dl1dh1", [1, 2, 3, 4], 5),
        ("{1d8!!,1d6!!}kh1", [8, 2, 5], 10),
        ("{1d8!, 1d6!}kl + 1", [8, 2, 5], 6),
        ("{2d6, 1d12+@deceit, 5}dh1", [1, 2, 7], 8),
        ("{1d4, 1d6, 1d8}d1", [4, 1, 3], 7),
        ("{1d4, 1d6}", [4, 1], 5),
        ("{2d6+1}*2", [4, 1], 12),
        ("{2d6, 1d12, 1d4}>=7f1", [3, 4, 9, 1], 1),
        ("2W6+1", [3, 4], 8),
        ("2к6+1", [3, 4], 8),
        ("2К6 + д4", [3, 4, 1], 8),
        ("W20 + w6", [13, 4], 17),
        ("4k6k3", [1, 2, 3, 4], 9),
    ],
)
def test_a_roll_comes_to_what_it_does_elsewhere(text, faces, total):
    assert rolled(text, *faces).total == total


def test_a_roll_that_is_dropped_from_braces_shows_its_dice_as_dropped():
    result = rolled("{1d8!!,2d6}kh1", 8, 2, 5, 1)
    assert result.reading == "{(1d8, explode on 8 into the same die), 2d6}, keep the highest 1"
    assert [die.note for die in result.dice] == ["exploded", "dropped", "dropped"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("5d10cs>=8df", "needs a number"),
        ("4d6df=1", "give a target"),
        ("5d10df=1cs>=8", "cs>=8df=1"),
        ("5d10cs>=8df=10", "fit both"),
        ("5d10cs>=8x", "xcs>=8"),
        ("5d10x10>=8", "x10cs>=8"),
        ("4d6rr1=1", "a limit"),
        ("4d6min3cs>=3", "Write mi3"),
        ("4dFrr", "needs a number"),
        ("1d20cs20+5", "critical hit"),
        ("2d20kh1cs>=19", "critical hit"),
        ("4d6kh1kl1", "together"),
        ("4d6pl1pl1", "together"),
        ("4d6ph1pl1", "dl1dh2"),
        ("4d6--2", "every die"),
        ("4d6++2", "every die"),
        ("W6", "1W6 for one die, or 6d6>=2"),
        ("{4d6+3d8}kh4", "commas"),
        ("{1d6,1d8}!", "inside the braces"),
        ("{1d6,1d8}dl2", "no dice"),
        ("{1d6,1d8", "closing bracket"),
        ("{" * 21 + "1" + "}" * 21, "20 levels"),
        ("6 # 4d6kh3", "6#4d6"),
        ("2#3#d6", "6#4d6"),
        ("0#d6", "from 1 to 20"),
        ("21#d6", "from 1 to 20"),
        ("20#11d6", "200"),
        ("1d20 e poi", "put # before it"),
        ("1d20 и 2к6", "put # before it"),
    ],
)
def test_what_tools_disagree_on_is_refused_with_advice(text, said):
    assert said in refusal_of(text)


NOT_ROLLED = {
    "Roll20": "5d6!p 8d6s 8d6sd 8d6mt 2d6m 1d20cf1 1t[loot] [[1d4]]d6 2**1d4 1d20%2",
    "Foundry": "6d6even 6d6odd 6d6cf<=2 6d6sf<=2 3d6ms>=10 4dc 2d20r1=1 1d20x<10kh",
    "Avrae": "4d6p1 4d6k>=3 4d6ra6 4d6rol1 4d6eh1 1d8//2 1d20==20 (1d4,1d6)kh1",
    "Rollem": "10d6>>4 10d6<<3 B4 G5! 4d6ns 1d20c19 2d6daro 3d6taro 6x4d6",
}


@pytest.mark.parametrize("text", " ".join(NOT_ROLLED.values()).split())
def test_what_parley_does_not_roll_is_never_read_as_something_else(text):
    with pytest.raises(DiceError):
        check(text, SHEET)


@pytest.mark.parametrize("text", ["3#2d6kh1 luck", "3x 2d6kh1 # luck", " 3# 2d6kh1 luck"])
def test_a_roll_can_be_made_several_times(table, text):
    table.dice(1, 2, 6, 5, 3, 3)
    table.ann.say(text=f"/r {text}")
    assert ([row.total for row in table.bo.last.rows], table.bo.last.lines) == (
        ["2", "6", "3"],
        ("luck",),
    )


def test_a_plain_number_can_still_have_a_comment():
    assert rolled("6 # 4 goblins").comment == "4 goblins"


def test_a_roll_inside_a_line_has_one_total():
    with pytest.raises(DiceError, match="begin the line"):
        inline_rolls("I get [[6#4d6]]", never_drawn, SHEET)


@pytest.mark.parametrize(
    "comment",
    ["khan attacks", "drop the rope", "keep watch", "exploding barrel", "к атаке", "dropkick"],
)
def test_words_that_begin_like_a_modifier_are_a_comment(comment):
    result = rolled(f"1d20+4 {comment}", 10)
    assert (result.total, result.comment) == (14, comment)


@pytest.mark.parametrize(
    "words",
    [
        "drop lowest",
        "drop the lowest die",
        "and drop the two lowest",
        "dropping low",
        "droplowest",
        "drop",
        "keep best three",
        "take the highest",
        "best three",
        "exploding",
        "explode on sixes",
        "reroll ones",
    ],
)
def test_a_modifier_in_words_is_never_a_comment(words):
    with pytest.raises(DiceError, match="put # before it"):
        check(f"4d6 {words}", SHEET)
