"""Hiding and revealing NPCs, and deleting and restoring actors."""

from rules.core.cast.actors import Actor
from rules.core.scenes.lifecycle import choose_cast, retire, scenes_with
from rules.core.scenes.scene import scene_seen
from rules.engine.commands import Command
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World


def _set_hidden(play: Play, id: str, *, hidden: bool) -> None:
    play.change(play.need(Actor, id), hidden=hidden)
    scenes, seen = scenes_with(play, id), scene_seen(play, play.viewer)
    # One who waits in the wings of several live scenes can step into only one.
    spare = sorted((s for s in scenes if s.is_on(play)), key=lambda s: s != seen)[1:]
    for scene in scenes:
        ids = (*scene.cast, *scene.wings)
        choose_cast(play, scene, tuple(i for i in ids if i != id or scene not in spare))


class HideActor(Command, tag="hide-actor"):
    action = "Hide an NPC"
    essential = True
    subject_kind = Actor

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        actor = world.need(Actor, about)
        if actor.pc or actor.hidden:
            raise Refusal("Only an NPC in plain sight can be hidden.")
        return cls.offering(about, label="Hide")

    def apply(self, play: Play) -> None:
        _set_hidden(play, self.about, hidden=True)


class RevealActor(Command, tag="reveal-actor"):
    action = "Reveal an NPC"
    subject_kind = Actor

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if not world.need(Actor, about).hidden:
            raise Refusal("That actor is not hidden.")
        return cls.offering(about, label="Reveal")

    def apply(self, play: Play) -> None:
        _set_hidden(play, self.about, hidden=False)


class DeleteActor(Command, tag="delete-actor"):
    action = "Delete an actor"
    essential = True
    subject_kind = Actor

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if world.need(Actor, about).retired:
            raise Refusal("That actor has already been deleted.")
        return cls.offering(about, label="Delete")

    def apply(self, play: Play) -> None:
        actor = play.need(Actor, self.about)
        retire(play, actor)
        play.tell(f"{actor.name} is deleted, and can be restored from the cast.", actor.confidants)


class RestoreActor(Command, tag="restore-actor"):
    """Undoable like deleting, or Redo could bring back a scene with a deleted actor in it."""

    action = "Restore an actor"
    subject_kind = Actor

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if not world.need(Actor, about).retired:
            raise Refusal("That actor has not been deleted.")
        return cls.offering(about, label="Restore")

    def apply(self, play: Play) -> None:
        actor = play.change(play.need(Actor, self.about), retired=False)
        play.tell(f"{actor.name} is restored.", actor.confidants)
