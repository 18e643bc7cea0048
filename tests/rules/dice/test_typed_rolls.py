import msgspec
import pytest

from rules.dice.chat.inline import inline_rolls
from rules.dice.errors import DiceError
from rules.dice.results import FreeRoll
from rules.dice.typed_rolls import check, roll, roll_repeatedly

SHEET = {
    "Deceit": 3,
    "Social": 9,
    "Social Skills": 2,
    "Influence & Allure": 4,
    "Lore (Arcane)": 5,
    "Сила": 6,
    "Re-act": 1,
    "React": 2,
}
MINUS = "\N{MINUS SIGN}"


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) for each in text)


def rolled(text, *faces):
    left = list(faces)

    def draw(sides):
        assert 1 <= left[0] <= sides
        return left.pop(0)

    result = roll(text, draw, SHEET)
    assert not left
    return result


def never_drawn(sides):
    pytest.fail(f"drew a d{sides}")


def refusal_of(text):
    with pytest.raises(DiceError) as checked:
        check(text, SHEET)
    with pytest.raises(DiceError) as refused:
        roll_repeatedly(text, never_drawn, SHEET)
    assert str(refused.value) == str(checked.value)
    return str(refused.value)


TOTALS = [
    (["d20+5", "1D20 + 5", " 1 d 20 +5 ", "+d20 - -5"], [12], 17),
    ([full_width("2d6+1"), full_width("2D6") + "\u3000+\xa01"], [3, 4], 8),
    ([f"2d6{MINUS}1", "2d6\N{EN DASH}1", "2d6 \N{EM DASH} 1"], [3, 4], 6),
    (["4d6kh3", "4d6k3", "4d6dl1", "4d6d1", "4d6pl1", "4d6 KH 3"], [3, 5, 1, 6], 14),
    (["2d20kl1", "2d20kl", "2d20dh1", "2d20ph1", "2d20 kl"], [15, 4], 4),
    (["3d6!", "3d6x", "3d6e6", "3d6!!", "3d6x6", "3d6 !"], [6, 2, 3, 6, 1], 18),
    (["1d6xo"], [6, 6], 12),
    (["2d6ro1", "2d6ro"], [1, 4, 1], 5),
    (["2d6rr1", "2d6rr<=1"], [1, 4, 1, 3], 7),
    (["2d6ro1ro2", "2d6ro<=2"], [1, 4, 2], 6),
    (["2d6min2", "2d6mi2"], [1, 5], 7),
    (["2d6max4", "2d6ma4"], [1, 5], 5),
    (["4dF+2", "4 df + 2"], [3, 1, 2, 3], 3),
    (["d%"], [100], 100),
    (["(1+2)d6*2", "@deceit d6\N{MULTIPLICATION SIGN}2", "3d(2*3)*2"], [1, 2, 3], 12),
    (["1d8/2", "floor(1d8/2)", "1d8*0.5", "abs(4-1d8)"], [7], 3),
    (["ceil(1d8/2)", "1 + floor (1d8/2)"], [7], 4),
    (["round(1d8/2)"], [5], 3),
    (["-1d8/2"], [7], -4),
    (["(1d4)d6"], [2, 5, 6], 11),
    (["1d(1d4)"], [3, 2], 2),
    (["2d6!kh1"], [6, 5, 2], 6),
    (["2d6!!kh1"], [6, 5, 2], 8),
    (["2+3*4-8/2/2", "0d6+12"], [], 12),
    (["1d12+@deceit", "1d12+@DECEIT", "1d12+@{Deceit}", "1d12+@deceit-1+1"], [7], 10),
    (["@socialskills", "@social_skills", "@Social Skills", "@social-skills"], [], 2),
    (["@influenceallure", "@Influence & Allure", "(@lore (arcane))-1", "@СИЛА-2"], [], 4),
]


@pytest.mark.parametrize(
    ("text", "faces", "total"), [(text, *rest) for texts, *rest in TOTALS for text in texts]
)
def test_a_roll_totals(text, faces, total):
    result = rolled(text, *faces)
    assert (result.total, result.counts_successes, result.comment) == (total, False, "")


