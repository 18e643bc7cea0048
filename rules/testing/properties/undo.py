"""Undo and Redo with edits in between, which a step knows nothing of."""

import re
from collections.abc import Iterable
from itertools import count, product

from rules.core.cast.actors import Actor
from rules.core.cast.hide_and_delete import DeleteActor, HideActor, RestoreActor, RevealActor
from rules.core.scenes.commands import CutTo, EndScene
from rules.core.scenes.forms import EditScene, PrepareScene
from rules.core.scenes.scene import Scene
from rules.core.views.regions import REGIONS
from rules.engine.decide import offers
from rules.engine.forms.fields import Field, Flag, Text, Value
from rules.engine.history.steps import History, Step
from rules.engine.history.undo import Redo, Undo
from rules.engine.parts import Part
from rules.files.references import loose_ends
from rules.registry import RULEBOOK
from rules.testing.game import Game, Reckless
from rules.testing.playtest import Playtest

CASTING = (HideActor, RevealActor, DeleteActor, RestoreActor, CutTo, EndScene)
EDITS = [c for c in RULEBOOK.commands.values() if not c.is_play and c not in (Undo, Redo)]


class Writer(Reckless):
    """It writes something new in every free text, and removes nothing."""

    numbers = count()

    def changes(self, field: Field) -> bool:
        return type(field) is Text or (not isinstance(field, Flag) and super().changes(field))

    def choose(self, field: Field) -> Value:
        return f"written{next(self.numbers)}" if type(field) is Text else super().choose(field)


def written(parts: object) -> set[str]:
    return set(re.findall(r"written\d+", repr(parts)))


def edit(game: Game, ids: Iterable[str]) -> None:
    """Some of these parts or their owners, and a scene."""
    world, gm = game.table.world, game.table.gm
    writer = Writer(game.random, game.chooser.stock, ratings={}, npcs=())
    topics = {*ids, *(id.partition(":")[0] for id in ids)}
    pairs = product(EDITS, sorted(topics))
    fitting = [(c, id) for c, id in pairs if c.subject_kind and world.find(c.subject_kind, id)]
    found = [offer for c, about in fitting for offer in offers(world, gm.viewer, [c], about)]
    found = [offer for offer in found if offer.command.startswith("edit-")]
    staging = list(offers(world, gm.viewer, (PrepareScene, EditScene)))
    for offer in (*game.random.sample(found, min(len(found), 3)), game.random.choice(staging)):
        game.play(gm, game.filled(offer, writer))


def assert_sound(game: Game, changed: Iterable[Part | None]) -> None:
    world = game.table.world
    for scene in (*world.filed(Scene, "running"), *world.filed(Scene, "prepared")):
        assert not [actor for actor in scene.actors(world) if actor.hidden or actor.retired]
    assert not [actor for actor in world.filed(Actor) if actor.pc and actor.hidden]
    assert not [fault for part in filter(None, changed) for fault in loose_ends(world, part)]
    game.check()
    for view in REGIONS.values():
        view(world, game.table.gm.viewer)


def take_back(game: Game, command: str, step: Step[Part]) -> None:
    edit(game, step.after)
    since = written(game.table.stored()) - written(step)
    outcome = game.take_back(command, step)
    assert since <= written(game.table.stored()), f"{command} of {step.sent} lost words"
    assert_sound(game, outcome.changes.values())


def undo_and_redo_after_later_edits_lose_no_words_and_leave_a_sound_world(
    playtest: Playtest, seed: int
) -> None:
    game, tried = Game(playtest, seed), 0
    world, gm = game.table.world, game.table.gm
    for number in range(70):
        for lost in [actor for actor in world.filed(Actor) if actor.pc and actor.retired]:
            gm.restore_actor(lost.id)
        game.stay_on_course()
        if number % 4:
            outcome = game.play(*game.next_move())
        else:
            casting = game.random.choice(list(offers(world, gm.viewer, CASTING)))
            outcome = game.play(gm, game.filled(casting))
        if not outcome or not outcome.step or (number % 4 and game.random.random() < 0.6):
            continue
        tried += 1
        take_back(game, "undo", outcome.step)
        if game.random.random() < 0.5:
            take_back(game, "redo", outcome.step)
            assert History.of(world, outcome.step.mark.threads[0]).last == outcome.step.mark
    assert tried > 10
