import pytest

from rules.core.views import dock
from rules.sets.zones.talk.attitudes import Attitude
from tests.rules.sets.zones.looking import prompts, refused


def attitude(table):
    return Attitude.of(table.world, table.actor("Corvin").id).level


@pytest.mark.parametrize(
    ("party", "faces", "level"),
    [
        ("peaceful", (2, 5), "cordial"),
        ("aggressive", (2, 5), "unfriendly"),
        ("ordinary", (1,), "friendly"),
        ("ordinary", (3,), "neutral"),
        ("ordinary", (4,), "neutral"),
        ("ordinary", (6,), "hostile"),
    ],
)
def test_rolling_an_attitude(table, party, faces, level):
    table.dice(*faces)
    table.gm.set_attitude("Corvin", how="roll", party=party)
    assert attitude(table) == level
    assert level not in table.ann.knows.lower()


def test_the_table_is_a_house_value_that_must_rise(table):
    with refused("must rise"):
        table.gm.edit_house("Zones", friendly=3)
    table.gm.edit_house("Zones", friendly=2)
    table.dice(2)
    table.gm.set_attitude("Corvin", how="roll")
    assert attitude(table) == "friendly"


def test_it_is_picked_stepped_and_remembered_across_scenes(hall):
    hall.gm.set_attitude("Corvin", level="unfriendly")
    for _ in range(2):
        hall.gm.set_attitude("Corvin", how="step", event="a lie")
    hall.gm.end_scene()
    hall.start("dialog")
    assert [badge.text for badge in hall.gm.view("cast").members[2].badges] == ["Hostile"]
    with refused("Only an NPC"):
        hall.gm.set_attitude("Mira")


def give(table, **terms):
    table.ann.propose_deal(partner="Corvin", **terms)
    table.gm.answer_deal()


def rob(table):
    table.ann.rob(haul="Key")
    table.dice(1)
    table.gm.resist_robbery()


def manipulate(table):
    table.ann.talk(aim="manipulate", words="Or else.", approach="threats")
    table.gm.rule_on_talk(ruling="grant")


def steal(table, face):
    table.dice(face)
    table.ann.steal(haul="Corvin: money")


@pytest.mark.parametrize(
    ("event", "level"),
    [
        (lambda table: give(table, give=["Ring"]), "cordial"),
        (lambda table: give(table, owe_a_favour="a word with the reeve"), "cordial"),
        (rob, "unfriendly"),
        (manipulate, "unfriendly"),
        (lambda table: steal(table, 20), "unfriendly"),
    ],
)
def test_events_offer_the_gm_a_step(hall, event, level):
    event(hall)
    assert not attitude(hall)
    hall.gm.end_scene()
    assert not prompts(hall.ann)
    hall.gm.answer_shift()
    assert attitude(hall) == level


def test_a_question_from_the_last_scene_is_folded_away_in_the_next(hall):
    def is_folded():
        (prompt,) = dock.prompts(hall.world, hall.gm.viewer).prompts
        return prompt.folded

    hall.ann.rob(haul="Sword")
    hall.dice(1)
    hall.gm.resist_robbery()
    assert not is_folded()
    hall.gm.end_scene()
    assert not is_folded()
    hall.start("travel")
    assert is_folded()


def test_the_gm_is_asked_once_and_can_decline(hall):
    steal(hall, 1)
    give(hall, give=["Ring"], **{"Ask Corvin for": ["Key"]})
    assert not prompts(hall.gm)
    for _ in range(2):
        hall.ann.rob(haul="Sword")
        hall.dice(1)
        hall.gm.resist_robbery()
    assert prompts(hall.gm) == ["Corvin is neutral. Does aggression change that?"]
    hall.gm.answer_shift(answer="keep")
    assert not attitude(hall)
