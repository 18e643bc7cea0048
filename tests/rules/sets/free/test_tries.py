import pytest

from rules.api import Refusal
from rules.core.bots.automatic_moves import next_bot_move, unasked_bot_move
from rules.testing.properties.bots import hand_over


@pytest.fixture(autouse=True)
def in_a_free_scene(table):
    table.start("free")


def test_a_player_has_one_try_at_a_time_and_can_withdraw_it(table):
    table.ann.do("try", text="Pick the lock")
    assert "try" not in table.ann.offers()
    assert "try" in table.bo.offers()
    assert "withdraw" not in table.bo.offers()
    table.ann.withdraw()
    assert "call-for-roll" not in table.gm.offers()
    assert "try" in table.ann.offers()


def test_the_gm_can_let_it_happen(table):
    table.ann.do("try", text="Pick the lock")
    table.gm.let_it_happen()
    assert table.bo.last.words() == "Isaude: It happens\nPick the lock"
    assert not table.gm.view("prompts").prompts


def test_a_roll_is_called_for_once(table):
    table.ann.do("try", text="Pick the lock")
    sent = table.gm.submission("call-for-roll")
    table.gm.send(sent)
    with pytest.raises(Refusal, match="already been settled"):
        table.gm.send(sent)


def test_a_bot_tries_something_and_rolls(table):
    hand_over(table, "Mira")
    move = unasked_bot_move(table.world)
    table.submit(move.seat, move.sent)
    assert (unasked_bot_move(table.world), next_bot_move(table.world)) == (None, None)
    table.dice(20)
    table.gm.call_for_roll()
    table.let_bots_play()
    assert table.ann.last.tone == "success"


def test_the_gm_can_change_the_rating_the_target_and_the_modifiers(table):
    table.gm.choose_preset(preset="d20")
    table.sheet("Isaude", "Any game", Might=1, Agility=3)
    table.ann.do("try", text="Pick the lock", rating="Might")
    assert table.gm.forecast("call-for-roll").outcomes[-1].percent == 50
    table.gm.call_for_roll(rating="Agility", target=15, modifiers="good picks +2")
    table.dice(10)
    table.ann.roll()
    assert (table.bo.last.verdict, table.bo.last.rows[0].total) == ("Success", "15")


def test_a_try_outlasts_its_ratings_being_renamed(table):
    table.gm.choose_preset(preset="2d6")
    table.ann.do("try", text="Pick the lock", rating="Guile")
    table.gm.edit_sheet_line("Guile", name="Craft")
    table.gm.call_for_roll(rating="Craft")
    assert "Isaude rolls Craft" in table.ann.view("prompts").prompts[0].text
