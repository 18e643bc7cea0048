"""What a counter-offer costs, and how long a deal stands."""

import pytest

from rules.core.scenes.waits import Wait
from rules.core.time.clock import Clock, moment
from rules.testing.properties.bots import hand_over
from tests.rules.sets.zones.looking import has, left, money, prompts, refused


def offer(table, amount=2):
    table.ann.propose_deal(partner="Corvin", **{"Give ʂ": amount, "Ask Corvin for": ["Key"]})


def ask(table, amount):
    table.gm.answer_deal(answer="counter", **{"Ask ʂ": amount})


def bid(table, amount):
    table.ann.answer_deal(answer="counter", **{"Give ʂ": amount})


def test_to_counter_a_counter_waits_for_a_round_action_on_ones_own_turn(rounds):
    offer(rounds)
    ask(rounds, 9)
    for person in (rounds.ann, rounds.bo, rounds.gm):
        with refused("takes a round action, which Isaude does not have"):
            bid(rounds, 4)
        person.end_zone_turn()
    bid(rounds, 4)
    assert left(rounds.ann).startswith("0 round actions")
    ask(rounds, 7)
    with refused("takes a round action"):
        bid(rounds, 5)
    rounds.ann.answer_deal()
    assert (money(rounds, "Isaude"), has(rounds, "Isaude")[-1]) == (3, "Key")


def test_in_free_play_haggling_has_no_limit(hall):
    offer(hall)
    for asked, bidden in ((9, 3), (8, 4), (7, 5)):
        ask(hall, asked)
        bid(hall, bidden)
    hall.gm.answer_deal()
    assert money(hall, "Isaude") == 5


def test_play_goes_on_around_a_counter_offer_that_is_left_open(rounds):
    offer(rounds)
    ask(rounds, 9)
    assert rounds.ann.view("prompts").needs_me
    rounds.ann.end_zone_turn()
    assert rounds.bo.view("prompts").my_turn
    waiting = rounds.ann.view("prompts")
    assert (waiting.needs_me, waiting.waiting_for) == (False, "Bo")
    rounds.ann.answer_deal()
    assert "Key" in has(rounds, "Isaude")


def test_a_bot_takes_its_turn_while_a_counter_offer_is_left_open(rounds):
    hand_over(rounds, "Mira")
    offer(rounds)
    ask(rounds, 9)
    rounds.ann.end_zone_turn()
    seen = rounds.spectator.log
    rounds.let_bots_play()
    assert "Mira" in rounds.spectator.log.removeprefix(seen)


def test_nobody_haggles_on_while_being_robbed(hall):
    offer(hall)
    ask(hall, 9)
    hall.gm.rob(haul="Isaude: money")
    hall.dice(12, 8, 4)
    hall.gm.count_rounds()
    with refused("must wait for the roll"):
        bid(hall, 3)


@pytest.mark.parametrize(
    "part",
    [
        lambda table: table.ann.walk(zone="Yard"),
        lambda table: table.gm.walk(zone="Yard"),
        lambda table: table.gm.place_in_zone(actor="Corvin", zone="Gate"),
    ],
)
def test_a_deal_lapses_when_they_part_and_undo_brings_it_back(hall, part):
    offer(hall)
    part(hall)
    assert hall.bo.last.text == "Isaude and Corvin part, and the deal is off."
    assert not prompts(hall.gm)
    hall.gm.undo()
    hall.gm.answer_deal()
    assert "Key" in has(hall, "Isaude")


@pytest.fixture
def within_earshot(table):
    """The next zone counts as nearby, and Corvin is in it."""
    table.gm.edit_house("Zones", nearby=1)
    table.start("zones")
    table.gm.edit_zones(added="Yard, Gate")
    table.ann.propose_deal(partner="Corvin", ask_a_favour="a light")
    table.gm.walk(zone="Yard")
    return table


def move_the_yard_away(table):
    table.gm.edit_zones(**{"Main area connects to": ["Gate"]})


def test_a_deal_stands_while_they_are_nearby_and_lapses_if_the_zones_are_redrawn(within_earshot):
    assert prompts(within_earshot.gm)
    move_the_yard_away(within_earshot)
    assert not prompts(within_earshot.gm)


def test_a_deal_that_undo_brings_back_cannot_be_accepted_from_afar(within_earshot):
    gm = within_earshot.gm
    gm.answer_deal(answer="refuse")
    move_the_yard_away(within_earshot)
    gm.undo()
    gm.answer_deal()
    assert gm.last.text == "Isaude and Corvin part, and the deal is off."


def test_a_robbery_lapses_when_they_are_parted(hall):
    hall.ann.rob(haul="Key")
    hall.gm.place_in_zone(actor="Corvin", zone="Gate")
    assert hall.bo.last.text == "Isaude and Corvin part, and the robbery is off."
    assert not hall.world.filed(Wait)


def test_a_deal_is_no_free_way_out_of_clothing(rounds):
    rounds.ann.propose_deal(partner="Corvin", **{"Ask Corvin for": ["Cloak"]})
    with refused("Corvin must take off Cloak first"):
        rounds.gm.answer_deal()


def test_trading_worn_armour_takes_its_stretch(hall):
    hall.sheet("Isaude", "Zones", gear="Mail (armour, worn)")
    hall.ann.propose_deal(partner="Corvin", give=["Mail"], **{"Ask ʂ": 5})
    hall.gm.answer_deal()
    assert moment(Clock.of(hall.world).seconds) == "Day 1, 08:10"
