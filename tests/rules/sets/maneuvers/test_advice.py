import pytest

from rules.core.bots.automatic_moves import next_bot_move, unasked_bot_move
from rules.testing.properties.bots import hand_over


@pytest.mark.parametrize(("face", "then"), [(6, {"maneuver": "interrogate"}), (1, {"to": ""})])
def test_a_bot_asks_with_a_carry_and_leaves_the_floor_open_without_one(table, face, then):
    (bot,) = hand_over(table, "Mira")
    table.start("maneuvers", cast=["Mira", "Corvin"])
    bot.maneuver(maneuver="converse")
    table.dice(*[face] * 5)
    bot.roll()
    assert next_bot_move(table.world).sent.values == then


def test_a_bot_leaves_an_open_floor_to_a_person(table):
    hand_over(table, "Mira")
    table.start("maneuvers")
    assert not unasked_bot_move(table.world)
    table.gm.change_cast(cast=["Mira", "Corvin"])
    assert unasked_bot_move(table.world).sent.command == "maneuver"


def test_a_bot_that_is_handed_the_floor_speaks_once_and_leaves_it_open_for_a_person(table):
    hand_over(table, "Mira")
    table.start("maneuvers")
    table.ann.keep_listening()
    table.gm.edit_floor(speaker="Mira")
    assert next_bot_move(table.world).sent.command == "maneuver"
    table.gm.maneuver(table.gm.offer("edit-floor").about, maneuver="converse")
    table.dice(*[6] * 5)
    table.let_bots_play()
    assert table.ann.last.text == "Mira yields the floor."
