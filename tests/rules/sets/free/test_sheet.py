import tomllib
from itertools import pairwise

import pytest

from rules.core.add_adventure import CheckedAdventure
from rules.core.rolls.saved_rolls import SavedRoll
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Question, Refusal
from rules.files import adventures
from rules.files.adventure_checks import checked_parts
from rules.files.contents import prepared
from rules.files.faults import BadFile
from rules.files.notes.guesses.ratings import Ratings
from rules.registry import RULEBOOK
from rules.sets.free.sheet.definition import Definition
from rules.sets.free.sheet.presets import PRESETS
from rules.testing.table import Table, counting_ids
from tables.live.pages.frames import region_html

SHEET = "Isaude: Any game"
HEADING = 'format = "parley-adventure"\nversion = 2\n'


def playing(preset=""):
    table = Table()
    table.gm.choose_rules(rule_sets=["free"])
    if preset:
        table.gm.choose_preset(preset=preset)
    return table


@pytest.fixture
def table():
    return playing("2d6")


def shown(person, name="Isaude"):
    page = person.panel("actor", person.table.actor(name).id).sheets[0]
    return {line.name: line.value for line in page.ratings}


def groups(table):
    found = table.gm.panel("free-sheet").groups
    return [(group, [line.name for line in lines]) for group, lines in found.items()]


def add_adventure(table, text):
    adventure = adventures.read(tomllib.loads(text), RULEBOOK, counting_ids(10**6), lambda: None)
    houses = adventure.houses_in(table.world)
    parts = checked_parts(adventure, RULEBOOK, houses, region_html, lambda *progress: None)
    checked = CheckedAdventure.of("A tale", [*parts, *adventure.houses.values()])
    table.gm.send(Submission("add-adventure", values={"adventure": checked}))


def as_adventure(table):
    return "".join(adventures.written("A tale", prepared(table.world, party=False), RULEBOOK, str))


def test_the_gm_is_led_to_a_preset_and_nothing_breaks_before():
    table = playing()
    assert [step.command for step in table.gm.view("heading").interlude.first_steps] == [
        "choose-preset"
    ]
    table.ann.edit_sheet(SHEET)
    assert shown(table.ann) == {}
    assert "yet to choose" in table.ann.offer("edit-sheet", SHEET).hint
    table.gm.choose_preset()
    assert not table.gm.view("heading").interlude.first_steps


@pytest.mark.parametrize(
    ("preset", "rating", "faces", "band"),
    [
        ("d20", "Might", [11], "Failure"),
        ("d20", "Might", [12], "Success"),
        ("2d6", "Nerve", [3, 3], "Setback"),
        ("2d6", "Nerve", [3, 4], "Success at a price"),
        ("2d6", "Nerve", [4, 6], "Clean success"),
        ("highest", "Sneak", [2, 3], "Setback"),
        ("highest", "Sneak", [6, 1], "Clean success"),
        ("counted", "Body", [7, 1, 1], "Failure"),
        ("counted", "Body", [8, 1, 1], "Success"),
        ("counted", "Body", [8, 9, 10], "Great success"),
        ("percentile", "Notice", [40], "Success"),
        ("percentile", "Notice", [41], "Failure"),
    ],
)
def test_a_press_on_a_rating_names_the_band(preset, rating, faces, band):
    table = playing(preset)
    table.dice(*faces)
    table.ann.roll_rating(SHEET, rating=rating)
    assert band in table.bo.last.words()
    assert not table.faces


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_sound_and_fits_its_own_form(name):
    table = playing(name)
    table.gm.edit_sheet_roll()
    assert Definition.of(table.world).method == PRESETS[name].method
    assert Definition.of(table.world).lines == PRESETS[name].lines


