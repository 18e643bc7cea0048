from fractions import Fraction

import pytest

from rules.core.bots.chooser import Chooser, StockAnswers, seeded_random
from rules.core.bots.player import BotPlayer
from rules.engine.forms.fields import Flag, Number, Option, Pick, named
from rules.engine.forms.offers import Forecast, Offer
from rules.sets.dialog.checks.influence import Influence
from rules.testing.properties.bots import hand_over

SEEDS = range(20)


def chosen(field, **stock):
    """All that Mira's bot puts in a field, over many seeded_random."""
    ratings, offer = {"Guile": 1, "Reason": 3, "Wisdom": 3}, Offer("x", "", "X", (field,))
    choosers = (
        Chooser(seeded_random(str(s)), StockAnswers(stock), ratings, ["Corvin"]) for s in SEEDS
    )
    return {chooser.values(offer)[field.name] for chooser in choosers}


def test_it_uses_its_best_rating_and_of_equals_the_one_offered():
    skills = named(["Guile", "Reason", "Wisdom"])
    assert chosen(Pick("skill", "Skill", skills, "Guile")) == {"Reason"}
    assert chosen(Pick("skill", "Skill", skills, "Wisdom")) == {"Wisdom"}


def test_it_turns_to_the_party_only_when_there_is_no_npc():
    assert chosen(Pick("to", "To", named(["Isaude", "Corvin"]))) == {"Corvin"}
    assert chosen(Pick("to", "To", named(["Isaude", "Tam"]))) == {"Isaude", "Tam"}


def test_it_keeps_to_its_stock_answers_that_are_not_barred():
    ways = (*named(["run", "hide", "fight"]), Option("fly", "Fly", "No wings."))
    assert chosen(Pick("way", "Way", ways, "fight"), way=("run", "hide", "fly")) == {"run", "hide"}


@pytest.mark.parametrize(
    "field",
    [
        Pick("x", "Preselected", named("abc"), "b"),
        Pick("x", "Folded away", named("abc"), extra=True),
        Pick("x", "Shown for some choices", named("abc"), when="way=around"),
        Number("x", "Points", 0, 0, 9),
        Flag("x", "With violence"),
    ],
    ids=lambda field: field.label,
)
def test_it_leaves_details_as_they_were_offered(field):
    assert chosen(field) == {field.default}


def degrees(*chances):
    return Forecast("", outcomes=tuple(Forecast("", Fraction(each, 10)) for each in chances))


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        (Forecast("", Fraction(1, 3)), Forecast("", Fraction(2, 3))),
        (Forecast("", Fraction(0)), Forecast("No roll.")),
        (degrees(5, 4, 1), degrees(1, 4, 5)),
    ],
)
def test_a_bot_tries_first_what_has_the_better_forecast(table, monkeypatch, worse, better):
    (bot,) = hand_over(table, "Mira")
    table.start("dialog", newcomers="Hob")
    hob = table.actor("Hob").id
    monkeypatch.setattr(
        Influence, "forecast", lambda it, *_: better if it.subject == hob else worse
    )
    for seed in SEEDS:
        first = next(BotPlayer(table.world, table.scene, bot.seat, str(seed)).unasked_moves())
        assert first.values["subject"] == hob
