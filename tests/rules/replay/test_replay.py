import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from config.cli.replay import replay
from rules.replay.script import read_script

CHECKOUT = Path(__file__).parents[3]
EXAMPLES = sorted((CHECKOUT / "examples").glob("*.toml"))
OPENING = """
players = ["Ann"]
spectators = ["Sam"]
cast = [{ name = "Isaude", player = "Ann" }, { name = "Corvin" }, { name = "Cora" }]
[[play]]
do = "improvise"
kind = "Dialog Scene"
cast = ["Isaude", "Corvin"]
"""
SWAY = """
[[play]]
do = "influence"
actor = "Isaude"
subject = "Corvin"
goal = "talk"
approach = "a smile"
"""


def printed(path, *options):
    result = CliRunner().invoke(replay, [str(path), *options], catch_exceptions=False)
    return result.output.strip()


@pytest.fixture
def play(tmp_path):
    def play(script, *options, encoding="utf-8"):
        path = tmp_path / "scene.toml"
        path.write_text(script, encoding=encoding)
        return printed(path, *options)

    return play


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_plays_for_every_seat(path):
    for seat in read_script(path.read_text(encoding="utf-8")).seats().values():
        result = CliRunner().invoke(replay, [str(path), "--as", seat.name])
        assert result.exit_code == 0, result.output
        assert len(result.output.splitlines()) > 3
        assert seat.role == "gm" or "(GM only)" not in result.output


def test_the_dialog_example_reads_differently_to_the_gm_and_a_player():
    (path,) = (path for path in EXAMPLES if path.stem == "dialog")
    gm, ann = printed(path), printed(path, "--as", "ann")
    assert "Isaude tests Corvin's story: Success by 3" in ann
    assert ("TN 10" in gm, "TN 10" in ann) == (True, False)


def test_in_the_casebook_example_a_wrong_guess_proves_nothing_and_a_right_one_breaks_the_alibi():
    log = printed(CHECKOUT / "examples/casebook.toml", "--as", "Bo")
    assert "A kid glove: Proves nothing" in log
    assert "A drowned watch: Contradiction" in log
    assert log.endswith("Doctor Sayle: I went to warn him. He was alive when I left, I swear it.")


def test_the_manuals_script_prints_what_the_manual_says(play):
    manual = (CHECKOUT / "docs/replay.md").read_text(encoding="utf-8")
    script, log = re.findall(r"```(?:toml|text)\n(.*?)```", manual, re.DOTALL)
    assert play(script, "--as", "Ann") == log.strip()


def test_the_manuals_clock_is_ticked_by_its_name(play):
    manual = (CHECKOUT / "docs/clocks.md").read_text(encoding="utf-8")
    (script,) = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert play(script, "--as", "Ann").endswith("Narrator: Water closes over the ford.")


def test_keys_and_names_are_read_as_people_type_them(play):
    script = '[[play]]\nDo = "Add_Effect"\nName = "Calm"\nbearers = "corvin"\nsecret = "Yes"'
    assert play(OPENING + script, encoding="utf-8-sig").endswith(
        "(GM only) Corvin: Calm, for the scene."
    )


def test_a_name_within_another_name_gets_its_own_sheet_and_notes(play):
    script = """cast = [
        { name = "Joanna" },
        { name = "Anna", sheets.Kingsmark.Deceit = 2 },
        { name = "Ann", notes = "A spy." },
    ]"""
    assert play(script).splitlines() == [
        "(GM only) GM sets Anna's Deceit to 2.",
        "(GM only) GM edits Ann.",
    ]


def test_a_question_is_answered_by_confirmed(play):
    again = f'{OPENING}{SWAY}[[play]]\ndo = "rule-influence"\nruling = "deny"\n{SWAY}'
    assert play(again).endswith("Allow it anyway?")
    assert play(f"{again}confirmed = true").endswith("Approach: a smile")


def test_an_undone_line_is_marked(play):
    script = 'play = [{ do = "pass-time" }, { do = "undo" }]'
    assert play(script).startswith("(undone) After 10 minutes")


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ('do = "dance"', "(dance): There is no such command"),
        ('seat = "Ann"', "missing required field `do`"),
        ('do = "pass-time"\nseat = "Cy"', "No seat is called “Cy”. There are: GM, Ann, Sam."),
        ('do = "pass-time"\nseat = "Ann"', "Only the GM can."),
        ('do = "pass-time"\nspeed = 2', "no choice called “speed”. It has: amount, unit."),
        ('do = "pass-time"\ndice = [3]', "did not need all of its dice"),
        ('do = "roll"', "nothing for roll to be about"),
        ('do = "edit-actor"\nabout = "Nobody"', "matches “Nobody”"),
        ('do = "cut-to"\nabout = "Dialog"', "already on"),
        ('do = "change-cast"\ncast = ["Cor"]', "“Cor” does not pick out one of: Corvin, Cora."),
        ('do = "say"\ntext = "/r 1d6"', "needs a d6, and the script has no dice left"),
        ('do = "say"\ntext = "/r 1d6"\ndice = [7]', "A d6 cannot show 7"),
    ],
)
def test_a_faulty_move_is_named_with_its_place(play, move, fault):
    output = play(f"{OPENING}[[play]]\n{move}")
    assert "scene.toml: [[play]] 2" in output
    assert fault in output


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("players = [", "scene.toml: "),
        ("player = []", "unknown field `player`"),
        ("", "nothing to play"),
        ("players =\xa0[]", r"(at line 1, column 10): 'players =\xa0[]'"),
        (OPENING.replace("Sam", "ann"), "Two seats have the same name"),
        ('cast = [{ name = "Tam" }, { name = "tam" }]', "[[cast]] 2: “tam” is in the cast already"),
    ],
)
def test_a_faulty_script_gets_one_line(play, script, fault):
    (line,) = play(script).splitlines()
    assert line.startswith("Error: ")
    assert fault in line


def test_another_encoding_is_refused_by_name(play):
    assert "is not UTF-8" in play(OPENING, encoding="utf-16")