@pytest.mark.parametrize(
    ("text", "faces", "successes"),
    [
        ("6d6>=4", [4, 1, 6, 3, 5, 2], 3),
        ("6d6cs>=4", [4, 1, 6, 3, 5, 2], 3),
        ("6d6 ≥ 4", [4, 1, 6, 3, 5, 2], 3),
        ("3d6=6+1", [6, 1, 6], 3),
        ("5d10>=8f1", [8, 10, 1, 3, 7], 1),
        ("6d10>=8!>=9", [9, 8, 7, 3, 2, 1, 10, 4], 3),
    ],
)
def test_a_target_counts_successes(text, faces, successes):
    result = rolled(text, *faces)
    assert (result.total, result.counts_successes) == (successes, True)
    assert len(result.dice) == len(faces)


@pytest.mark.parametrize(
    ("text", "faces", "reading", "dice"),
    [
        ("4d6k3", [3, 5, 1, 6], "4d6, keep the highest 3", "3, 5, 1 dropped, 6"),
        ("2d6ro1+2", [1, 4, 1], "(2d6, reroll 1 once) + 2", "1 rerolled, 4, 1"),
        ("d6!", [6, 1], "1d6, explode on 6", "6 exploded, 1"),
        ("d6!!", [6, 1], "1d6, explode on 6 into the same die", "6+1 exploded"),
        ("2d6mi2", [1, 5], "2d6, each at least 2", "1→2, 5"),
        ("3dF", [3, 1, 2], "3dF", f"+, {MINUS}, 0"),
        ("1d8/2", [7], "1d8 / 2, rounded down", "7"),
        ("1d8/2", [6], "1d8 / 2", "6"),
        ("ceil(1d8/2)", [7], "1d8 / 2, rounded up", "7"),
        ("1d8[Blade]+2d6[fire #2]", [5, 1, 6], "1d8 [Blade] + 2d6 [fire #2]", "5, 1, 6"),
        ("1d12+@deceit", [7], "1d12 + Deceit (3)", "7"),
        (
            "3d10>=8f1",
            [8, 1, 3],
            "3d10, a success on 8 or more, one success fewer on 1",
            "8 success, 1 failure, 3",
        ),
    ],
)
def test_a_roll_says_how_it_was_read_and_shows_every_die(text, faces, reading, dice):
    result = rolled(text, *faces)
    assert result.reading == reading
    assert ", ".join(f"{die.shown} {die.note}".strip() for die in result.dice) == dice


@pytest.mark.parametrize(
    "ending",
    [
        "# ambush",
        "# kh3 +5 @nobody",
        "from the shadows",
        "to hit",
        "Dex save",
        "damage!",
        "for 3 rounds",
        "vs DC 15",
        "floor trap",
        "из тени",
        '"Take that"',
    ],
)
def test_a_comment_is_kept_as_typed(ending):
    result = rolled(f"1d8[blade]+2d6 {ending}", 5, 1, 6)
    assert (result.total, result.comment) == (12, ending.removeprefix("# "))