def test_a_rename_carries_values_and_saved_rolls(table):
    table.gm.add_sheet_lines(name="Nerve of steel")
    table.ann.edit_sheet(SHEET, Nerve=2, Notes="Owes Mira.")
    table.ann.save_roll("Isaude", name="Stare", expression="1d6+@nerve+@nerve_of_steel-@wits")
    table.gm.edit_sheet_line("Nerve", name="Cold blood")
    table.gm.edit_sheet_line("Notes", name="Debts")
    assert shown(table.ann).items() >= {("Cold blood", 2), ("Debts", "Owes Mira.")}
    assert table.world.filed(SavedRoll)[0].expression == "1d6+@Cold_blood+@nerve_of_steel-@wits"
    table.dice(4)
    table.ann.say(text="/r 1d6+@cold blood")
    assert table.ann.last.rows[0].total == "6"


def test_a_waiting_try_follows_a_rename_and_a_waiting_roll_outlasts_its_rating(table):
    table.ann.edit_sheet(SHEET, Wits=3)
    table.start("free")
    table.ann.do("try", text="Pick the lock", rating="Wits")
    table.gm.edit_sheet_line("Wits", name="Cunning")
    table.gm.call_for_roll()
    table.gm.choose_preset(preset="percentile", confirmed=True)
    table.dice(3, 4)
    table.ann.roll()
    assert all(words in table.ann.last.words() for words in ("Cunning", "Clean success"))


def test_removing_asks_only_if_values_would_be_lost(table):
    table.ann.edit_sheet(SHEET, Nerve=2)
    table.gm.edit_sheet_line("Wits", removed=True)
    with pytest.raises(Question, match=r"Nerve \(Isaude\)"):
        table.gm.edit_sheet_line("Nerve", removed=True)
    table.gm.edit_sheet_line("Nerve", removed=True, confirmed=True)
    table.gm.add_sheet_lines(name="Nerve")
    assert shown(table.ann)["Nerve"] == 0


def test_another_preset_asks_and_keeps_what_it_shares(table):
    table.ann.edit_sheet(SHEET, Nerve=2, Notes="Owes Mira.")
    with pytest.raises(Question, match="Nerve"):
        table.gm.choose_preset(preset="d20")
    table.gm.choose_preset(preset="d20", keep=True)
    assert shown(table.ann)["Nerve"] == 2
    table.gm.choose_preset(preset="percentile", confirmed=True)
    assert shown(table.ann)["Notes"] == "Owes Mira."


def test_a_preset_asks_before_it_replaces_the_gms_own_work(table):
    table.gm.add_sheet_lines(name="Sail")
    with pytest.raises(Question, match="sheet that you made"):
        table.gm.choose_preset(preset="d20")
    table.gm.edit_sheet_roll(formula="3d6+@rating")
    with pytest.raises(Question, match="roll that you made"):
        table.gm.choose_preset(preset="d20", keep=True)


def test_a_narrower_range_keeps_a_value(table):
    table.ann.edit_sheet(SHEET, Nerve=3)
    table.gm.edit_sheet_line("Nerve", high=1)
    table.ann.edit_sheet(SHEET, Wits=1)
    assert shown(table.ann)["Nerve"] == 3


@pytest.mark.parametrize(
    ("choices", "fault"),
    [
        ({"name": "n-erve"}, "already has a rating called Nerve"),
        ({"name": "3rd eye"}, "start it with a letter"),
        ({"name": "A %%b%%"}, "leave out"),
        ({"name": "Sail", "start": 9}, "its start must lie"),
    ],
)
def test_an_unsound_line_is_refused(table, choices, fault):
    with pytest.raises(Refusal, match=fault):
        table.gm.add_sheet_lines(**choices)


def test_a_sheet_has_a_limit(table):
    for letter in "abc":
        table.gm.add_sheet_lines(name=[f"{letter}{n}" for n in range(30)])
    with pytest.raises(Refusal, match="up to 100"):
        table.gm.add_sheet_lines(name=[f"d{n}" for n in range(30)])


