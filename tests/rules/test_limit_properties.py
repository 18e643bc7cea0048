"""At a table that has reached its limits, the safety tools and the ways out still work."""

import math

import pytest

from rules.core.cast.actors import Actor
from rules.core.chat.safety_tools import Limit
from rules.core.journal.episodes import Reckoning, episode_on
from rules.core.scenes.scene import MOST_IN_SCENE
from rules.engine.decide import decide
from rules.engine.refusal import Refusal
from tables.live.quota import Quota
from tests.rules.games import Game, every_game


def fill(table, monkeypatch):
    """Its storage, its list of actors and the scene that is on."""
    room = MOST_IN_SCENE - len(table.scene.cast)
    extras = [Actor(f"Extra {n}", 1, id=f"extra{n}", rank=1) for n in range(room)]
    limits = [Limit("line", f"Topic {n}", id=f"limit{n}", rank=1) for n in range(100)]
    table.world.commit({part.id: part for part in (*extras, *limits)})
    table.gm.change_cast(cast=[*table.scene.cast, *(actor.id for actor in extras)])
    monkeypatch.setattr("rules.core.cast.actors.MOST_ACTORS", len(table.world.filed(Actor)))
    quota = Quota("")
    quota._bytes = quota._measured_at = math.inf

    def submit(seat, sent):
        quota.check(outcome := decide(table.world, seat, sent, table.chance), table.world)
        table.commit(outcome)
        return outcome

    monkeypatch.setattr(table, "submit", submit)


@every_game
def test_a_full_table_can_be_paused_cleared_out_and_stopped(kind, seed, monkeypatch):
    game = Game(kind, seed)
    table, gm = game.table, game.table.gm
    for move in game.moves(30):
        game.play(*move)
    if not table.scene:
        game.stage()
    if not episode_on(table.world):
        gm.start_episode()
    gm.write_handout(title="A map")
    gm.show_handout("A map")
    gm.prepare_scene(title="Unwanted")
    table.ann.say(text="/ooc Too far.")
    table.bo.say(text="/ooc Much too far.")
    fill(table, monkeypatch)
    with pytest.raises(Refusal, match="This campaign is full"):
        table.ann.say(text="/ooc More.")

    table.spectator.pause()
    table.ann.add_limit(topic="Drowning", sort="veil")
    gm.remove_limit("limit0", confirmed=True)
    table.ann.delete_line("Too far")
    gm.hide_line("Much too far")
    gm.withdraw_handout("A map")
    gm.delete_handout("A map")
    gm.delete_scene("Unwanted")
    gm.delete_actor(table.scene.cast[0])
    gm.undo()
    gm.end_scene()
    if not table.world.filed(Reckoning):
        gm.end_episode()
    if table.world.filed(Reckoning):
        gm.skip("Do not end the episode")
        gm.end_episode()
        gm.reckon_status()
    assert not episode_on(table.world)
    gm.resume()
