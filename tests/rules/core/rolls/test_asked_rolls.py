from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from rules import api
from rules.core.rolls.asked.methods import band_of
from rules.engine.forms.offers import cleaned
from rules.testing import Table

THREE_BANDS = (
    api.Band("Miss", tone="failure"),
    api.Band("Close call", 7, "", 1),
    api.Band("Clean", 10, "success", 2),
)


@pytest.fixture
def table():
    table = Table()
    table.start("travel")
    return table


def ask(table, who="Isaude", **choices):
    table.gm.ask_for_roll(who=who, **choices)


def odds(forecast):
    return {each.text: each.chance for each in forecast.outcomes}


def clock(table, **choices):
    table.gm.add_gauge(name="The tide", value="2", **choices)
    return lambda: table.world.filed(api.Gauge)[0].value


def throw_of(method, rating, **fields):
    throw = api.AskedThrow.of_dice("", method, {"rating": rating}, (api.Bonus("luck", 1),))
    return replace(throw, value=rating, **fields)


@pytest.mark.parametrize("rating", [-2, 2])
@pytest.mark.parametrize(
    ("method", "verdict"),
    [
        (api.RollMethod("1d20+@rating", target=12), lambda f, r: f[0] + r + 1 >= 12),
        (
            api.RollMethod("2d6+@rating", "nothing", bands=THREE_BANDS),
            lambda f, r: (sum(f) + r + 1 >= 7) + (sum(f) + r + 1 >= 10),
        ),
        (api.RollMethod("(@rating)d6kh1", target=4), lambda f, r: (max if r > 0 else min)(f) >= 4),
        (api.RollMethod("(@rating)d6>=5", target=2), lambda f, r: sum(n >= 5 for n in f) >= 2),
        (api.RollMethod("1d100", "rating", at_most=True), lambda f, r: f[0] <= r + 1),
        (api.RollMethod("2d6-@rating", at_most=True, target=5), lambda f, r: sum(f) - r <= 6),
    ],
)
def test_the_odds_of_each_band_are_those_of_every_throw(method, verdict, rating):
    throw = throw_of(method, rating)
    roll = api.AskedRoll(id="", scene="", throws=(throw,))
    counted = Counter()
    for faces in product(*(range(1, sides + 1) for sides in throw.dice)):
        band = method.bands[verdict(faces, rating)]
        margin = replace(throw, faces=faces).score - (method.target or 0) * (-1) ** method.at_most
        assert band_of(method.bands, margin) == band
        counted[band] += 1
    assert roll.chances(throw) == {b: Fraction(counted[b], counted.total()) for b in method.bands}


def test_the_gm_and_the_roller_see_the_same_odds_and_everyone_the_result(table):
    choices = {"dice": "2d6+1", "target": "8", "title": "To ford the river"}
    expected = {"Failure": Fraction(15, 36), "Success": Fraction(21, 36)}
    assert odds(table.gm.forecast("ask-for-roll", who="Isaude", **choices)) == expected
    ask(table, **choices)
    assert odds(table.ann.forecast("roll")) == expected
    table.dice(3, 4)
    table.ann.roll()
    assert table.spectator.last.words() == (
        "Isaude rolls the dice: Success\n[3 4] 2d6, +1 = 8\nTo ford the river\nTarget: 8 or over."
    )


def test_each_sheet_rolls_its_own_way(table):
    options = table.gm.offer("ask-for-roll").fields[1].options
    first = {option.value.partition(":")[0]: option.value for option in reversed(options)}
    forecasts = {
        key: table.gm.forecast("ask-for-roll", who="Isaude", rating=rating, bonuses="help +1")
        for key, rating in first.items()
    }
    assert forecasts["dialog"].text.startswith("Isaude: 1d12,")
    assert "or under" in forecasts["zones"].text
    assert "+1 die for help" in forecasts["mystery"].text
    assert "+1 die for help" in forecasts["maneuvers"].text
    assert sum(odds(forecasts["maneuvers"]).values()) == 1
    with pytest.raises(api.Refusal, match="rolled with no target"):
        ask(table, rating=first["zones"], target="3")
    with pytest.raises(api.Refusal, match="cannot be compared"):
        ask(table, rating=first["zones"], opponent="Corvin", their_rating=first["dialog"])
    ask(table, rating=first["zones"], opponent="Corvin")
    table.dice(4, 4)
    table.ann.roll()
    assert table.ann.last.verdict == "Ties"


def test_a_secret_target_and_its_odds_never_reach_a_player(table):
    ask(table, dice="1d100", target="737", secret_target=True)
    assert not table.ann.forecast("roll").outcomes
    assert "737" not in table.ann.knows
    table.dice(5)
    table.ann.roll()
    table.gm.override(outcome="Success")
    assert table.ann.last.verdict == "Success, as the GM rules"
    assert "737" not in table.ann.knows
    assert "Secret target: 737 or over." in table.gm.last.lines


