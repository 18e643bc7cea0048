"""Bots play in each live scene, and are held back in each by itself."""

import pytest

from rules.core.bots.automatic_moves import next_bot_move
from rules.core.scenes.scene import live_scenes
from rules.testing.properties.bots import hand_over
from tests.rules.sets.debate.debating import DebateTable


@pytest.fixture
def table(table):
    """Two bots, each with a roll for initiative waiting in a scene of its own."""
    hand_over(table, "Isaude", "Mira")
    table.dice(1)
    table.start("action", title="Hall")
    table.gm.split_party(who=["Mira"], kind="action", title="Cellar", confirmed=True)
    return table


def play_next(table):
    move = next_bot_move(table.world)
    table.dice(12)
    table.submit(move.seat, move.sent)
    return move


def test_the_moves_that_one_split_prompts_have_ids_of_their_own(table):
    first = next_bot_move(table.world)
    table.gm.pause()
    table.gm.resume()
    ids = {}
    for title in ("Hall", "Cellar"):
        assert not next_bot_move(table.world)
        table.gm.watch_scene(title)
        table.gm.resume_bots()
        move = next_bot_move(table.world)
        ids[move.seat.name] = move.id
        table.gm.pause()
        table.gm.resume()
    assert len(set(ids.values())) == 2
    assert ids[first.seat.name] == first.id


def test_an_undo_holds_back_the_bots_of_its_own_scene_alone(table):
    move = play_next(table)
    (scene,) = (scene for scene in live_scenes(table.world) if move.seat.id in scene.cast)
    table.gm.watch_scene(scene.id)
    table.gm.undo()
    assert next_bot_move(table.world).seat != move.seat


def test_an_npc_plays_itself_in_a_scene_that_the_gm_is_not_watching():
    table = DebateTable()
    table.open()
    table.gm.set_stance("Standing answers for Corvin", plays_itself=True)
    table.gm.split_party(who=["Mira"], kind="travel", title="Cellar")
    table.ann.finish_turn(confirmed=True)
    move = next_bot_move(table.world)
    assert (move.seat, move.sent.scene) == (table.gm.seat, live_scenes(table.world)[0].id)
    table.let_bots_play()
    assert table.ann.view("prompts").needs_me
