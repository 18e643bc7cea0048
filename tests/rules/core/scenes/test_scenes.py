import re

import pytest

from rules.core.scenes.lifecycle import REASONS
from rules.core.scenes.scene import MOST_IN_SCENE
from rules.core.time.clock import Clock
from rules.engine.refusal import Refusal
from rules.registry import RULEBOOK
from tests.rules.sets.dialog.interrogation import asks


def test_a_prepared_scene_is_the_gms_secret_until_it_starts(table):
    table.gm.prepare_scene(title="Traitor's lair", newcomers="The traitor", notes="A trap.")
    table.gm.edit_scene(kind="travel")
    assert "raitor" not in table.ann.knows
    table.gm.cut_to("lair")
    assert table.ann.view("heading").title == "Traitor's lair"
    assert [m.name for m in table.ann.view("cast").members] == ["Isaude", "Mira", "The traitor"]
    assert "A trap." not in table.ann.knows


@pytest.mark.parametrize(("leaving", "status"), [("End it", "ended"), ("Keep it", "running")])
def test_moving_on_ends_the_old_scene_or_keeps_it_and_is_undone_as_one(table, leaving, status):
    table.gm.prepare_scene(title="The mill")
    with pytest.raises(Refusal, match="No scene is on"):
        table.gm.offer("move-on", table.gm.view("agenda").others[0].id)
    table.start("dialog")
    old = table.scene
    table.gm.move_on("mill", leaving=leaving)
    assert (table.scene.title, table.world.part(old.id).status) == ("The mill", status)
    table.gm.undo()
    assert table.scene == old


def test_a_late_choice_to_move_on_ends_no_other_scene(table):
    table.gm.prepare_scene(title="The mill")
    table.start("dialog")
    late = table.gm.submission("move-on", "mill", leaving="End it")
    table.start("dialog", title="The yard")
    with pytest.raises(Refusal, match="not one of the choices"):
        table.gm.send(late)


def test_nothing_needs_preparing(table):
    table.gm.improvise(kind="dialog")
    assert (table.scene.title, len(table.scene.cast)) == ("Dialog Scene", 2)
    assert "cut-to" not in table.gm.offers()


@pytest.mark.parametrize("reason", REASONS.values())
def test_a_scene_ends_for_a_named_reason_and_the_clock_stays(table, reason):
    table.start("dialog")
    clock = Clock.of(table.world)
    table.gm.end_scene(reason=reason)
    assert (table.ann.last.title, table.ann.last.verdict) == ("End of The toll house", reason)
    assert (table.scene, Clock.of(table.world)) == (None, clock)
    with pytest.raises(Refusal, match="has ended"):
        table.gm.cut_to()


def test_a_scene_survives_people_coming_and_going(table):
    table.start("dialog")
    scene = table.scene.id
    table.gm.change_cast(cast=["Isaude"], newcomers="A guard")
    assert table.scene.id == scene
    assert table.bo.log.endswith("Mira and Corvin leave the scene.\nA guard joins the scene.")


def test_a_scene_holds_only_so_many(table):
    table.start("travel", cast=[])
    for number in range(MOST_IN_SCENE):
        table.gm.change_cast(newcomers=f"Extra {number}")
    with pytest.raises(Refusal, match=f"up to {MOST_IN_SCENE} actors"):
        table.gm.change_cast(newcomers="One too many")


@pytest.mark.parametrize("then", sorted(RULEBOOK.kinds.keys() & {"chase", "dialog", "travel"}))
def test_a_fight_breaks_out(table, then):
    table.start("dialog")
    table.gm.add_effect(name="Blessed", bearers=["Isaude"])
    table.dice(5, 3, 9)
    table.gm.change_kind(kind="action")
    table.ann.roll()
    table.bo.roll()
    table.gm.change_kind(kind=then)
    heading = table.ann.view("heading")
    assert table.gm.view("secrets").initiative == ("Mira", "Corvin", "Isaude")
    assert [effect.name for effect in heading.effects] == ["Blessed"]
    table.gm.end_scene()
    table.start("dialog")
    assert (table.ann.view("heading").effects, table.gm.view("secrets").initiative) == ((), ())