@pytest.mark.parametrize(
    "ending",
    [
        "hk3",
        "hk",
        "khh",
        "kepe 3",
        "keep highest",
        "k h",
        "attack +5",
        "hit + bless",
        "and 2d6",
        "5",
        "sneak kh",
    ],
)
def test_a_mistyped_modifier_is_not_taken_for_a_comment(ending):
    with pytest.raises(DiceError, match="put # before it"):
        roll(f"4d6 {ending}", never_drawn, SHEET)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2d6r1", "2d6ro1 to reroll once, or 2d6rr1"),
        ("5d10>7", "5d10>=7 to include the 7, or 5d10>=8"),
        ("2d6ro<2+1", "2d6ro<=2+1 to include the 2, or 2d6ro<=1+1"),
        ("1d(1d4)r1", "1d(1d4)ro1"),
        ("3d6x5", "3d6*5 to multiply, or 3d6!5"),
        ("4d6kh3ro1", "ro1kh3"),
        ("1d20 adv", "2d20kh1"),
        ("1d1!", "never stop"),
        ("1d6rr<=6", "never stop"),
        ("1d2rr1rr2", "never stop"),
        ("1d6!7", "no face"),
        ("1d6!!!", "not both"),
        ("2d6 d6", "no dice"),
        ("2d6kh0", "no dice"),
        ("4d6k>=3", "plain number"),
        ("2d6min", "needs a number"),
        ("5d10f1", "give a target"),
        ("1d20+5>=15", "straight after the dice"),
        ("1d20+1d4>=15", "mix successes"),
        ("1d0", "“1d0” needs a whole number of sides"),
        ("1.5d6", "whole number of dice"),
        ("(-1)d6", "whole number of dice"),
        ("1/0", "“1 / 0” divides by zero"),
        ("1d6/(2-2)", "divides by zero"),
        ("1d6+", "after “1d6+”"),
        ("1d6+ # ambush", "after “1d6+”"),
        ("1d6 + deceit", "“deceit” (character 7)"),
        ("(1d6", "closing bracket"),
        ("1d6)", "“)” (character 4)"),
        ("1d6²", "“²”"),
        ("4d6hk3", "“hk3”"),
        ("@nosuch", "“@nosuch”"),
        ("@social_skils", "“@social_skils”"),
        ("@react", "“Re-act” or “React”"),
        ("", "nothing to roll"),
        ("# ambush", "not a roll"),
        ("201d6", "200"),
        ("150d6+51d6", "200"),
        ("1d10001", "10,000"),
        ("(" * 21 + "1" + ")" * 21, "20 levels"),
        ("1" + " " * 500, "500 characters"),
        ("9" * 400, "1,000,000,000"),
        ("99999*99999", "1,000,000,000"),
    ],
)
def test_a_refusal_names_its_cause_before_any_die_is_drawn(text, said):
    assert said in refusal_of(text)


@pytest.mark.parametrize(
    ("text", "total"),
    [("200d10000", 200), ("abs(" * 20 + "d6" + ")" * 20, 1), ("1+" * 249 + "10", 259)],
)
def test_a_roll_at_the_limits_is_made(text, total):
    assert roll(text, lambda _: 1, {}).total == total


def test_endless_luck_meets_the_limit_on_draws():
    with pytest.raises(DiceError, match="1,000 draws"):
        roll("1d6!", lambda sides: sides, {})


def test_a_roll_can_be_stored_and_hashed():
    result = rolled("2d6kh1 # luck", 2, 5)
    assert {msgspec.json.decode(msgspec.json.encode(result), type=FreeRoll)} == {result}


@pytest.mark.parametrize(
    ("text", "line", "count"),
    [
        ("I charge for [[2d6]] damage", "I charge for 7 damage", 1),
        ("[[1d8[Blade]]] and [[/r d6+@deceit]]!", "3 and 7!", 2),
        (full_width("[[2d6]]"), "7", 1),
        ("No [rolls] here", "No [rolls] here", 0),
    ],
)
def test_inline_rolls_become_their_totals(text, line, count):
    faces = iter([3, 4])
    result, rolls = inline_rolls(text, lambda _: next(faces), SHEET)
    assert (result, len(rolls)) == (line, count)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[[d6]]" * 11, "limit is 10 "),
        ("[[150d6]] [[51d6]]", "200"),
        ("[[d6]] then [[2d6] damage", "with ]]"),
        ("[[d6]] then [[/gmr d6]]", "/gmr"),
    ],
)
def test_a_line_with_a_bad_inline_roll_draws_nothing(text, said):
    with pytest.raises(DiceError, match=said):
        inline_rolls(text, never_drawn, SHEET)


def test_the_limit_on_draws_holds_for_a_whole_line():
    faces = iter(([6] * 600 + [1]) * 2)
    with pytest.raises(DiceError, match="1,000 draws"):
        inline_rolls("[[d6!]] [[d6!]]", lambda _: next(faces), {})
