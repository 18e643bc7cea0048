"""The GM's moves with a clock or a track: ticking it, and revealing a secret one."""

from rules.core.gauges.gauge import LONGEST, Gauge, move_gauge
from rules.core.scenes.scene import scene_seen
from rules.engine.commands import Command
from rules.engine.entries import Note
from rules.engine.forms.fields import Number
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World


def is_in_play(world: World, viewer: Viewer, gauge: Gauge) -> bool:
    """Whether it is the campaign's, or of the scene that the viewer is watching."""
    scene = scene_seen(world, viewer)
    return not gauge.scene or (scene is not None and scene.id == gauge.scene)


def _in_play(world: World, viewer: Viewer, id: str) -> Gauge:
    gauge = world.need(Gauge, id)
    if not is_in_play(world, viewer, gauge):
        raise Refusal(f"{gauge.name} belongs to a scene that is not on.")
    return gauge


class TickGauge(Command, tag="tick-gauge"):
    """It says how far to move, and not where to, so two GMs' presses add up."""

    action = "Tick a clock or track"
    subject_kind = Gauge

    by: int

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        _in_play(world, viewer, about)
        return cls.offering(about, Number("by", "By", 1, -LONGEST, LONGEST), button="Tick")

    def apply(self, play: Play) -> None:
        gauge = play.need(Gauge, self.about)
        if not self.by:
            raise Refusal("By: give a number other than 0.", "by")
        if move_gauge(play, gauge, self.by) == gauge:
            end = "full" if gauge.is_full else "empty"
            raise Refusal(f"{gauge.name} is already {'at that end' if gauge.is_track else end}.")
        play.name = f"{'Tick' if self.by > 0 else 'Step back'} {gauge.name}"


class RevealGauge(Command, tag="reveal-gauge"):
    action = "Reveal a clock or track"
    subject_kind = Gauge

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if not (gauge := _in_play(world, viewer, about)).secret:
            raise Refusal(f"{gauge.name} is no secret.")
        return cls.offering(about, button="Reveal")

    def apply(self, play: Play) -> None:
        gauge = play.change(play.need(Gauge, self.about), secret=False)
        play.name = f"Reveal {gauge.name}"
        # If it reached an end while it was secret, this line puts that in players' recaps.
        note = Note(gauge.introduction, occasion="outcome" if gauge.end in gauge.reached else "")
        play.tell(note, gauge.audience(play))
