"""Where a party searches: the places that the GM names, and those that stay secret."""

import pytest

from rules.core.bots.automatic_moves import unasked_bot_move
from rules.sets.mystery.crime.state import Lead
from rules.testing.properties.bots import hand_over
from tests.rules.sets.mystery.play import Mystery, refused
from tests.rules.sets.mystery.test_crime_scenes import players_pages


def study(table, names="the window, Lord Ash's desk, the floorboards", wax="Lord Ash's desk"):
    table.gm.prepare_scene(title="The study", kind="crime-scene")
    table.gm.name_places(names=names)
    table.gm.hide_lead(name="wax", at=wax)
    table.gm.hide_lead(name="a key", at="floorboards", difficulty=4)
    table.gm.hide_lead(name="a will", place="the priest hole", skills=["Reason"])
    table.gm.cut_to("study")
    return table


def places(person):
    return [pin.place for pin in person.board.pins.values()]


def shown(table):
    return [place.name for place in places(table.ann)]


def prompt(table):
    return table.gm.view("prompts").prompts[0].text


def test_a_player_picks_a_place_and_everyone_sees_that_it_was_searched(table):
    study(table).dice(6)
    table.ann.search(at="desk")
    table.gm.answer_search()
    assert table.bo.last.lines == ("Found by Isaude, searching Lord Ash's desk with Deduction.",)
    assert [place.searched for place in places(table.bo)] == [(), ("Deduction",), ()]
    with refused("Pick a place, or say where"):
        table.ann.search(at="Another place")


@pytest.mark.parametrize("words", ["the maid's bed", "the floor", "Ash"])
def test_nothing_is_guessed_from_a_players_own_words(table, words):
    study(table).dice(5)
    table.ann.search(place=words)
    assert "judge whether they reach anything" in prompt(table)
    (finds,) = table.gm.offer("answer-search").fields
    assert finds.default == ""
    assert [option.detail for option in finds.options[1:]] == [
        "(clue) Lord Ash's desk · needs 6",
        "(clue) the floorboards · roll is enough",
        "(clue) the priest hole · not with Deduction",
    ]
    table.gm.answer_search(lead="a key")
    assert table.ann.last.title == "a key"


@pytest.mark.parametrize(
    ("place", "searched", "found"),
    [
        ("desk", "The DESK!", True),
        ("the desk", "under the desk", False),
        ("", "the bed", True),
        ("?", "...", False),
    ],
)
def test_a_place_is_known_by_its_whole_name(place, searched, found):
    assert Lead("wax", True, (), 6, place, id="", owner="").lies_at(searched) == found


def test_an_empty_place_is_no_matter_for_judgement(table):
    study(table).dice(6)
    table.ann.search(at="window")
    assert "Nothing here answers to that" in prompt(table)


def test_places_look_the_same_whatever_they_hold_and_whichever_was_named_first():
    assert players_pages(study(Mystery())) == players_pages(study(Mystery(), wax="window"))
    reordered = study(Mystery(), "Lord Ash's desk, the floorboards")
    reordered.gm.name_places(names="an alcove, Floorboards")
    assert shown(reordered) == ["an alcove", "the floorboards", "Lord Ash's desk"]
    assert reordered.ann.last.text == "The party can also search an alcove."


def test_a_secret_place_is_the_gms_until_it_is_shown(table):
    assert "priest hole" not in study(table).ann.knows
    table.gm.show_place("a will")
    assert "the priest hole" in shown(table)
    with refused("does not lie in a secret place"):
        table.gm.show_place("a will")


def test_places_are_not_shown_before_the_search_opens(table):
    table.start("crime-scene")
    table.gm.name_places(names="the cellar")
    assert "cellar" not in table.ann.knows


def test_what_lies_in_a_place_follows_its_name_and_outlasts_it(table):
    study(table).gm.edit_place("desk", name="the bureau")
    with refused("already a place called"):
        table.gm.edit_place("window", name="Bureau")
    table.gm.edit_lead("wax", difficulty=2)
    table.gm.edit_place("bureau", removed=True)
    wax = table.gm.view("gm_column").state.hidden[0]
    assert (wax.lead.place, wax.is_in_secret_place) == ("the bureau", True)
    assert "bureau" not in table.ann.knows


@pytest.mark.parametrize("rolled", [False, True])
def test_a_search_that_is_under_way_follows_its_place_to_a_new_name(table, rolled):
    study(table).roll_by_hand(not rolled)
    table.dice(6)
    table.ann.search(at="desk")
    table.gm.edit_place("desk", name="the bureau")
    if not rolled:
        table.ann.roll()
    table.gm.answer_search()
    assert table.ann.last.title == "wax"
    assert places(table.ann)[0].searched == ("Deduction",)


def test_places_are_named_and_bounded(table):
    with refused("at least one place"):
        study(table).gm.name_places(names=", ,")
    with refused("up to 30 places"):
        table.gm.name_places(names=[f"shelf {number}" for number in range(28)])


def test_a_bot_goes_through_the_places_in_turn(table):
    hand_over(study(table), "Isaude", "Mira")
    for _ in range(2):
        move = unasked_bot_move(table.world)
        table.dice(1)
        table.submit(move.seat, move.sent)
        table.let_bots_play()
        table.gm.skip()
    assert [len(place.searched) for place in places(table.gm)] == [1, 1, 0]


def test_bots_never_repeat_a_skill_at_a_place_and_prefer_those_that_suit_a_search(table):
    hand_over(study(table, names="the floorboards", wax="floorboards"), "Isaude", "Mira")
    for name in ("Isaude", "Mira"):
        table.sheet(name, "Xor'Veil", Athletics=4, Wisdom=2, Deduction=1)
    for dice in (2, 1, 1, 4):
        move = unasked_bot_move(table.world)
        table.dice(*[1] * dice)
        table.submit(move.seat, move.sent)
        table.let_bots_play()
        table.gm.answer_search(lead="")
    assert places(table.gm)[0].searched == ("Wisdom", "Deduction", "Reason", "Athletics")


def test_a_finding_is_shown_where_the_party_searched_and_only_the_gm_sees_what_is_left(table):
    study(table).dice(1)
    table.ann.search(at="window", skill="Deduction")
    assert [pin.is_being_searched for pin in table.bo.board.pins.values()] == [False, False, True]
    assert next(iter(table.gm.board.pins.values())).hides == 1
    assert not any(pin.hides for pin in table.bo.board.pins.values())
    table.gm.answer_search(lead="a key")
    table.gm.edit_place("window", name="the bay")
    pins = table.bo.board.pins.values()
    assert {p.place.name: p.findings[0].name for p in pins if p.findings} == {"the bay": "a key"}
    assert not any(p.hides for p in table.gm.board.pins.values() if "floor" in p.place.name)
