"""A scene of any kind can be split while it is under way, and each half then plays by itself."""

from contextlib import suppress

from msgspec.structs import replace

from rules.core.scenes.scene import Spotlight, live_scenes
from rules.core.scenes.waits import Wait
from rules.core.time.initiative import Initiative
from rules.core.views.regions import REGIONS
from rules.engine.decide import offers
from rules.engine.refusal import Refusal
from rules.engine.world import Draft
from rules.registry import RULEBOOK
from rules.testing.secrecy import MARKER, Twist, assert_kept
from tests.rules.games import Game, every_game

OF_THE_SCENE = ("heading", "board", "moves", "prompts", "cast", "gm_column")


def own_move(game, person, scene):
    world, kind = game.table.world, RULEBOOK.kinds[scene.kind]
    answers = [c for w in world.filed(Wait, scene.id) for c in w.answers(world) if not c.minor]
    found = list(offers(world, person.viewer, answers or kind.moves))
    return game.filled(game.random.choice(found)) if found else None


def play(game, moves, *people):
    """Only moves of the scene that the GM is watching, which is the last to have started."""
    table = game.table
    for _ in range(moves):
        person = game.random.choice(people or table.people[:3])
        if sent := own_move(game, person, live_scenes(table.world)[-1]):
            with suppress(Refusal):
                person.send(sent)


def split_under_way(kind, seed):
    game = Game(kind, seed)
    play(game, 10)
    game.table.gm.split_party(who=["Mira"], kind=kind, title="Cellar", confirmed=True)
    game.table.gm.change_cast(newcomers="A rat", confirmed=True)
    return game, game.table


@every_game
def test_each_half_looks_as_it_would_alone_and_they_can_rejoin(kind, seed):
    game, table = split_under_way(kind, seed)
    mira, old = table.actor("Mira").id, live_scenes(table.world)[0]
    assert mira not in Initiative.of(table.world, old.id).actors
    assert not any(mira in wait.involves for wait in table.world.filed(Wait, old.id))
    play(game, 10)
    for scene, player in zip(live_scenes(table.world), (table.ann, table.bo), strict=True):
        table.gm.watch_scene(scene.id)
        alone = Draft(table.world, [Spotlight.of(table.world).showing([scene.id])])
        for person in (table.gm, player):
            for name in OF_THE_SCENE:
                assert person.view(name) == REGIONS[name](alone, person.viewer), name
    table.gm.rejoin_scene("Cellar", confirmed=True)
    assert [mira in scene.cast for scene in live_scenes(table.world)] == [True]
    game.playtest.check(table)


@every_game
def test_one_half_learns_nothing_of_the_others_scene_or_whom_they_meet(kind, seed):
    game, table = split_under_way(kind, seed)
    cellar, rat = live_scenes(table.world)[1], table.actor("A rat")
    changes = {cellar.id: replace(cellar, title=MARKER), rat.id: replace(rat, name=MARKER)}
    sent = table.gm.submission("say", cellar.id, text="Squeak.")
    assert_kept(table, Twist(changes, (table.bo.seat.id,)), table.gm, sent, seed)
    before = table.ann.log
    play(game, 10, table.gm, table.bo)
    assert table.ann.log == before
    assert "A rat" not in table.ann.knows
