"""Isaude is in the toll house, and Mira in the cellar."""

import pytest

from rules.core.gauges.gauge import Gauge
from rules.core.scenes.scene import live_scenes
from rules.core.time.effects import Effect
from rules.engine.refusal import Refusal
from tests.rules.engine.test_undo import minutes

HOUSE, CELLAR = "The toll house", "The cellar"


@pytest.fixture
def gm_in(table):
    table.start("travel")
    table.gm.split_party(who=["Mira"], kind="travel", title=CELLAR)

    def gm_in(scene):
        table.gm.watch_scene(scene)
        return table.gm

    return gm_in


def casts(table):
    return [[actor.name for actor in s.actors(table.world)] for s in live_scenes(table.world)]


def effects(table):
    return [effect.name for effect in table.world.filed(Effect)]


def add_wounds(table):
    table.gm.add_counter("Corvin", name="Wounds")
    return lambda gm: gm.nudge_counter(by="One more")


def test_undo_takes_back_the_last_move_of_the_gms_scene_and_tells_only_that_half(table, gm_in):
    gm_in(HOUSE).add_effect(name="Soaked", bearers=["Isaude"])
    gm_in(CELLAR).add_effect(name="Lost", bearers=["Mira"])
    before = table.bo.lines
    gm_in(HOUSE).undo()
    assert effects(table) == ["Lost"]
    assert table.ann.last.text == "The GM takes back the last move."
    assert table.bo.lines == before
    assert gm_in(CELLAR).view("takebacks").redo is None
    gm_in(CELLAR).add_effect(name="Cold", bearers=["Mira"])
    gm_in(HOUSE).redo()
    assert effects(table) == ["Soaked", "Lost", "Cold"]


def test_a_refusal_names_the_move_that_built_on_it_and_the_one_to_undo_first(table, gm_in):
    wound = add_wounds(table)
    wound(gm_in(HOUSE))
    wound(gm_in(CELLAR))
    table.gm.pass_time()
    first = (
        "in “The cellar” has built on that move. Undo “Let time pass” .GM. in “The cellar” first"
    )
    with pytest.raises(Refusal, match=first):
        gm_in(HOUSE).undo()
    gm_in(CELLAR).undo()
    with pytest.raises(Refusal, match="Undo that one first"):
        gm_in(HOUSE).undo()
    gm_in(CELLAR).undo()
    gm_in(HOUSE).undo()

    with pytest.raises(Refusal, match=r"in “The toll house”\. Redo that one first"):
        gm_in(CELLAR).redo()
    gm_in(HOUSE).redo()
    gm_in(CELLAR).redo()


def test_a_move_is_not_redone_once_what_it_built_on_is_gone(table, gm_in):
    wound = add_wounds(table)
    wound(gm_in(HOUSE))
    wound(gm_in(CELLAR))
    table.gm.undo()
    gm_in(HOUSE).undo()
    table.gm.pass_time()
    with pytest.raises(Refusal, match="undone for good"):
        gm_in(CELLAR).redo()


def test_nor_over_another_scenes_change_of_the_same_value(table, gm_in):
    wound = add_wounds(table)
    wound(gm_in(HOUSE))
    table.gm.undo()
    wound(gm_in(CELLAR))
    with pytest.raises(Refusal, match="“The cellar” has changed the same things since"):
        gm_in(HOUSE).redo()
    gm_in(CELLAR).undo()
    gm_in(HOUSE).redo()
    with pytest.raises(Refusal, match="“The toll house” has changed the same things since"):
        gm_in(CELLAR).redo()


def test_undo_never_puts_an_actor_in_two_live_scenes(table, gm_in):
    gm_in(HOUSE).change_cast(cast=["Isaude"])
    gm_in(CELLAR).change_cast(cast=["Mira", "Corvin"])
    with pytest.raises(Refusal, match="has built on that move"):
        gm_in(HOUSE).undo()


