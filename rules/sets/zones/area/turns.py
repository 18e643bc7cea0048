"""Whose go it is, and what is left of it. In free play nothing is counted."""

from typing import Literal, Self

from msgspec.structs import replace

from rules import api
from rules.sets.zones.area.ground import Ground
from rules.sets.zones.house import ZoneHouse

Cost = Literal["move", "quick", "round", "stretch"]
Footing = Literal["", "silent", "halted"]  # how a theft has left its thief

ACTIONS: dict[Cost, str] = {"round": "round action", "quick": "quick action", "move": "move"}


class ActionsLeft(api.Attached, tag="zones.tally"):
    """An actor's latest turn. Only its player and the GM see it: a theft spends an action."""

    turn: api.TurnId = ""
    left: dict[Cost, api.SmallNumber] = {}  # noqa: RUF012 - msgspec copies an empty default
    footing: Footing = ""
    doing: str = ""  # a follow-up that would count as part of the latest action


class Casting(api.Attached, tag="zones.casting"):
    """Which of its actors a seat has chosen to play."""

    actor: api.ActorId = ""


def rounds_are_counted(world: api.World, scene: str) -> bool:
    return bool(api.Initiative.of(world, scene).order or world.filed(api.InitiativeRoll, scene))


def played_by(world: api.World, viewer: api.Viewer, scene: api.Scene) -> api.Pick:
    own = api.who_acts(viewer, scene.actors(world))
    chosen = Casting.of(world, viewer.seat).actor if own.options[1:] else ""
    return replace(own, value=chosen) if any(o.value == chosen for o in own.options) else own


def _free_turn(world: api.World, scene: api.Scene) -> str:
    """In free play, what an action leaves behind lasts only until the clock moves."""
    return f"{scene.id} at {api.Clock.of(world).seconds}"


class Turn(api.Frozen):
    scene: api.Scene
    actor: api.Actor
    ground: Ground
    house: ZoneHouse
    tally: ActionsLeft
    counted: bool

    @classmethod
    def of(cls, world: api.World, scene: api.Scene, actor: api.Actor) -> Self:
        house, tally = ZoneHouse.of(world, scene.id), ActionsLeft.of(world, actor.id)
        counted = api.Initiative.of(world, scene.id).turn
        turn = counted or _free_turn(world, scene)
        if tally.turn != turn:
            left: dict[Cost, int]
            left = {"round": house.round_actions, "quick": house.quick_actions, "move": house.moves}
            tally = ActionsLeft(turn, left, id=tally.id, owner=actor.id)
        return cls(scene, actor, Ground.of(world, scene.id), house, tally, bool(counted))

    @property
    def zone(self) -> str:
        return self.ground.zone_of(self.actor.id)

    @property
    def halt(self) -> str:
        """Stops a thief who was noticed, for as long as the rules say."""
        return "cannot move " + ("again this turn" if self.counted else "until their next action")

    def is_near(self, other: str) -> bool:
        return self.ground.distance(self.actor.id, other) <= self.house.nearby

    def others(self, world: api.World) -> list[api.Actor]:
        """The rest of the cast. The likeliest to be dealt with come first."""
        others = (other for other in self.scene.actors(world) if other.id != self.actor.id)
        return sorted(others, key=lambda o: (not self.is_near(o.id), o.pc == self.actor.pc))

    def nearby(self, world: api.World) -> list[api.Actor]:
        if nearby := [other for other in self.others(world) if self.is_near(other.id)]:
            return nearby
        raise api.Refusal(f"Nobody is near {self.actor.name}.")

    def barred(self, cost: Cost, doing: str = "") -> str:
        """Why the actor cannot take such an action now, if it cannot."""
        if not self.counted or self._continues(doing):
            return ""
        if cost == "stretch":
            return "That takes a stretch, which cannot be done while rounds are counted."
        return "" if self.tally.left[cost] else f"{self.actor.name} has no {ACTIONS[cost]} left."

    def afford(self, cost: Cost, doing: str = "") -> None:
        if reason := self.barred(cost, doing):
            raise api.Refusal(reason)

    def spend(self, play: api.Play, cost: Cost, doing: str = "") -> None:
        if not self._continues(doing):
            self._pay(play, cost, doing)

    def spend_on_half(self, play: api.Play, cost: Cost, half: str, other_half: str) -> None:
        """For an action in two halves, which can come in either order."""
        if self._continues(half):
            play.change(self.tally, doing="")
        else:
            self._pay(play, cost, other_half)

    def set_footing(self, play: api.Play, footing: Footing) -> None:
        play.change(self.tally, footing=footing, doing="")

    def tell(self, play: api.Play, deed: str) -> None:
        play.tell(f"{self.actor.acting(play)} {deed}.", self.scene.audience(play))

    def _pay(self, play: api.Play, cost: Cost, doing: str) -> None:
        if self.counted:
            left = self.tally.left | {cost: self.tally.left[cost] - 1}
            play.change(self.tally, left=left, doing=doing)
            return
        if cost == "stretch":
            seconds = self.house.stretch * api.MINUTE
            play.tell(f"{self.actor.name} spends {api.span(seconds)}.", self.scene.audience(play))
            api.pass_time(play, seconds)
        play.change(self.tally, turn=_free_turn(play, self.scene), footing="", doing=doing)

    def _continues(self, doing: str) -> bool:
        return bool(doing) and doing == self.tally.doing
