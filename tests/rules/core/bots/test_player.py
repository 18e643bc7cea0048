"""Characters that the GM has handed to bots."""

import pytest

from rules.core.bots.automatic_moves import next_bot_move, unasked_bot_move
from rules.core.casebook.statements import Statement
from rules.core.kinds.action import ActionScene
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal
from rules.registry import RULEBOOK
from rules.sets.dialog.ruleset import DialogScene
from rules.testing.properties.bots import (
    any_move,
    compare_with_secrets_changed,
    hand_over,
)
from rules.testing.table import first_scene
from tables.live.pages.screens import Screens, Viewpoint
from tests.rules.games import Game, playtest


def test_a_bot_that_peeks_is_caught(monkeypatch):
    def doubt_only_lies(self, world, scene, actor):
        lies = [each.id for each in world.filed(Statement) if each.is_deception]
        return Submission("detect-lie", scene.id, {"statement": lies[0]}) if lies else None

    monkeypatch.setattr(DialogScene, "advice", doubt_only_lies)
    with pytest.raises(AssertionError, match="It knows"):
        compare_with_secrets_changed(playtest("dialog"), 0)


@pytest.fixture
def bot(table):
    """Mira's, with her roll for initiative waiting."""
    (bot,) = hand_over(table, "Mira")
    table.dice(1)
    table.start("action", cast=["Mira", "Corvin"])
    return bot


def test_a_bot_rolls_and_takes_its_turn_from_a_seat_of_its_own(table, bot):
    assert table.ann.view("prompts").waiting_for == "Mira's bot"
    assert next_bot_move(table.world).seat == bot.seat
    table.dice(12)
    table.let_bots_play()
    assert "Mira ends the turn." in table.ann.log
    assert "by the GM" not in table.ann.log


def test_undo_stops_a_bot_until_the_gm_resumes_it(table, bot):
    table.dice(12)
    table.let_bots_play()
    table.gm.undo()
    assert not any_move(table.world)
    table.gm.resume_bots()
    assert any_move(table.world)


def test_a_pause_stops_a_bot_until_the_gm_resumes_it(table, bot):
    table.ann.pause()
    assert not any_move(table.world)
    table.gm.resume()
    assert not any_move(table.world)
    table.gm.resume_bots()
    assert any_move(table.world)


def test_bots_alone_take_turns_only_in_a_lull(table, bot):
    table.dice(12)
    table.let_bots_play()
    table.gm.change_cast(cast=["Mira"])
    assert next_bot_move(table.world) is None
    assert unasked_bot_move(table.world).seat == bot.seat


def test_the_gm_takes_a_character_back(table, bot):
    table.gm.set_bots(actors=[])
    assert not any_move(table.world)
    assert table.gm.view("prompts").needs_me
    assert table.ann.last.words() == "The GM takes Mira back."


def test_a_player_can_claim_a_character_from_its_bot(table, bot):
    table.bo.claim("Mira")
    assert not any_move(table.world)
    assert table.bo.view("prompts").needs_me


def test_editing_a_character_leaves_it_with_its_bot(table, bot):
    table.gm.edit_actor("Edit Mira", title="Clerk")
    assert table.actor("Mira").is_bot


def test_only_an_empty_player_character_can_be_handed_over(table, bot):
    (choice,) = table.gm.offer("set-bots").fields
    assert [option.label for option in choice.options] == ["Mira"]
    with pytest.raises(Refusal, match="Only the GM"):
        table.ann.set_bots()


def test_in_a_debate_a_bot_follows_the_policy():
    table = Game("debate", 0).table
    (bot,) = hand_over(table, "Mira")
    table.gm.set_stance("Isaude", plays_itself=True)
    table.gm.delegate_opponents(player="policy")
    followed = 0
    while move := next_bot_move(table.world):
        advice = RULEBOOK.kinds["debate"].advice(table.world, first_scene(table.world), bot.seat.id)
        if move.seat == bot.seat and move.sent.command != "roll":
            assert move.sent == advice
            followed += 1
        table.submit(move.seat, move.sent)
    assert followed


@pytest.mark.parametrize("kind", RULEBOOK.kinds)
def test_every_kind_of_dock_lets_the_gm_resume_bots(kind):
    table = Game(kind, 0).table
    table.gm.change_cast(cast=["Isaude", "Mira", "Corvin"])
    hand_over(table, "Mira")
    table.gm.undo(confirmed=True)
    table.gm.redo(confirmed=True)
    dock = Screens(table.world).regions(Viewpoint(table.gm.seat))["moves"]
    assert "Resume automatic play" in dock


def test_bots_alone_do_not_keep_the_gm_waiting_in_a_scene_that_the_gm_leads(table):
    hand_over(table, "Mira")
    table.start("montage", cast=["Mira"])
    table.let_bots_play()
    assert table.gm.view("prompts").needs_me


def test_advice_does_not_put_off_the_answer_to_a_prompt(table, bot, monkeypatch):
    chat = Submission("say", "", {"text": "Later."})
    monkeypatch.setattr(ActionScene, "advice", lambda *_: chat)
    assert next_bot_move(table.world).sent.command == "roll"


def test_in_a_persons_company_a_bot_waits_for_the_opening_to_be_read(table):
    hand_over(table, "Mira")
    table.start("dialog", cast=["Mira", "Corvin"])
    table.gm.add_passage(text="The door opens.")
    assert unasked_bot_move(table.world)
    table.gm.change_cast(cast=["Isaude", "Mira", "Corvin"])
    assert not unasked_bot_move(table.world)
    table.gm.read_aloud("door")
    assert unasked_bot_move(table.world)
