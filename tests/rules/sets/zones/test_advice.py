from rules.core.bots.automatic_moves import unasked_bot_move
from rules.core.bots.player import BotPlayer
from rules.testing.properties.bots import hand_over
from tests.rules.sets.zones.looking import has


def lull(table):
    move = unasked_bot_move(table.world)
    table.submit(move.seat, move.sent)
    table.let_bots_play()
    return move.sent.command


def test_a_bot_walks_to_an_unaware_npc_and_takes_only_what_it_can_see_and_carry(hall):
    hand_over(hall, "Isaude")
    hall.gm.change_cast(cast=["Isaude", "Corvin"])
    hall.gm.place_in_zone(actor="Corvin", zone="Gate")
    hall.dice(1)
    assert [lull(hall) for _ in range(4)] == ["walk", "walk", "steal", "talk"]
    assert set(has(hall, "Isaude")) == {"Dagger", "Ring", "Key"}


def test_a_bot_steals_from_nobody_who_is_alert_nor_from_the_party(hall):
    hand_over(hall, "Isaude")
    hall.gm.toggle_awareness(actor="Corvin")
    assert lull(hall) == "talk"


def test_a_bot_leaves_things_for_a_person_to_take(hall):
    hand_over(hall, "Isaude")
    hall.gm.change_cast(cast=["Isaude", "Mira", "Corvin"])
    hall.bo.drop_items(items=["Letter"])
    bot = BotPlayer(hall.world, hall.scene, hall.actor("Isaude").player(hall.world), "seed")
    tried = {sent.command for sent in bot.unasked_moves()}
    assert "talk" in tried
    assert tried.isdisjoint({"steal", "pick-up"})
