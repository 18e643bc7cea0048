"""Moving the story clock, which nothing does by itself."""

from rules.core.time.clock import UNITS, Clock, at_moment, moment, moment_fields, span, span_fields
from rules.core.time.effects import end_timed_effects
from rules.engine.commands import Command
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import World


def pass_time(play: Play, seconds: int) -> None:
    play.change(Clock.of(play), seconds=Clock.of(play).seconds + seconds)
    end_timed_effects(play)


class PassTime(Command, tag="pass-time"):
    action = "Let time pass"
    table_wide = True

    amount: int
    unit: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, *span_fields(10, "minute"))

    def apply(self, play: Play) -> None:
        seconds = self.amount * UNITS[self.unit]
        play.tell(f"After {span(seconds)}, it is {moment(Clock.of(play).seconds + seconds)}.")
        pass_time(play, seconds)


class SetClock(Command, tag="set-clock"):
    action = "Set the clock"
    table_wide = True

    day: int
    time: int

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, *moment_fields(Clock.of(world).seconds))

    def apply(self, play: Play) -> None:
        seconds = at_moment(self.day, self.time)
        play.tell(f"The GM sets the clock to {moment(seconds)}.")
        pass_time(play, seconds - Clock.of(play).seconds)
