"""What the moves of a Zone Scene share: who may make one, and when."""

from collections.abc import Iterable
from typing import ClassVar

from rules.core.action import TurnMove
from rules.core.actors import Actor
from rules.core.commands import PLAYERS
from rules.core.fields import Field, Option, Pick
from rules.core.initiative import Initiative
from rules.core.offers import Offer
from rules.core.play import Play
from rules.core.refusal import Refusal
from rules.core.scenes import SceneMove, Spotlight
from rules.core.seats import Viewer
from rules.core.world import World
from rules.zones.checks import is_held_up
from rules.zones.turns import Casting, Turn, played_by, rounds_are_counted


def is_left_to_its_player(world: World, viewer: Viewer, actor: Actor) -> bool:
    """The GM's dock keeps out of an attended character's turn, until the GM acts as them."""
    attended = viewer.is_gm and actor.is_attended(world)
    return attended and Casting.of(world, viewer.seat).actor != actor.id


class ZoneTurnMove(TurnMove):
    scene_kind = "zones"


class ZoneMove(SceneMove, kw_only=True):
    """It names the turn or, in free play, the scene. Its offer names the actor."""

    roles = PLAYERS
    scene_kind = "zones"
    button: ClassVar[str] = ""

    actor: str

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        scene = Spotlight.of(world).scene
        return [Initiative.of(world, scene).turn or scene]

    @classmethod
    def topics_for(cls, world: World, viewer: Viewer) -> Iterable[str]:
        scene = Spotlight.of(world).scene
        initiative = Initiative.of(world, scene)
        if not initiative.turn:
            return [scene]
        actor = world.need(Actor, initiative.acting)
        listed = actor.obeys(viewer) and not is_left_to_its_player(world, viewer, actor)
        return [initiative.turn] if listed else []

    @classmethod
    def choices(cls, world: World, viewer: Viewer, turn: Turn) -> Iterable[Field]:
        """The fields of its offer. Raises a `Refusal` if the actor cannot do this now."""
        raise NotImplementedError

    def take(self, play: Play, turn: Turn) -> None:
        raise NotImplementedError

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        turn = cls.turn(world, viewer, about)
        who = Pick("actor", "Acting", (Option(turn.actor.id, turn.actor.name),))
        fields, hint = (who, *cls.choices(world, viewer, turn)), cls.hint(world, turn)
        return cls.offering(about, *fields, label=cls.label(turn), button=cls.button, hint=hint)

    @classmethod
    def hint(cls, world: World, turn: Turn) -> str:
        return ""

    @classmethod
    def label(cls, turn: Turn) -> str:
        return cls.action

    def apply(self, play: Play) -> None:
        self.take(play, self.turn(play, play.viewer, self.about))

    @classmethod
    def turn(cls, world: World, viewer: Viewer, about: str) -> Turn:
        if about != Spotlight.of(world).scene:
            scene, actor = ZoneTurnMove.turn(world, viewer, about)
        else:
            scene = cls.scene(world, viewer, about)
            if rounds_are_counted(world, about):
                raise Refusal("Rounds are being counted now.")
            actor = world.need(Actor, played_by(world, viewer, scene).default)
        if is_held_up(world, scene.id, actor.id):
            raise Refusal(f"{actor.name} must wait for the roll.")
        return Turn.of(world, scene, actor)
