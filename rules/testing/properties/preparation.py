"""Scenes that are prepared ahead: in secret, and as a rule before anyone has a character."""

from collections.abc import Collection, Iterator

from rules.core.cast.actors import PARTY, Actor
from rules.core.scenes.commands import CutTo, MoveOn
from rules.core.scenes.scene import Scene
from rules.core.time.initiative import Initiative
from rules.core.views.regions import REGIONS
from rules.engine.decide import offers
from rules.engine.forms.offers import Submission
from rules.registry import RULEBOOK
from rules.testing.game import Game
from rules.testing.playtest import Playtest
from rules.testing.table import Table

COMMANDS = [c for c in RULEBOOK.commands.values() if c not in (CutTo, MoveOn)]
# These would put another scene, cast or kind in place of the one under test.
RECASTING = ("edit-scene", "delete-scene", "duplicate-scene")
WAITING = "to join the scene"


class Unstaged(Game):
    def stage(self) -> None:
        pass


def prepare(game: Game, moves: int, skipping: Collection[str] = RECASTING) -> Iterator[Submission]:
    """Yields after each of the GM's moves about a new prepared scene."""
    world, gm = game.table.world, game.table.gm
    gm.prepare_scene(title="Ahead", kind=game.kind, newcomers="A stranger")
    scene = world.filed(Scene, "prepared")[-1]
    for _ in range(moves):
        found = offers(
            world, gm.viewer, (c for c in COMMANDS if scene.id in c.topics(world)), scene.id
        )
        offer = game.random.choice([each for each in found if each.command not in skipping])
        game.play(gm, sent := game.filled(offer))
        yield sent


def partyless(playtest: Playtest, seed: int) -> Game:
    game = Unstaged(playtest, seed)
    game.table.world.commit({actor.id: None for actor in game.table.world.filed(Actor, PARTY)})
    # With a second NPC, the GM could play the scene out between the two.
    list(prepare(game, 12, (*RECASTING, "add-npc")))
    return game


def join(table: Table) -> None:
    table.ann.make_character(name="Isaude")
    table.bo.make_character(name="Mira")


def assert_the_party_plays(game: Game) -> None:
    table = game.table
    assert {"Isaude", "Mira"} <= {actor.name for actor in table.running_scene.actors(table.world)}
    assert not RULEBOOK.kinds[game.kind].is_over(table.world, table.running_scene)
    assert "player character" not in table.gm.view("prompts").waiting_for


def a_scene_prepared_before_there_was_a_party_starts_with_it(playtest: Playtest, seed: int) -> None:
    game = partyless(playtest, seed)
    join(game.table)
    game.table.gm.cut_to("Ahead")
    assert_the_party_plays(game)


def a_scene_started_with_no_party_waits_for_one_and_says_so(playtest: Playtest, seed: int) -> None:
    game = partyless(playtest, seed)
    table = game.table
    world, kind = table.world, RULEBOOK.kinds[game.kind]
    table.gm.cut_to("Ahead")
    for _ in range(10):
        table.let_bots_play()
        assert not kind.is_over(world, table.running_scene)
        assert Initiative.of(world, table.running_scene.id).round == 0
        for person in table.people:
            assert f"a player character {WAITING}" in person.view("prompts").waiting_for
        if found := list(offers(world, table.gm.viewer, kind.moves)):
            game.play(table.gm, game.filled(game.random.choice(found)))
    join(table)
    assert_the_party_plays(game)


def no_scene_ends_because_a_side_has_left(playtest: Playtest, seed: int) -> None:
    for sides in ([True], [False], []):
        leave_only(sides, Game(playtest, seed))


def leave_only(sides: list[bool], game: Game) -> None:
    """Player characters (True), NPCs (False), or nobody."""
    table, rules = game.table, RULEBOOK.kinds[game.kind]
    for offer in offers(table.world, table.gm.viewer, rules.moves[:1]):
        game.play(table.gm, game.filled(offer))
    if rules.is_over(table.world, table.running_scene):
        table.gm.undo()
    table.gm.change_cast(
        cast=[a.id for a in table.running_scene.actors(table.world) if a.pc in sides]
    )
    table.let_bots_play()
    assert not rules.is_over(table.world, table.running_scene)
    assert sides or WAITING in table.gm.view("prompts").waiting_for


def nothing_that_is_prepared_for_a_scene_reaches_a_player(playtest: Playtest, seed: int) -> None:
    game = Unstaged(playtest, seed)
    ann = game.table.ann

    def page() -> object:
        return [ann.view(region) for region in REGIONS], ann.lines

    before = page()
    for sent in prepare(game, 25, skipping=("delete-scene",)):
        assert page() == before, sent
