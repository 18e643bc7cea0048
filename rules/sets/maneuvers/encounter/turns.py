"""Giving up the floor, coming back to the conversation, and the GM's hand on both."""

from msgspec.structs import replace

from rules import api
from rules.sets.maneuvers.dice.carry import CARRY, capped
from rules.sets.maneuvers.encounter.bearing import Bearing, Edge
from rules.sets.maneuvers.encounter.floor import (
    Floor,
    FloorMove,
    Opening,
    SocialMove,
    hand_over,
    present,
    speaker_in,
    waits_holding_up,
    walked_away,
)
from rules.sets.maneuvers.house import ManeuversHouse
from rules.sets.maneuvers.responses.waits import stop_waiting_for

NOBODY = api.Option("", "Nobody: leave it open")
MOST = 999


class YieldFloor(FloorMove, tag="yield-floor"):
    action = "Yield the floor"

    to: str

    @classmethod
    def concerns(cls, world: api.World, viewer: api.Viewer, scene: str) -> bool:
        speaker = speaker_in(world, scene)
        return speaker is not None and speaker.obeys(viewer)

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        scene, floor = cls.moment(world, viewer, about)
        if not floor.speaker:
            raise api.Refusal("Nobody holds the floor.")
        speaker = cls.speaker_ready(world, viewer, floor)
        others = [actor for actor in present(world, scene) if actor.id != speaker.id]
        others.sort(key=lambda actor: actor.id not in floor.subjects)
        to = api.Pick("to", "To", (*api.actor_options(others), NOBODY))
        return cls.offering(about, to, button="Yield", hint="Any carry is lost.")

    def apply(self, play: api.Play) -> None:
        scene, floor = self.moment(play, play.viewer, self.about)
        name = play.need(api.Actor, floor.speaker).acting(play)
        to = f" to {play.need(api.Actor, self.to).name}" if self.to else ""
        play.tell(f"{name} yields the floor{to}.", scene.audience(play))
        hand_over(play, scene.id, self.to)


class Rejoin(SocialMove, tag="rejoin"):
    action = "Come back"

    actor: str

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        if not (gone := walked_away(world, cls.scene(world, viewer, about).id)):
            raise api.Refusal("Nobody has walked away.")
        return cls.offering(about, api.who_acts(viewer, gone))

    def apply(self, play: api.Play) -> None:
        scene = self.scene(play, play.viewer, self.about)
        play.change(Bearing.at(play, scene.id, self.actor), gone=False)
        play.tell(
            f"{play.need(api.Actor, self.actor).acting(play)} comes back.", scene.audience(play)
        )


def leave_floor(play: api.Play, scene: str, left: tuple[str, ...]) -> None:
    floor = Floor.of(play, scene)
    stop_waiting_for(play, scene, left)
    if floor.speaker in left:
        hand_over(play, scene)
    else:
        play.change(floor, subjects=tuple(id for id in floor.subjects if id not in left))


class EditFloor(FloorMove, tag="edit-floor"):
    action = "Edit the floor"
    roles = api.GM

    speaker: str
    subjects: tuple[str, ...]
    unheld: tuple[str, ...]
    carry: int
    last_net: int

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        scene, floor = cls.moment(world, viewer, about)
        here = api.actor_options(present(world, scene))
        most = ManeuversHouse.of(world, scene.id).cut(MOST)
        return cls.offering(
            about,
            api.Pick("speaker", "Held by", (*here, NOBODY), floor.speaker),
            api.Picks("subjects", "Addressing", here, floor.subjects),
            api.Picks("unheld", "Of whom these may Interrupt", here, _unheld(floor)),
            api.Number("carry", "Carry", floor.plain_carry, -most, most),
            api.Number("last_net", "Last net", floor.last_net, -MOST, MOST),
            button="Save",
            hint="A new speaker or new subjects drop any maneuver or response that is under way.",
        )

    def apply(self, play: api.Play) -> None:
        scene, was = self.moment(play, play.viewer, self.about)
        subjects = tuple(id for id in self.subjects if self.speaker and id != self.speaker)
        floor = was
        if (self.speaker, set(subjects)) != (was.speaker, set(was.subjects)):
            play.remove(*waits_holding_up(play, scene.id, was.speaker))
            floor = replace(was, turn=play.new_id(), speaker=self.speaker, subjects=subjects)
        if self.speaker != was.speaker:
            floor = replace(
                floor, carry=(), accumulated=0, opening=None, veiled=False, net_is_secret=False
            )
        # A new speaker does not inherit what the form happened to show.
        if self.last_net != was.last_net:
            floor = replace(floor, accumulated=self.last_net)
        if self.speaker and self.carry != was.plain_carry:
            carry = capped(play, scene.id, [Edge(CARRY, self.carry)])
            floor = replace(floor, carry=carry, accumulated=self.carry)
        if self.speaker and set(self.unheld) != set(_unheld(was)):
            if not was.opening and waits_holding_up(play, scene.id, self.speaker):
                raise api.Refusal("Let the maneuver that is under way finish first.", "unheld")
            unheld = tuple(id for id in self.unheld if id in subjects)
            floor = replace(floor, opening=Opening(unheld, bool(unheld)), tried=())
        play.change(floor, last_net=self.last_net)
        play.tell("The GM edits the floor.", scene.audience(play))


def _unheld(floor: Floor) -> tuple[str, ...]:
    return tuple(id for id in floor.subjects if floor.opening and id in floor.opening.unheld)