@pytest.mark.parametrize(
    ("secret", "faces", "verdict"), [("+1", (2, 3, 6), "Success"), ("-1", (2, 6), "Failure")]
)
def test_a_secret_modifier_changes_a_pool_out_of_sight(table, secret, faces, verdict):
    ask(table, dice="2d6kh1", target="5", secret_bonuses=f"his pride {secret}")
    assert table.ann.forecast("roll") == api.Forecast("2d6, keep the highest 1")
    table.dice(*faces)
    table.ann.roll()
    assert (table.ann.last.verdict, len(table.ann.last.rows[0].dice)) == (verdict, 2)
    assert "pride" not in table.ann.knows
    assert "pride" in table.gm.last.words()


def test_several_roll_each_for_themselves(table):
    table.bo.set_habits(auto_roll=True)
    table.dice(6, 1)
    ask(table, ["Isaude", "Mira", "Corvin"], dice="1d6", target="4")
    assert "Mira rolls the dice: Success" in table.ann.log
    assert (table.ann.last.verdict, table.ann.last.tone) == ("Failure", "success")
    assert not table.ann.last.rows
    table.gm.skip()
    assert not table.world.filed(api.AskedRoll)


def test_an_opponents_total_stands_for_the_target(table):
    choices = {"dice": "1d6", "opponent": "Corvin", "their_rating": "Dice", "their_dice": "1d4+1"}
    forecast = table.gm.forecast("ask-for-roll", who="Isaude", **choices)
    assert odds(forecast)["Success"] == Fraction(14, 24)
    ask(table, ["Isaude", "Mira"], **choices)
    assert not table.ann.forecast("roll").outcomes
    table.dice(4, 3)
    table.ann.roll()
    table.gm.skip()
    assert table.ann.last.words() == "Isaude rolls the dice against Corvin: Success\n[4] 1d6 = 4"
    assert table.gm.last.rows[1].words() == "[3] 1d4, +1 = 4"
    with pytest.raises(api.Refusal, match="not the opponent's"):
        table.gm.override(outcome="Failure", throw="Corvin")
    table.gm.override(bonuses="cunning +1", throw="Corvin")
    assert table.ann.last.verdict == "Failure"


def test_there_is_no_result_if_the_opponent_is_skipped(table):
    ask(table, "Corvin", dice="1d6", opponent="Mira")
    table.gm.skip()
    assert table.ann.last.words() == "The GM moves on without waiting for Mira."


def test_physical_dice_and_modifiers_that_add_dice(table):
    table.gm.choose_rules(physical_dice=True)
    ask(table, dice="2d10>=8", target="2")
    table.gm.add_modifier(bonuses="a lantern +1")
    with pytest.raises(api.Refusal, match="needs 3 numbers"):
        table.ann.roll(faces="8 9")
    table.ann.roll(faces="8 2 7")
    assert (table.ann.last.verdict, table.ann.last.rows[0].total) == ("Failure", "1 success")
    table.dice(9)
    table.gm.override(bonuses="an omen +1")
    assert (table.ann.last.verdict, table.ann.last.rows[0].total) == ("Success", "2 successes")
    ask(table, dice="4dF")
    assert "2 for a blank" in table.ann.forecast("roll").text
    table.ann.roll(faces="1 2 3 3")
    assert (table.ann.last.verdict, table.ann.last.rows[0].total) == ("", "1")


def test_an_empty_pool_fails_at_once(table):
    ask(table, dice="1d10>=8", target="1", bonuses="darkness -2")
    assert (table.ann.last.verdict, table.ann.last.rows[0].total) == ("Failure", "0 successes")


@pytest.mark.parametrize(
    ("feed", "on_success", "on_failure"),
    [("ticks", 3, 2), ("ticks-down", 1, 2), ("failure", 2, 3), ("failure-down", 2, 1)],
)
def test_a_result_feeds_a_secret_clock_without_a_trace(table, feed, on_success, on_failure):
    value = clock(table, secret=True)
    ask(table, dice="1d6", target="4", gauge="The tide", feed=feed)
    table.dice(6)
    table.ann.roll()
    assert value() == on_success
    table.gm.override(outcome="Failure")
    assert value() == on_failure
    table.gm.undo()
    table.gm.undo()
    assert value() == 2
    assert "tide" not in table.ann.knows


def test_a_clock_can_be_removed_while_its_roll_waits(table):
    clock(table)
    with pytest.raises(api.Refusal, match="so that there is a result"):
        ask(table, dice="1d6", gauge="The tide")
    ask(table, dice="1d6", target="4", gauge="The tide")
    table.gm.edit_gauge("The tide", removed=True)
    table.dice(6)
    table.ann.roll()
    assert table.ann.last.verdict == "Success"


