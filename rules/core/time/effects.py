"""Effects last for a scene, for some rounds, or until a time on the story clock."""

from collections.abc import Collection
from typing import Self

from msgspec.structs import replace

from rules.core.cast.actors import Actor, ActorId, actor_options
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.scene import Exhibit, Scene, SceneId, scene_seen, scene_with
from rules.core.time.clock import HOUR, Clock, at_moment, moment, moment_fields
from rules.engine.annotations import Name
from rules.engine.commands import Command
from rules.engine.forms.fields import NAME_LIMIT, Field, Flag, Number, Option, Pick, Picks, Text
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Audience, Viewer
from rules.engine.text.wording import counted, listed
from rules.engine.world import World

TIMED = "timed"
DURATIONS = (
    Option("scene", "For the scene"),
    Option("rounds", "For some rounds"),
    Option("clock", "Until a time"),
)


class Effect(Exhibit, tag="effect"):
    """It goes where its bearers go. Exactly one of `scene`, `rounds` and `until` is set."""

    name: Name
    bearers: tuple[ActorId, ...]
    audience: Audience
    scene: SceneId = ""
    rounds: int = 0
    until: int = 0
    origin: str = ""  # the scene whose audience it follows, unless it is the GM's secret

    def filed_under(self) -> tuple[str, ...]:
        return (*self.bearers, self.scene, self.origin, TIMED if self.until else "")

    def shown_to(self, scene: str, audience: Audience) -> Self:
        return replace(self, audience=audience) if scene == self.origin else self

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        return replace(self, audience=self.audience.handed_over(old_seat, new_seat))

    def lasts(self) -> str:
        if self.scene:
            return "for the scene"
        return (
            f"for {counted(self.rounds, 'round')}" if self.rounds else f"until {moment(self.until)}"
        )

    def bearer_names(self, world: World) -> str:
        return listed([world.need(Actor, id).name for id in self.bearers])


def effects_in(world: World, scene: Scene) -> tuple[Effect, ...]:
    shelves = (lasting_for(world, scene), *(world.filed(Effect, id) for id in scene.cast))
    return tuple({effect.id: effect for shelf in shelves for effect in shelf}.values())


def lasting_for(world: World, scene: Scene) -> list[Effect]:
    return [effect for effect in world.filed(Effect, scene.id) if effect.scene == scene.id]


def end_effect(play: Play, effect: Effect) -> None:
    play.remove(effect)
    play.tell(f"{effect.name} ends for {effect.bearer_names(play)}.", effect.audience)


def end_timed_effects(play: Play) -> None:
    for effect in play.filed(Effect, TIMED):
        if effect.until <= Clock.of(play).seconds:
            end_effect(play, effect)


def end_outlived_effects(play: Play) -> None:
    """Undo or Redo can bring back an effect whose time has passed in another scene."""
    if play.has_restored:
        end_timed_effects(play)


def carry_effects(play: Play, actors: Collection[str], old: Scene, new: Scene) -> None:
    """Those who go to another live scene take their share of each effect, to run its own course."""
    for effect in effects_in(play, old):
        if not (going := tuple(id for id in effect.bearers if id in actors)):
            continue
        if staying := tuple(id for id in effect.bearers if id not in actors):
            play.change(effect, bearers=staying)
        share = replace(effect, id=play.new_id(), rank=0) if staying else effect
        scene = new.id if effect.scene == old.id else effect.scene
        origin = new.id if effect.origin == old.id else effect.origin
        play.change(share, bearers=going, scene=scene, origin=origin)


def count_round(play: Play, scene: Scene) -> None:
    for effect in effects_in(play, scene):
        if effect.rounds == 1:
            end_effect(play, effect)
        elif effect.rounds:
            play.change(effect, rounds=effect.rounds - 1)


class _Timing(Command, kw_only=True):
    lasts: str
    rounds: int
    day: int
    time: int

    @staticmethod
    def timing_fields(lasts: str, rounds: int, until: int) -> tuple[Field, ...]:
        return (
            Pick("lasts", "It lasts", DURATIONS, lasts),
            Number("rounds", "Rounds", rounds, 1, 999, when="lasts=rounds"),
            *moment_fields(until, when="lasts=clock"),
        )

    def timed(self, play: Play, effect: Effect, scene: str) -> Effect:
        until = at_moment(self.day, self.time)
        if self.lasts == "clock" and until <= Clock.of(play).seconds:
            raise Refusal(f"It is already {moment(Clock.of(play).seconds)}.", "time")
        if self.lasts == "scene" and not scene:
            raise Refusal("No scene is on.", "lasts")
        return play.change(
            effect,
            scene=scene if self.lasts == "scene" else "",
            rounds=self.rounds if self.lasts == "rounds" else 0,
            until=until if self.lasts == "clock" else 0,
        )


class AddEffect(_Timing, SceneMove, tag="add-effect"):
    action = "Add an effect"

    name: str
    bearers: tuple[str, ...]
    secret: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        cast = cls.scene(world, viewer, about).actors(world)
        if not cast:
            raise Refusal("An effect needs someone to bear it. Add an actor to the scene first.")
        return cls.offering(
            about,
            Text("name", "Effect", limit=NAME_LIMIT),
            Picks("bearers", "On", actor_options(cast), required=True),
            *cls.timing_fields("scene", 3, Clock.of(world).seconds + HOUR),
            Flag("secret", "Keep it from the players"),
        )

    def apply(self, play: Play) -> None:
        audience = GMS if self.secret else play.need(Scene, self.about).audience(play)
        origin = "" if self.secret else self.about
        effect = Effect(self.name, self.bearers, audience, origin=origin, id=play.new_id())
        effect = self.timed(play, effect, self.about)
        play.tell(f"{effect.bearer_names(play)}: {effect.name}, {effect.lasts()}.", audience)


class ChangeEffect(_Timing, tag="change-effect"):
    action = "Change an effect"
    subject_kind = Effect

    ended: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        effect = world.need(Effect, about)
        lasts = "scene" if effect.scene else "rounds" if effect.rounds else "clock"
        until = effect.until or Clock.of(world).seconds + HOUR
        timing = cls.timing_fields(lasts, effect.rounds or 1, until)
        ended = Flag("ended", "End it now")
        return cls.offering(about, *timing, ended, label=effect.name, button="Save")

    def apply(self, play: Play) -> None:
        effect = play.need(Effect, self.about)
        if self.ended:
            end_effect(play, effect)
            return
        borne_in = filter(None, (scene_with(play, id) for id in effect.bearers))
        scene = next(borne_in, None) or scene_seen(play, play.viewer)
        effect = self.timed(play, effect, effect.scene or (scene.id if scene else ""))
        play.tell(f"The GM makes {effect.name} last {effect.lasts()}.", effect.audience)