def test_the_clock_is_not_wound_back_past_another_scenes_move(table, gm_in):
    gm_in(CELLAR).add_effect(name="Lit", bearers=["Mira"], lasts="clock", time="08:05")
    gm_in(HOUSE).pass_time(amount=10)
    table.gm.undo()
    assert (minutes(table), effects(table)) == (0, ["Lit"])
    table.gm.redo()
    gm_in(CELLAR).pass_time(amount=1)
    gm_in(HOUSE).undo()
    assert (minutes(table), effects(table)) == (11, [])
    assert "It is still Day 1, 08:11" in table.gm.log
    table.gm.redo()
    assert (minutes(table), effects(table)) == (11, [])


def test_nor_past_one_that_was_redone_since(table, gm_in):
    gm_in(HOUSE).pass_time(amount=10)
    table.gm.undo()
    gm_in(CELLAR).pass_time(amount=1)
    gm_in(HOUSE).redo()
    gm_in(CELLAR).undo()
    assert minutes(table) == 10


def test_override_lets_no_time_pass_back_or_twice(table, gm_in):
    table.dice(5)
    table.gm.set_habits(auto_roll=True)
    gm_in(HOUSE).prepare_scene(title="A brawl", kind="action", cast=["Corvin"], starts_at="09:00")
    table.gm.cut_to("A brawl", confirmed=True)
    gm_in(CELLAR).pass_time(amount=1)
    gm_in("A brawl").override(bonuses="alert +2")
    assert (minutes(table), table.gm.board.order[0].score) == (61, 7)


@pytest.mark.parametrize("order", [(HOUSE, CELLAR), (CELLAR, HOUSE)])
def test_each_scene_takes_back_its_own_ticks_of_a_campaign_clock(table, gm_in, order):
    table.world.commit({"tide": (tide := Gauge("Tide", id="tide", rank=1))})
    for scene in (HOUSE, CELLAR):
        gm_in(scene).tick_gauge("Tide")
    seen = []
    for command in ("undo", "redo"):
        for scene in order:
            gm_in(scene).do(command)
            seen.append(table.world.part("tide"))
    assert [gauge.value for gauge in seen] == [1, 0, 1, 2]
    assert seen[1] == tide


def test_but_the_tick_that_fills_it_builds_on_the_others(table, gm_in):
    table.world.commit({"tide": Gauge("Tide", size=2, id="tide", rank=1)})
    for scene in (HOUSE, CELLAR):
        gm_in(scene).tick_gauge("Tide")
    with pytest.raises(Refusal, match=r"“Tick Tide” \(GM\) in “The cellar” has built on"):
        gm_in(HOUSE).undo()


def test_meeting_new_people_in_both_halves_is_no_conflict(table, gm_in):
    gm_in(HOUSE).change_cast(newcomers="A pedlar")
    gm_in(CELLAR).change_cast(newcomers="A rat")
    gm_in(HOUSE).undo()
    gm_in(CELLAR).undo()
    assert casts(table) == [["Isaude", "Corvin"], ["Mira"]]


def test_a_split_is_undone_once_both_halves_are_back_at_it(table, gm_in):
    gm_in(CELLAR).pass_time()
    with pytest.raises(Refusal, match=r"“Let time pass” \(GM\) in “The cellar” has built on"):
        gm_in(HOUSE).undo()
    gm_in(CELLAR).undo()
    table.gm.undo()
    assert casts(table) == [["Isaude", "Mira", "Corvin"]]
    table.gm.redo()
    gm_in(CELLAR).redo()
    assert (casts(table), minutes(table)) == ([["Isaude", "Corvin"], ["Mira"]], 10)


def test_undoing_a_rejoin_gives_each_scene_its_history_back(table, gm_in):
    gm_in(HOUSE).add_effect(name="Soaked", bearers=["Isaude"])
    gm_in(CELLAR).pass_time()
    table.gm.rejoin_scene(CELLAR)
    table.gm.undo()
    names = [gm_in(scene).view("takebacks").undo.name for scene in (HOUSE, CELLAR)]
    assert names == ["Add an effect", "Let time pass"]
    table.gm.undo()
    with pytest.raises(Refusal, match=r"Redo “Let time pass” \(GM\) in “The cellar” first"):
        gm_in(HOUSE).redo()
    gm_in(CELLAR).redo()
    gm_in(HOUSE).redo()
    assert casts(table) == [["Isaude", "Corvin", "Mira"]]
    table.gm.undo()
    gm_in(CELLAR).pass_time()
    assert gm_in(HOUSE).view("takebacks").redo is None
