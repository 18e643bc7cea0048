"""Whatever the table is waiting for: a ruling, an answer or a roll."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from rules.core.cast.actors import Actor, ActorId
from rules.core.scenes.scene import Scene, SceneId, scene_seen
from rules.engine.command_book import CommandBook
from rules.engine.commands import PLAYERS, Command
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Audience, Viewer
from rules.engine.text.wording import listed
from rules.engine.world import Attached, World

CAMPAIGN = "campaign"


class Wait(Part, kw_only=True):
    """A command answers a kind of wait by naming it as its `subject_kind`."""

    can_keep: ClassVar[bool] = False  # it can wait, and so is folded away while a scene is on
    optional: ClassVar[bool] = False  # nobody is waiting for its answer, and in time it lapses
    skip_label: ClassVar[str] = ""  # where "Skip" would not say what happens
    essential: ClassVar[bool] = False  # whether it can be skipped at a paused or full table

    scene: SceneId  # or CAMPAIGN, for one that stays open whichever scene is on
    involves: tuple[ActorId, ...] = ()  # it lapses if one of these actors leaves the scene
    secret: bool = False  # only its confidants are told that there is anything to wait for
    dormant: bool = False  # it opens, for the campaign, when its scene ends

    def filed_under(self) -> tuple[str, ...]:
        return (dormant_in(self.scene) if self.dormant else self.scene,)

    def prompt(self, world: World, viewer: Viewer) -> str:
        """What it is, for a seat that can answer it."""
        raise NotImplementedError

    def deciders(self, world: World) -> tuple[Actor, ...]:
        """The actors that must answer. With none, the GM must."""
        return ()

    def answers(self, world: World) -> tuple[type[Command], ...]:
        return CommandBook.of(world).answers[type(self)]

    def concerns(self, world: World, viewer: Viewer) -> bool:
        """A quick filter: False if the viewer cannot have any offer about it."""
        return True

    def is_put_off(self, world: World) -> bool:
        """Whether play goes on around it for now, though it can still be answered."""
        return False

    def skipped(self, play: Play) -> None:
        """Moves play on without an answer. The wait is already removed."""

    def lapsed(self, play: Play) -> None:
        """Gives back what was paid for it, now that it will not be answered. It is removed."""

    def confidants(self, world: World) -> Audience:
        """Who knows of it, if it is secret."""
        return GMS

    def audience(self, world: World) -> Audience:
        scene = world.find(Scene, self.scene)
        return scene.audience(world) if scene and not self.secret else self.confidants(world)


class Request(Wait, kw_only=True):
    """An actor has asked for something, and may think better of it."""

    actor: ActorId


W = TypeVar("W", bound=Wait)


def dormant_in(scene: str) -> str:
    return f"after {scene}"


class Leftovers(Attached, tag="leftovers"):
    """The optional waits that were open when the latest scene ended."""

    waits: tuple[str, ...] = ()


def optional_waits(world: World) -> list[Wait]:
    return [wait for wait in world.filed(Wait, CAMPAIGN) if wait.optional]


def is_left_over(world: World, wait: Wait) -> bool:
    return wait.optional and wait.id in Leftovers.of(world).waits


def age_optional_waits(play: Play) -> None:
    """Called when a scene ends. An optional wait outlasts its own scene, but not the next."""
    leftovers = Leftovers.of(play)
    play.remove(*(wait for wait in optional_waits(play) if wait.id in leftovers.waits))
    if (waits := tuple(wait.id for wait in optional_waits(play))) != leftovers.waits:
        play.change(leftovers, waits=waits)


def open_waits(world: World, viewer: Viewer) -> tuple[Wait, ...]:
    scene = scene_seen(world, viewer)
    waits = (*(world.filed(Wait, scene.id) if scene else ()), *world.filed(Wait, CAMPAIGN))
    return tuple(wait for wait in waits if _is_known(world, viewer, wait))


def _is_known(world: World, viewer: Viewer, wait: Wait) -> bool:
    return not wait.secret or viewer.hears(wait.confidants(world))


def open_wait(world: World, viewer: Viewer, kind: type[W], id: str) -> W:
    wait = world.find(kind, id)
    if wait and not wait.dormant and _is_known(world, viewer, wait):
        scene = scene_seen(world, viewer)
        if wait.scene == CAMPAIGN or (scene and wait.scene == scene.id):
            return wait
    raise Refusal("That has already been settled.")


def to_answer(
    world: World, viewer: Viewer, kind: type[W], id: str, refusal: str = "That is for {} to answer."
) -> tuple[W, Actor]:
    """An open wait, and the first of its deciders whom the viewer plays."""
    wait = open_wait(world, viewer, kind, id)
    deciders = wait.deciders(world)
    for actor in deciders:
        if actor.obeys(viewer):
            return wait, actor
    raise Refusal(refusal.format(listed([actor.name for actor in deciders])))


def take(play: Play, kind: type[W], id: str) -> W:
    """Closes a wait, and returns it to be acted on."""
    wait = play.need(kind, id)
    play.remove(wait)
    return wait


def lapse(play: Play, waits: Iterable[Wait]) -> None:
    for wait in tuple(waits):
        play.remove(wait)
        wait.lapsed(play)


class Skip(Command, tag="skip"):
    action = "Skip"
    minor = True
    subject_kind = Wait

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, label=open_wait(world, viewer, Wait, about).skip_label)

    def is_essential(self, world: World) -> bool:
        return world.need(Wait, self.about).essential

    def apply(self, play: Play) -> None:
        wait = take(play, Wait, self.about)
        names = listed([actor.name for actor in wait.deciders(play)])
        skips = f"The GM moves on without waiting for {names}." if names else "The GM moves on."
        play.tell(skips, wait.audience(play))
        wait.skipped(play)


class Withdraw(Command, tag="withdraw"):
    action = "Withdraw"
    minor = True
    roles = PLAYERS - {"gm"}  # the GM has Skip
    subject_kind = Request

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if not world.need(Actor, open_wait(world, viewer, Request, about).actor).obeys(viewer):
            raise Refusal("Only the one who asked can withdraw that.")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        request = take(play, Request, self.about)
        name = play.need(Actor, request.actor).name
        play.tell(f"{name} thinks better of it.", request.audience(play))
