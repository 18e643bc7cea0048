import pytest

from rules.core.automatic import next_bot_move
from tests.rules.core.test_bot_players import hand_over


@pytest.mark.parametrize(("face", "then"), [(6, {"maneuver": "interrogate"}), (1, {"to": ""})])
def test_a_bot_asks_with_a_carry_and_leaves_the_floor_open_without_one(table, face, then):
    (bot,) = hand_over(table, "Mira")
    table.start("maneuvers", cast=["Mira", "Corvin"])
    bot.maneuver(maneuver="converse")
    table.dice(*[face] * 5)
    bot.roll()
    assert next_bot_move(table.world).sent.values == then
