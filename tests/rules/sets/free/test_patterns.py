import pytest

from rules.api import Gauge, Refusal
from rules.core.journal.episodes import Episode
from rules.core.views.recap import stretches


def gauge(table, name):
    return next(each for each in table.world.filed(Gauge) if each.name == name)


def endings(person):
    bodies = (line.body for line in person.lines if not line.struck)
    return [body.verdict for body in bodies if getattr(body, "occasion", "") == "ending"]


def play_a_try(table, face, **ruling):
    table.ann.do("try", text="Force the gate")
    table.gm.call_for_roll(**ruling)
    table.dice(face)
    table.ann.roll()


@pytest.fixture
def challenge(table):
    table.start("free")
    table.gm.add_challenge(
        name="The gate", successes=2, failures=2, secret=True, if_won="It swings.", if_lost="Horns."
    )


@pytest.fixture
def negotiation(table):
    table.start("free")
    table.gm.add_negotiation(
        name="Passage", successes=2, failures=2, motives="his debts +5, his pride -5"
    )


def test_a_challenge_is_won_by_one_press_rolls_and_the_recap_keeps_it(table, challenge):
    for face in (20, 1, 20):
        play_a_try(table, face)
    assert (gauge(table, "Successes").value, gauge(table, "Failures").value) == (2, 1)
    assert endings(table.bo) == ["Won"]
    assert "Failures" not in table.ann.knows
    assert "Horns" not in table.ann.knows
    told = stretches(Episode(1, "", id="e"), table.bo.lines)
    assert [line.body.words() for each in told for line in each.lines] == [
        "The gate: Won\nIt swings."
    ]


def test_nothing_is_fed_once_it_is_lost(table, challenge):
    for face in (1, 1, 20):
        play_a_try(table, face)
    assert endings(table.bo) == ["Lost"]
    assert gauge(table, "Successes").value == 0


def test_a_roll_that_was_waiting_does_not_change_the_ending(table, challenge):
    play_a_try(table, 20)
    play_a_try(table, 1)
    table.bo.do("try", text="Climb it")
    table.gm.call_for_roll()
    play_a_try(table, 1)
    table.dice(20)
    table.bo.roll()
    assert endings(table.bo) == ["Lost"]


def test_undo_redo_and_override_go_through_the_ending(table, challenge):
    for face in (20, 1, 1):
        play_a_try(table, face)
    table.gm.undo()
    assert (endings(table.bo), table.bo.board.stakes[0].tone) == ([], "")
    table.gm.redo()
    assert endings(table.bo) == ["Lost"]
    table.gm.override(bonuses="a loose hinge +20")
    assert endings(table.bo) == ["Won"]
    assert gauge(table, "Failures").value == 1


def test_the_gm_can_keep_a_roll_out_of_it(table, challenge):
    play_a_try(table, 20, towards="Nothing")
    assert gauge(table, "Successes").value == 0


def test_calling_it_off_clears_its_clocks_until_that_is_undone(table, challenge):
    table.gm.remove_pattern()
    assert (table.bo.last.text, table.bo.board.stakes) == ("The gate: it is called off.", ())
    assert not table.world.filed(Gauge)
    table.gm.undo()
    play_a_try(table, 20)
    assert gauge(table, "Successes").value == 1


def test_a_prepared_one_is_secret_until_the_gm_begins_it_once(table):
    table.gm.prepare_scene(title="The ford", kind="free")
    table.gm.add_challenge("The ford", name="The flood")
    table.gm.edit_pattern(successes=3)
    assert "begin-pattern" not in table.gm.offers()
    table.gm.cut_to("The ford")
    assert "flood" not in table.ann.knows
    sent = table.gm.submission("begin-pattern")
    table.gm.send(sent)
    assert (table.ann.board.stakes[0].title, gauge(table, "Successes").size) == ("The flood", 3)
    with pytest.raises(Refusal, match="already begun"):
        table.gm.send(sent)


def test_a_negotiation_breaks_down_when_patience_runs_out(table, negotiation):
    for face in (20, 1, 1):
        play_a_try(table, face)
    assert (gauge(table, "Interest").value, gauge(table, "Patience").value) == (1, 0)
    assert endings(table.bo) == ["Talks break down"]


def test_a_motive_counts_but_stays_secret_until_it_is_revealed(table, negotiation):
    table.ann.do("try", text="Offer him silver")
    plain = table.gm.forecast("call-for-roll")
    assert table.gm.forecast("call-for-roll", motives=["his debts"]) != plain
    table.gm.call_for_roll(motives=["his debts"])
    shown = table.ann.view("prompts").prompts[0].text, table.ann.forecast("roll")
    table.gm.undo()
    table.gm.call_for_roll()
    assert (table.ann.view("prompts").prompts[0].text, table.ann.forecast("roll")) == shown
    table.gm.undo()
    table.gm.call_for_roll(motives=["his debts"])
    table.dice(8)
    table.ann.roll()
    assert gauge(table, "Interest").value == 1
    assert "his debts" in table.gm.log
    assert "his debts" not in table.ann.knows

    table.gm.reveal_motive(motive="his debts")
    table.gm.edit_pattern(motives="his debts +5, his daughter +1")
    assert table.bo.board.stakes[0].lines == ("+5 his debts",)
    play_a_try(table, 8, motives=["his debts", "his daughter"])
    assert "+5 his debts = 13" in table.ann.log
    assert "daughter" not in table.ann.knows
    assert endings(table.bo) == ["Agreed"]


def test_a_negotiation_needs_an_npc_and_few_motives(table):
    table.start("free", cast=["Isaude"])
    assert "add-negotiation" not in table.gm.offers()
    table.gm.change_cast(cast=["Isaude", "Corvin"])
    with pytest.raises(Refusal, match="up to 12 motives"):
        table.gm.add_negotiation(name="Toll", motives=", ".join(f"m{n} +1" for n in range(13)))


def test_one_that_is_saved_in_play_waits_for_its_npc(table):
    table.start("free")
    table.gm.add_negotiation(name="The toll", start="later")
    table.gm.change_cast(cast=["Isaude"])
    assert not table.world.filed(Gauge)
    with pytest.raises(Refusal, match="Corvin is not in the scene"):
        table.gm.begin_pattern()


def test_the_gms_own_ticks_end_it_and_take_that_back(table, challenge):
    for by in (1, 1, -1):
        table.gm.tick_gauge("Successes", by=by)
    assert endings(table.bo) == ["Won"]
    assert table.bo.last.text == "The gate: it is not over after all."
    play_a_try(table, 20)
    assert endings(table.bo) == ["Won", "Won"]
