from rules.core.bots.automatic_moves import unasked_bot_move
from rules.sets.mystery.crime.state import rolls_left
from rules.testing.properties.bots import hand_over
from tests.rules.sets.mystery.playtest import stage


def test_a_bot_searches_in_turn_what_the_gm_has_described(table):
    table.crime_scene()
    hand_over(table, "Isaude", "Mira")
    table.gm.add_passage(text="It smells like a chapel. You see a copper vat and an anvil.")
    table.gm.add_passage(text="Under it all is a trapdoor.")
    table.gm.read_aloud("copper vat")
    places = []
    for _ in range(3):
        move = unasked_bot_move(table.world)
        places.append(move.sent.values["place"])
        table.submit(move.seat, move.sent)
        table.dice(1)
        table.let_bots_play()
        table.gm.skip()
    assert places == ["the copper vat", "the anvil", "the copper vat"]


def search(table, sender, sent, finds=""):
    table.dice(1)
    table.submit(sender, sent)
    table.let_bots_play()
    table.gm.answer_search(lead=finds)


def test_bots_leave_a_person_the_first_roll_and_the_last_half(table):
    stage(table, "crime-scene")
    hand_over(table, "Mira")
    table.gm.set_rolls_left(left=6)
    assert not unasked_bot_move(table.world)
    search(table, table.ann.seat, table.ann.submission("search", place="the desk"))
    while move := unasked_bot_move(table.world):
        search(table, move.seat, move.sent)
    assert rolls_left(table.world, table.scene.id) == 3


def test_a_bot_does_not_search_where_something_was_found(table):
    table.crime_scene()
    hand_over(table, "Mira")
    table.gm.add_passage(text="You see a great copper vat and an anvil.")
    table.gm.read_aloud("copper vat")
    search(table, table.ann.seat, table.ann.submission("search", place="the vat"), "clue 1")
    table.gm.change_cast(cast=["Mira"])
    for _ in range(2):
        move = unasked_bot_move(table.world)
        assert move.sent.values["place"] == "the anvil"
        search(table, move.seat, move.sent)


def test_a_bot_joins_the_group_that_asks_for_its_best_skill_and_uses_it(table):
    hand_over(table, "Mira")
    table.sheet("Mira", "Xor'Veil", Reason=3, Guile=1)
    table.start("montage")
    table.gm.add_task(title="Ask around", hope="a name", skills=["Guile"])
    table.gm.add_task(title="Read the deeds", hope="a motive", skills=["Wisdom", "Reason"])
    table.let_bots_play()
    assert "Mira joins in: Read the deeds.\nMira chooses Reason" in table.ann.log
