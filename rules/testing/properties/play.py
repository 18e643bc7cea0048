"""What must hold however a kind of scene is played."""

from collections.abc import Mapping

from rules.codec import ENTRIES, PARTS, STEPS, encode
from rules.core.bots.hold import Bots
from rules.core.rolls.roll import Roll
from rules.core.rolls.roll_commands import AddModifier
from rules.core.scenes.scene import scene_seen
from rules.core.scenes.waits import Wait, open_waits
from rules.core.views.open_panel import PanelAddress
from rules.core.views.regions import REGIONS
from rules.engine.forms.offers import Submission
from rules.engine.history.steps import History
from rules.engine.parts import Part
from rules.engine.seats import Viewer
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from rules.testing.game import Game
from rules.testing.pages import Viewpoint, after_frame, fragments_in, panel_html, screens_of
from rules.testing.playtest import Playtest


def no_offered_command_crashes_and_all_that_it_stores_loads_again(
    playtest: Playtest, seed: int
) -> None:
    game, played = Game(playtest, seed), 0
    for person, sent in game.moves(500):
        if outcome := game.play(person, sent):
            played += 1
            game.check()
            for part in filter(None, outcome.changes.values()):
                assert PARTS.decode(encode(part)) == part
            for entry in outcome.written:
                assert ENTRIES.decode(encode(entry)) == entry
            assert not outcome.step or STEPS.decode(encode(outcome.step)) == outcome.step
    assert played > 200


def play_never_deadlocks_as_actors_come_and_go(playtest: Playtest, seed: int) -> None:
    game = Game(playtest, seed)
    world = game.table.world
    for person, sent in game.moves(300):
        game.play(person, sent)
        for id in RULEBOOK.threads(world):
            assert_playable(game, id, sent)


def assert_playable(game: Game, thread: str, sent: Submission) -> None:
    world, gm = game.table.world, Viewer(game.table.gm.seat, scene=thread)
    for wait in open_waits(world, gm):
        answers = [command for command in RULEBOOK.answers[type(wait)] if not command.minor]
        assert game.can_act(answers, wait.id, thread), f"Nobody can answer {wait} after {sent}"
    scene = scene_seen(world, gm)
    if not scene or world.filed(Wait, scene.id):
        return
    rules = RULEBOOK.kinds[scene.kind]
    if {actor.pc for actor in scene.actors(world)} == {True, False}:
        can_go_on = rules.is_over(world, scene) or game.can_act(rules.moves, scene=thread)
        assert can_go_on, f"Stuck after {sent}"


def undo_restores_the_world_and_redo_brings_the_move_back(playtest: Playtest, seed: int) -> None:
    game = Game(playtest, seed)
    for person, sent in game.moves(200):
        before = game.table.stored()
        outcome = game.play(person, sent)
        if not outcome or not (step := outcome.step):
            continue
        after = game.table.stored()
        game.take_back("undo", step)
        # What the step chose to keep stays: a new actor, say, since it may have been edited.
        kept: dict[str, Part] = {id: p for id, p in step.before.items() if p and id not in before}
        assert with_latest_moves(game.table.stored()) == with_latest_moves(kept | before)
        game.take_back("redo", step)
        assert game.table.stored() == after


def with_latest_moves(parts: Mapping[str, Part]) -> dict[str, object]:
    """With each history cut down to its latest move, which is all of it that Undo restores."""
    held = {id: part.last if isinstance(part, History) else part for id, part in parts.items()}
    return {id: value for id, value in held.items() if value}


def the_gm_can_add_a_named_modifier_to_any_roll(playtest: Playtest, seed: int) -> None:
    game = Game(playtest, seed)
    gm, world = game.table.gm, game.table.world
    for player in (game.table.ann, game.table.bo):
        player.set_habits(auto_roll=seed % 2 == 0)
    for person, sent in game.moves(200):
        outcome = game.play(person, sent)
        for wait in open_waits(world, gm.viewer):
            assert not isinstance(wait, Roll) or game.can_act([AddModifier], wait.id)
        if outcome and outcome.step and outcome.step.mark.rolled:
            amended = game.take_back("override", outcome.step, bonuses="an omen +1")
            # A debate tells of its dice only when the whole play is over.
            assert "an omen" in repr((amended.written, amended.changes)), outcome.step.rolls


def pushed_pages_equal_reloaded_ones(playtest: Playtest, seed: int) -> None:
    game = Game(playtest, seed)
    table = game.table
    panels = [PanelAddress("dashboard"), PanelAddress("journal"), None, None]
    viewpoints = [Viewpoint(p.seat, panel=at) for p, at in zip(table.people, panels, strict=True)]
    world = StoredWorld(RULEBOOK, table.world)
    screens = screens_of(world)
    names = {each: (*REGIONS, "panel") if each.panel else tuple(REGIONS) for each in viewpoints}
    pages: dict[Viewpoint, Mapping[str, str]] = {v: screens.regions(v, names[v]) for v in names}
    for _ in range(80):
        before = table.stored(Bots)
        if not game.stay_on_course():
            game.play(*game.next_move())
        after = table.stored(Bots)
        changes = {id: after.get(id) for id in before | after if before.get(id) != after.get(id)}
        frames = screens.update(world.commit(changes))
        stored = [PARTS.decode(encode(part)) for part in sorted(after.values(), key=lambda p: p.id)]
        reloaded = StoredWorld(RULEBOOK, [*stored, *(viewpoint.seat for viewpoint in viewpoints)])
        for viewpoint in viewpoints:
            old, frame = pages[viewpoint], frames.get(viewpoint, "")
            pages[viewpoint] = new = after_frame(old, frame)
            assert new == screens_of(reloaded).regions(viewpoint, names[viewpoint])
            pushed = {id for id, _, _ in fragments_in(frame)}
            assert all((n in pushed) == (new[n] != old[n]) for n in new)


def every_panel_can_be_drawn(playtest: Playtest, seed: int) -> None:
    game = Game(playtest, seed)
    world = game.table.world
    for number, move in enumerate(game.moves(120)):
        game.play(*move)
        for person in game.table.people if number % 30 == 0 else ():
            for panel in RULEBOOK.tabs(world, person.viewer):
                assert panel_html(world, person.viewer, panel).strip()
