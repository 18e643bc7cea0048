"""What must hold between the halves of a split party. Each of these splits its own game."""

from contextlib import suppress
from dataclasses import replace

from rules.core.bots.hold import Bots
from rules.core.casebook.sightings import SightingCount
from rules.core.gauges.gauge import Gauge
from rules.core.scenes.scene import Watching, live_scenes, scene_seen
from rules.core.scenes.split_party import WatchScene
from rules.core.time.clock import Clock
from rules.engine.decide import Outcome, accepted
from rules.engine.forms.offers import Submission
from rules.engine.history.steps import History, Mark, Step
from rules.engine.history.threads import live_histories, next_to_redo
from rules.engine.parts import Part
from rules.engine.refusal import Refusal
from rules.engine.text.wording import quoted
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from rules.testing.game import Game
from rules.testing.pages import Viewpoint, fragments_in, screens_of
from rules.testing.playtest import Playtest
from rules.testing.properties.undo import assert_sound

TRIES = 30
MOST_MOVES = 2000
# Undo does not promise to put these back once another scene has moved.
NOT_WOUND_BACK = (Bots, Clock, History, SightingCount, Watching)


def next_marks(game: Game, command: str) -> dict[str, Mark]:
    """What Undo or Redo would act on, by thread."""
    world = game.table.world
    return {
        history.owner: mark
        for history in live_histories(world)
        if (mark := history.last if command == "undo" else next_to_redo(world, history))
    }


def follow_refusals(game: Game, command: str, since: int) -> bool:
    """Presses it in any scene. If it is refused, the move that the refusal names must not be."""
    marks = {t: mark for t, mark in next_marks(game, command).items() if mark.number > since}
    if not marks:
        return False
    refusal = ""
    for thread in game.random.sample(sorted(marks), len(marks)):
        mark = marks[thread]
        try:
            # Unconfirmed, since with no edits there is nothing to ask about.
            outcome = game.table.gm.send(Submission(command, mark.step, scene=thread))
        except Refusal as error:
            refusal = str(error)
            continue
        is_the_only_other = command == "undo" and len(marks) == 2
        assert not (refusal and is_the_only_other) or quoted(mark.name) in refusal
        assert_sound(game, outcome.changes.values())
        return True
    raise AssertionError(f"No scene can {command}: {refusal}")


def story(game: Game, without: set[str]) -> dict[str, Part]:
    stored = game.table.stored().items()
    return {id: p for id, p in stored if not (isinstance(p, NOT_WOUND_BACK) or id in without)}


def the_halves_can_be_undone_and_redone_in_any_order(playtest: Playtest, seed: int) -> None:
    game = Game(replace(playtest, split=True), seed)
    world = game.table.world
    start, since = story(game, set()), max(history.count for history in live_histories(world))
    steps: list[Step[Part]] = []
    for _ in range(150):
        person, sent = game.next_move()
        with suppress(Refusal):
            move = accepted(world, person.viewer, sent)
            if isinstance(move, WatchScene) or move.counts_as_play(world, person.viewer):
                steps += filter(None, [person.send(sent).step])
    assert len({step.mark.threads[0] for step in steps}) > 1
    # What a step keeps stays, and a timed effect goes by the clock.
    end = story(game, set())
    free = {id for step in steps for id, part in step.before.items() if part and id not in start}
    free |= {id for id, part in (start | end).items() if getattr(part, "until", 0)}
    for command, expected in (("undo", start), ("redo", end)):
        pressed = 0
        while follow_refusals(game, command, since):
            pressed += 1
        assert pressed == len(steps)
        assert story(game, free) == {id: p for id, p in expected.items() if id not in free}


def is_shared(playtest: Playtest, outcome: Outcome, before: StoredWorld) -> bool:
    """It changed something of the whole campaign's, such as a clock, or was in both halves."""
    parts = [part or before.part(id) for id, part in outcome.changes.items()]
    is_across = len([part for part in parts if isinstance(part, History)]) > 1
    return is_across or any(
        isinstance(part, (Clock, *playtest.public)) or (isinstance(part, Gauge) and not part.scene)
        for part in parts
    )


def a_move_in_one_half_sends_the_other_nothing(playtest: Playtest, seed: int) -> None:
    game, tried = Game(replace(playtest, split=True), seed), 0
    table = game.table
    for number in range(MOST_MOVES):
        if tried == TRIES:
            break
        if number % 60 == 59:  # They may have rejoined, or be in each other's sight.
            game.gm_ends_any_scene()
            game.stage()
        person, sent = game.next_move()
        here, scenes = scene_seen(table.world, person.viewer), live_scenes(table.world)
        if not (here and here.private and scenes[1:] and game.is_of_the_scene(sent, here)):
            game.play(person, sent)
            continue
        outside = [p for p in table.people if not p.viewer.hears(here.audience(table.world))]
        world = StoredWorld(RULEBOOK, table.world)
        screens = screens_of(world)
        for stranger in outside:
            screens.follow(Viewpoint(stranger.seat))
        if (outcome := game.play(person, sent)) and not is_shared(playtest, outcome, world):
            tried += 1
            frames = screens.update(world.commit(outcome.changes), outcome.written, outcome.revised)
            for viewpoint, frame in frames.items():
                # Someone who is in neither half is shown the party, with its badges.
                assert not scene_seen(world, viewpoint.viewer()), f"{sent} reaches the other half"
                assert [id for id, _, _ in fragments_in(frame)] == ["cast"], sent
    assert tried == TRIES
