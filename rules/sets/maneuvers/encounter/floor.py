"""Who holds the floor, what they carry, and what their listeners may do about it."""

from collections.abc import Iterable

from rules import api
from rules.sets.maneuvers.dice.carry import CARRY, capped
from rules.sets.maneuvers.encounter.bearing import Bearing, Edge

KIND = "maneuvers"
CLEAN_NET = 2
INTERRUPT, WALK_AWAY, INSULT, PUNCH = "Interrupt", "Walk Away", "Insult", "Punch to the Face"


class Opening(api.Frozen):
    """The pause after a maneuver, in which listeners may respond."""

    unheld: tuple[str, ...]  # the subjects who may Interrupt
    to_bystanders: bool
    unimpressed: tuple[str, ...] = ()
    unseen: bool = False  # who may Interrupt would betray a misread, so only the GM is told


class Floor(api.SceneState, tag="maneuvers.floor"):
    turn: api.TurnId = ""  # new whenever the talk moves on, so that a move cannot land later
    speaker: api.ActorId = ""
    subjects: api.ActorIds = ()
    carry: tuple[Edge, ...] = ()
    last_net: int = 0
    net_is_secret: bool = False  # the net and the carry are hidden, even from the speaker
    opening: Opening | None = None
    tried: tuple[tuple[str, str], ...] = ()  # who has made which response in this opening
    veiled: bool = False  # a player's carry and last net are kept from the other players
    accumulated: int = 0  # what an Insult or a punch faces: the last net, or a greater margin since

    @property
    def is_hushed(self) -> bool:
        """Whether a player character's carry and last net are kept from any player."""
        return self.veiled or self.net_is_secret

    @property
    def hides_interrupts(self) -> bool:
        return self.opening is not None and self.opening.unseen

    @property
    def plain_carry(self) -> int:
        """Leaves out what carries into certain maneuvers only."""
        return sum(edge.dice for edge in self.carry if not edge.only)

    def responses(self, listener: str) -> tuple[str, ...]:
        """A subject can always leave by taking Fatigue, so Walk Away is never used up."""
        if not self.opening or listener == self.speaker:
            return ()
        if listener in self.subjects:
            interrupt = (INTERRUPT,) * (listener in self.opening.unheld)
            open_ = (*interrupt, WALK_AWAY, INSULT, PUNCH)
        else:
            open_ = (INTERRUPT,) * self.opening.to_bystanders
        if not self.tried:
            return open_
        return tuple(r for r in open_ if r == WALK_AWAY or not self.has_tried(listener, r))

    def has_tried(self, listener: str, response: str) -> bool:
        return (listener, response) in self.tried


@api.summary
def speaker_in(world: api.World, scene: str) -> api.Actor | None:
    """Cached apart from the floor, which changes with every move."""
    return world.find(api.Actor, Floor.of(world, scene).speaker)


def hand_over(play: api.Play, scene: str, to: str = "", margin: int = 0) -> None:
    """The new speaker, if there is one, turns to the old."""
    old = Floor.of(play, scene)
    subjects = (old.speaker,) if to and old.speaker else ()
    carry = capped(play, scene, [Edge(CARRY, margin)])
    play.put(Floor(play.new_id(), to, subjects, carry, accumulated=margin, id=old.id, owner=scene))


@api.summary
def walked_away(world: api.World, scene: str) -> tuple[api.Actor, ...]:
    cast = world.need(api.Scene, scene).actors(world)
    return tuple(actor for actor in cast if Bearing.at(world, scene, actor.id).gone)


def present(world: api.World, scene: api.Scene) -> list[api.Actor]:
    gone = walked_away(world, scene.id)
    return [actor for actor in scene.actors(world) if actor not in gone]


@api.summary
def responders(world: api.World, scene: str) -> dict[str, list[api.Actor]]:
    """Who may make each response now. Subjects come first, being the likeliest to."""
    floor, found = Floor.of(world, scene), dict[str, list[api.Actor]]()
    listeners = present(world, world.need(api.Scene, scene)) if floor.opening else []
    for actor in sorted(listeners, key=lambda actor: actor.id not in floor.subjects):
        for response in floor.responses(actor.id):
            found.setdefault(response, []).append(actor)
    return found


def played(world: api.World, viewer: api.Viewer, scene: api.Scene) -> list[api.Actor]:
    """Those of the cast whom the viewer plays."""
    actors = scene.actors(world) if viewer.is_gm else world.filed(api.Actor, viewer.seat)
    return [actor for actor in actors if actor.id in scene.cast]


def commanded(world: api.World, viewer: api.Viewer, scene: api.Scene) -> list[api.Actor]:
    """Those of them who have not walked away."""
    gone = walked_away(world, scene.id)
    return [actor for actor in played(world, viewer, scene) if actor not in gone]


def waits_holding_up(world: api.World, scene: str, actor: str) -> tuple[api.Wait, ...]:
    """The open waits that hold this actor up: those that list it first in `involves`."""
    return tuple(wait for wait in world.filed(api.Wait, scene) if wait.involves[:1] == (actor,))


def privy(world: api.World, scene: str, actor: str) -> api.Audience:
    """Who may know an actor's dice and modifiers."""
    return (
        world.need(api.Scene, scene).audience(world) if world.need(api.Actor, actor).pc else api.GMS
    )


class SocialMove(api.SceneMove):
    roles = api.PLAYERS
    scene_kind = KIND


class FloorMove(SocialMove):
    """A move whose `about` is the floor's turn, so it cannot apply once the talk moves on."""

    @classmethod
    def topics_in(cls, world: api.World, scene: api.Scene) -> Iterable[str]:
        return [Floor.of(world, scene.id).turn]

    @classmethod
    def topics_for(cls, world: api.World, viewer: api.Viewer) -> Iterable[str]:
        scene = api.scene_seen(world, viewer)
        return (
            cls.topics_in(world, scene) if scene and cls.concerns(world, viewer, scene.id) else []
        )

    @classmethod
    def concerns(cls, world: api.World, viewer: api.Viewer, scene: str) -> bool:
        """Whether to list it for this seat. At any moment, most moves are someone else's."""
        return True

    @classmethod
    def moment(cls, world: api.World, viewer: api.Viewer, about: str) -> tuple[api.Scene, Floor]:
        scene = cls.scene(world, viewer)
        floor = Floor.of(world, scene.id)
        if floor.turn != about:
            raise api.Refusal("The conversation has moved on.")
        return scene, floor

    @staticmethod
    def speaker_ready(world: api.World, viewer: api.Viewer, floor: Floor) -> api.Actor:
        speaker = world.need(api.Actor, floor.speaker)
        if not speaker.obeys(viewer):
            raise api.Refusal(f"{speaker.name} holds the floor.")
        if waits_holding_up(world, floor.owner, speaker.id):
            raise api.Refusal(f"{speaker.name}'s last maneuver is not settled yet.")
        return speaker