def test_open_prompts_lapse_when_the_kind_changes(table):
    table.start("dialog")
    asks(table.ann)
    table.gm.change_kind(kind="travel")
    assert table.gm.view("prompts").prompts == ()


def test_a_move_cannot_land_in_another_scene(table):
    table.start("dialog")
    late = table.ann.submission("make-statement", text="I was here.")
    table.start("dialog", title="Elsewhere")
    with pytest.raises(Refusal, match="scene has moved on"):
        table.ann.send(late)


def test_a_scene_can_be_set_aside_and_taken_up_again(table):
    table.start("dialog")
    table.gm.set_aside()
    assert not table.ann.view("heading").elsewhere
    table.gm.cut_to()
    assert table.ann.last.text == "Back to The toll house."


def test_a_running_scenes_cast_and_kind_are_not_changed_by_an_edit(table):
    table.start("dialog")
    assert {"kind", "cast"}.isdisjoint(table.gm.defaults("edit-scene"))
    table.gm.edit_scene(title="The cellar")
    assert (table.scene.title, len(table.scene.cast)) == ("The cellar", 3)


class TestASplitParty:
    @pytest.fixture(autouse=True)
    def ann_is_in_the_cellar(self, table):
        table.start("dialog", cast=["Isaude", "Corvin"], title="The cellar", private=True)

    def test_the_others_see_only_that_the_gm_is_elsewhere(self, table):
        table.ann.say(text="Talk, ferryman.")
        asks(table.ann)
        for other in (table.bo, table.spectator):
            assert other.view("heading").elsewhere
            assert not any(word in other.knows for word in ("cellar", "Corvin", "ferryman"))

    def test_they_keep_their_chat_dice_and_sheets(self, table):
        table.dice(4)
        table.bo.say(text="/r 1d6")
        assert table.ann.last.rows[0].total == "4"
        assert "edit-sheet" in table.bo.offers()

    def test_cutting_away_and_back_keeps_the_open_prompts(self, table):
        asks(table.ann)
        table.start("dialog", cast=["Mira"], title="The tower", private=True)
        assert table.gm.view("prompts").prompts == ()
        assert [scene.prompts for scene in table.gm.view("agenda").others] == [1]
        table.gm.cut_to("cellar")
        assert "rule-influence" in table.gm.offers()

    def test_a_latecomer_does_not_read_what_went_before(self, table):
        table.ann.say(text="Do not tell Mira.")
        table.gm.change_cast(cast=["Isaude", "Corvin", "Mira"])
        assert table.bo.view("heading").title == "The cellar"
        assert "Do not tell" not in table.bo.log


def test_an_untitled_scene_does_not_say_its_kind_twice(table):
    table.start("travel", title="")
    assert table.ann.last.words() == "Travel Scene: Begins"


@pytest.mark.parametrize(("command", "about"), [("end-scene", "Hall"), ("move-on", "Cellar")])
def test_the_gm_is_told_what_ending_a_scene_would_lose(table, command, about):
    table.start("dialog", title="Hall")
    table.gm.prepare_scene(title="Cellar", kind="dialog")
    assert not re.search("drops|still has", table.gm.offer(command, about).hint)
    for name in ("A rope", "A wick", "A strap"):
        table.gm.prepare_evidence("Hall", name=name)
    table.gm.reveal_evidence("A rope")
    table.gm.prepare_statement("Hall", actor="Corvin", text="I was asleep.")
    table.ann.influence(goal="confess", approach="kindly")
    hint = table.gm.offer(command, about).hint
    assert "drops a roll or an answer that is still open for Isaude" in hint
    assert "2 unfound clues and 1 unsaid statement" in hint
