from fractions import Fraction

import pytest

from rules.engine.decide import decide
from rules.engine.refusal import Refusal
from rules.sets.debate.starter.shorthand import action, bonus, own, reaction, support
from tables.live.pages.screens import Screens, Viewpoint
from tests.rules.sets.debate.debating import JAB, PARRY

WALL = reaction("Wall", "1d12", "")


def test_a_hand_is_seen_by_its_owner_and_the_gm(table):
    table.equip("Isaude", action("Trump", "1d8", ""))
    table.open()
    for person in (table.ann, table.gm):
        assert "Trump" in repr((person.view("hand"), person.panel("debate-dossiers")))
    assert "Trump" not in table.bo.knows + table.spectator.knows
    assert "Trump" not in repr(table.bo.panel("debate-dossiers"))


def test_a_target_with_no_reaction_is_asked_all_the_same(table):
    table.equip("Mira", *[JAB] * 5)
    table.open()
    table.ann.play_card(card="Jab", target="Mira")
    assert table.ann.view("prompts").waiting_for == "Bo"
    assert table.bo.offer("react").button == "Let it land"
    with pytest.raises(Refusal, match="not yours"):
        table.ann.react()


def test_the_odds_rest_on_what_the_viewer_has_seen(table):
    table.arm("Corvin", WALL, effects=(bonus("Rebuttal", 1),))
    table.open()

    def odds(person):
        return person.forecast("play-card", card="Jab", target="Corvin").chance

    assert (odds(table.ann), odds(table.gm)) == (Fraction(9, 16), Fraction(7, 24))
    assert "Wall" not in table.ann.knows
    table.exchange("Jab", "Corvin", "Wall")
    table.pass_to("Mira")
    assert odds(table.bo) == Fraction(3, 8)
    table.gm.edit_actor("Corvin", ratings_shown=True)
    assert odds(table.bo) == Fraction(7, 24)
    assert [each.name for each in table.bo.panel("debate-dossiers").dossiers] == ["Mira", "Corvin"]


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (JAB, "has no Reaction"),
        (action("Jab", "", "1d6"), "always lands"),
        (support("Jab", own("draw")), "No roll"),
    ],
)
def test_the_odds_say_when_there_is_no_contest(table, card, words):
    table.equip("Isaude", card)
    table.arm("Corvin", action("Bark", "1d4", ""))
    table.open()
    assert words in table.gm.forecast("play-card", card="Jab", target="Corvin").text


def test_a_target_sees_the_odds_of_each_reaction(table):
    table.equip("Mira", PARRY, WALL)
    table.open()
    table.ann.play_card(card="Jab", target="Mira")
    odds = [
        table.bo.forecast("react", card=c).chance for c in ("Parry", "Wall", "Shrug", "No Reaction")
    ]
    assert odds == [Fraction(7, 16), Fraction(5, 8), None, None]


def test_players_see_only_the_total_of_an_opponents_charisma(table):
    table.open()
    table.ann.stage_move()
    table.dice(2, 5)
    table.gm.block()
    assert [len(row.dice) for row in table.ann.last.rows] == [1, 0]
    assert [len(row.dice) for row in table.gm.last.rows] == [1, 1]


def test_a_move_redraws_no_hand_and_only_the_board_for_other_players(table):
    table.open()
    table.place(Isaude="gallery")
    screens, viewpoints = Screens(table.world), [Viewpoint(person.seat) for person in table.people]
    for viewpoint in viewpoints:
        screens.regions(viewpoint)
    sent = table.ann.submission("stage-move", to="floor")
    outcome = decide(table.world, table.ann.seat, sent, table.chance)
    frames = screens.update(table.world.commit(outcome.changes))
    regions = [frames[viewpoint].count("<@") for viewpoint in viewpoints[1:]]
    assert regions == [2, 1, 1]
    assert not any("<@hand>" in frame for frame in frames.values())