def test_between_scenes_the_party_can_be_asked(table):
    stale = table.gm.submission("ask-for-roll", who="Isaude", dice="1d6")
    table.gm.end_scene()
    with pytest.raises(api.Refusal, match="moved on"):
        table.gm.send(stale)
    ask(table, dice="1d6", target="4")
    table.dice(6)
    table.ann.roll()
    assert table.spectator.last.verdict == "Success"


@pytest.mark.parametrize("is_between_scenes", [False, True])
def test_a_bot_makes_its_roll(is_between_scenes):
    table = Table(die=lambda sides: sides)
    table.start("travel")
    table.gm.edit_actor("Mira", played_by="Whoever claims it")
    table.gm.set_bots()
    if is_between_scenes:
        table.gm.end_scene()
    ask(table, "Mira", dice="1d6", target="4")
    table.let_bots_play()
    assert "Mira rolls the dice: Success" in table.ann.log


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({}, "Pick a rating, or type the dice"),
        ({"dice": "1d6!"}, "how many dice"),
        ({"dice": "1d6+@luck"}, "no rating called"),
        ({"dice": "50d100"}, "too long"),
        ({"dice": "1d6", "opponent": "Isaude"}, "their own roll"),
        ({"dice": "1d6", "opponent": "Mira", "target": "3"}, "opposed roll has no target"),
    ],
)
def test_what_cannot_be_asked_says_why(table, choices, why):
    assert why in table.gm.forecast("ask-for-roll", who="Isaude", **choices).text
    with pytest.raises(api.Refusal, match=why):
        ask(table, **choices)


def test_only_so_many_rolls_wait(table):
    for _ in range(40):
        ask(table, ["Isaude", "Mira"], dice="1d6")
    with pytest.raises(api.Refusal, match="Up to 80"):
        ask(table, dice="1d6")


def written(method, **values):
    offer = api.Offer("", "", "", api.method_fields(method))
    sent = api.Submission("", "", {f"method.{name}": value for name, value in values.items()})
    return api.method_from(cleaned(offer, sent)["method"])


@pytest.mark.parametrize(
    "method",
    [
        api.RollMethod("2d6+@rating", "nothing", bands=THREE_BANDS),
        api.RollMethod("(@rating)d10>=8", target=1),
        api.RollMethod("1d100", "rating", at_most=True),
    ],
)
def test_a_method_comes_back_from_its_form(method):
    assert written(method) == method


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"formula": "2d6"}, "count for nothing"),
        ({"formula": "1d6!+@rating"}, "how many dice"),
        ({"bands": "Miss: failure"}, "from 2 to 8"),
        ({"bands": "Miss: failure\nHit"}, "write “Hit” like"),
        ({"bands": "Miss: from 2, failure\nHit: from 7, success"}, "first is the worst"),
        ({"bands": "Miss: failure\nHit: success"}, "where “Hit” starts"),
        ({"bands": "Miss: failure\nmiss: from 7, success"}, "name of its own"),
        ({"bands": "A: failure\nB: from 7, mixed\nC: from 7, success"}, "must start above"),
    ],
)
def test_a_method_that_cannot_work_says_why(values, why):
    with pytest.raises(api.Refusal, match=why):
        written(api.RollMethod("1d20+@rating"), **values)


def test_a_group_with_one_sheet_is_offered_a_rating_first_and_override_names_it(table):
    assert table.gm.defaults("ask-for-roll")["rating"] == "dice"
    table.gm.choose_rules(rule_sets=["Kingsmark"])
    rating = table.gm.defaults("ask-for-roll")["rating"].removeprefix("dialog:")
    assert rating != "dice"
    ask(table, target=8)
    table.dice(4, 5)
    table.ann.roll()
    assert table.gm.offer("override").hint.startswith(f"Isaude: {rating} [")


@pytest.mark.parametrize(("purpose", "occasion"), [("To get the keys", "outcome"), ("", "")])
def test_a_roll_with_a_purpose_is_an_outcome_of_the_story(table, purpose, occasion):
    ask(table, dice="2d6", target="7", title=purpose)
    table.dice(3, 4)
    table.ann.roll()
    assert table.bo.last.occasion == occasion


@pytest.mark.parametrize(("secret", "occasion"), [(True, "outcome"), (False, "")])
def test_only_a_public_clock_sums_up_the_rolls_that_feed_it(table, secret, occasion):
    clock(table, secret=secret)
    ask(table, dice="1d6", target="4", title="To get the keys", gauge="The tide", feed="failure")
    table.dice(6)
    table.ann.roll()
    assert table.bo.last.occasion == occasion