def test_lines_and_groups_are_arranged():
    table = playing()
    table.gm.add_sheet_lines(name="Sail, Row", group="Skills")
    table.gm.add_sheet_lines(name="Debts", group="Story", sort="text")
    table.gm.add_sheet_lines("Skills", name="Swim")
    table.gm.move_sheet_line("Swim", by="Up")
    table.gm.move_sheet_line("Sail", by="Up")
    table.gm.move_sheet_line("Row", what="group", by="Down")
    table.gm.rename_sheet_group("Skills", name="Crafts")
    assert groups(table) == [("Story", ["Debts"]), ("Crafts", ["Sail", "Swim", "Row"])]
    for command, about in (("rename-sheet-group", "Skills"), ("edit-sheet-line", "Fly")):
        with pytest.raises(Refusal, match="no longer"):
            table.gm.send(Submission(command, about))


def test_a_counter_is_nudged_within_its_range_and_undone(table):
    with pytest.raises(Refusal, match="already at 0"):
        table.ann.nudge_sheet("Isaude", counter="Harm", by="One less")
    table.ann.nudge_sheet("Isaude", counter="Harm", by="One more")
    assert shown(table.bo)["Harm"] == 1
    table.gm.undo()
    assert shown(table.bo)["Harm"] == 0


@pytest.mark.parametrize("names", [["Wounds"], ["Hurt", "Wounds"], ["Wounds", "Harm"]])
def test_undo_and_redo_follow_a_renamed_counter(table, names):
    for _ in range(2):
        table.ann.nudge_sheet("Isaude", counter="Harm", by="One more")
    for old, new in pairwise(["Harm", *names]):
        table.gm.edit_sheet_line(old, name=new)
    for move, value in (("undo", 1), ("undo", 0), ("redo", 1)):
        table.gm.do(move)
        assert shown(table.bo)[names[-1]] == value


def test_a_former_name_can_go_to_a_new_counter(table):
    table.gm.edit_sheet_line("Harm", name="Wounds")
    table.gm.add_sheet_lines("Condition", name="Harm")
    for counter in ("Wounds", "Harm"):
        table.ann.nudge_sheet("Isaude", counter=counter, by="One more")
    table.gm.undo()
    assert shown(table.bo).items() >= {("Wounds", 1), ("Harm", 0)}


def test_text_and_an_npcs_values_are_kept_from_others(table):
    before = table.bo.knows
    table.ann.edit_sheet(SHEET, Notes="A spy.")
    table.gm.nudge_sheet("Corvin", counter="Harm", by="One more")
    assert table.bo.knows == before


def test_the_npc_form_and_the_importer_offer_its_ratings(table):
    table.start("free")
    table.gm.add_npc(name="Odo", Nerve=3)
    assert shown(table.gm, "Odo")["Nerve"] == 3
    assert "Nerve (Any game)" in Ratings(table.world).labels.values()


def test_an_adventure_brings_its_sheet_to_a_campaign_without_one(table):
    table.gm.edit_sheet("Corvin: Any game", Nerve=2, Notes="Afraid of boats.")
    table.gm.edit_actor("Corvin", name="Odo")
    other = playing()
    add_adventure(other, as_adventure(table))
    assert shown(other.gm, "Odo") == shown(table.gm, "Odo")
    assert Definition.of(other.world).method == Definition.of(table.world).method


def test_a_campaign_with_another_sheet_keeps_it_and_is_told_what_differs(table):
    table.gm.edit_sheet("Corvin: Any game", Nerve=3)
    table.gm.edit_actor("Corvin", name="Odo")
    other = playing("d20")
    other.gm.add_sheet_lines(name="NERVE", high=1)
    add_adventure(other, as_adventure(table))
    assert shown(other.gm, "Odo").items() >= {("NERVE", 3), ("Might", 0), ("Wits", 0)}
    assert all(words in other.gm.log for words in ("gains Wits", "keeps your range", "2d6"))
    assert "2d6" not in other.ann.log


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ('campaign]\nlines = [{ name = "Nerve", sort = "text" }]', "already has a rating"),
        ('campaign]\nlines = [{ name = "" }]', "start it with a letter"),
        ("other]", "free.definition.campaign"),
    ],
)
def test_an_adventure_whose_sheet_cannot_join_is_refused(table, written, fault):
    with pytest.raises(BadFile, match=fault):
        add_adventure(table, f"{HEADING}[free.definition.{written}")
