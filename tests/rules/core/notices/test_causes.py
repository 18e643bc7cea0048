"""Which notices each step causes, and for whom."""

import pytest

from rules.core.notices.causes import caused_by, must_wait, still_holds
from rules.core.notices.turns import nudges
from rules.core.scenes.waits import Wait
from rules.engine.seats import Heading
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK


def caused(person, command, about="", /, **choices):
    before = StoredWorld(RULEBOOK, person.table.world)
    outcome = person.do(command, about, **choices)
    return caused_by(before, outcome, person.seat.id, person.table.chance.new_id())


def told(notices):
    return {("channel" if n.public else n.seat.removeprefix("seat-"), n.text) for n in notices}


def fight(table, **choices):
    """It is Ann's turn, and Bo's is next."""
    table.start("action", cast=("Isaude", "Mira"), **choices)
    table.gm.skip()
    return caused(table.gm, "skip").new


def test_a_turn_is_told_to_its_seat_and_the_channel_once(table):
    assert told(fight(table)) == {("Ann", "It is your move."), ("channel", "It is Ann's move.")}
    assert not caused(table.gm, "add-actor", name="Tam").new
    assert not caused(table.bo, "say", text="Go on.").new


def test_a_move_ends_its_notices_and_begins_the_next(table):
    first = fight(table)
    assert all(still_holds(table.world, notice) for notice in first)
    moved = caused(table.ann, "end-turn")
    assert {n.subject for n in moved.over} == {n.subject for n in first}
    assert {n.seat for n in moved.new} == {"seat-Bo"}
    assert not any(still_holds(table.world, notice) for notice in first)


def test_each_round_is_a_new_occasion(table):
    first = fight(table)
    table.ann.end_turn()
    again = caused(table.bo, "end-turn").new
    assert told(again) == told(first)
    assert again[0].occasion != first[0].occasion


def test_undo_and_redo_come_back_to_the_same_occasions(table):
    fight(table)
    moved = caused(table.ann, "end-turn").new
    undone = caused(table.gm, "undo").new
    assert {n.seat for n in undone} == {"seat-Ann"}
    assert caused(table.gm, "redo").new == moved
    assert caused(table.gm, "undo").new == undone


def test_the_channel_learns_nothing_of_a_private_scene(table):
    assert told(fight(table, private=True)) == {("Ann", "It is your move.")}
    assert told(nudges(table.world, "seat-Ann", "n")) == {("Ann", "The GM is waiting for you.")}
    assert not caused(table.ann, "say", "toll house", text="@Sam, look.").new
    aside = caused(table.ann, "say", "toll house", text="@Bo, look.").new
    assert told(aside) == {("Bo", "You were mentioned.")}


def test_a_secret_wait_changes_nothing_for_the_channel(table):
    fight(table)
    scene = table.running_scene.id
    before = StoredWorld(RULEBOOK, table.world)
    outcome = table.gm.add_actor(name="Tam")
    outcome.changes["w"] = Wait(id="w", scene=scene, secret=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(RULEBOOK.answers, Wait, ())
        found = caused_by(before, outcome, "seat-GM", "s")
    assert not [notice for notice in (*found.new, *found.over) if notice.public]


def test_the_gm_is_called_to_a_scene_that_they_are_not_watching(table):
    table.dice(1, 12)
    table.start("action")
    table.ann.roll()
    table.gm.split_party(who=["Mira"], title="Cellar", kind="Travel Scene", confirmed=True)
    assert ("GM", "It is your move.") in told(caused(table.ann, "end-turn").new)


def test_a_whisper_is_told_to_its_hearer_alone_until_it_is_deleted(table):
    (notice,) = caused(table.ann, "say", text="/w Bo @GM has the key.").new
    assert told([notice]) == {("Bo", "You have a whisper.")}
    assert still_holds(table.world, notice)
    table.ann.delete_line("has the key")
    assert not still_holds(table.world, notice)


def test_a_mention_is_told_also_when_an_edit_adds_it(table):
    assert not caused(table.ann, "say", text="Ready?").new
    edited = caused(table.ann, "edit-line", "Ready?", text="Ready, @Bo?").new
    assert told(edited) == {("Bo", "You were mentioned."), ("channel", "Bo was mentioned.")}


def test_an_episode_is_announced_and_then_recapped(table):
    begun = caused(table.gm, "start-episode", title="Salt").new
    everyone = ("channel", "Ann", "Bo", "Sam")
    assert told(begun) == {(who, "Episode 1: Salt begins.") for who in everyone}
    (recap,) = caused(table.gm, "end-episode").new
    assert (recap.cause, recap.public) == ("recap", True)
    assert [still_holds(table.world, n) for n in (begun[0], recap)] == [False, True]
    assert not caused(table.gm, "undo").new
    assert not still_holds(table.world, recap)


def test_only_someone_who_is_waited_for_is_nudged(table):
    fight(table)
    assert not nudges(table.world, "seat-Bo", "n")
    own, channel = nudges(table.world, "seat-Ann", "n")
    assert channel.text == "The table is waiting for Ann."
    assert still_holds(table.world, own)
    table.ann.end_turn()
    assert not still_holds(table.world, own)


def test_the_gm_has_nudge_once_anyone_has_notices(table):
    fight(table)
    assert not table.gm.view("prompts").to_nudge
    table.world.commit({"heading": Heading(has_notices=True)})
    assert table.gm.view("prompts").to_nudge == ("seat-Ann",)
    assert not table.bo.view("prompts").to_nudge


def test_a_turn_waits_out_a_pause_and_ends_with_the_campaign(table):
    notice = fight(table)[0]
    table.bo.do("pause")
    assert must_wait(table.world, notice)
    table.world.commit({"heading": Heading(archived=True)})
    assert not still_holds(table.world, notice)
