"""Making a clock or a track, and editing, hiding or removing it."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.gauges.commands import is_in_play
from rules.core.gauges.gauge import LONGEST, OF_CAMPAIGN, End, Gauge
from rules.core.scenes.scene import Scene, unfinished_scene
from rules.engine.commands import Edit
from rules.engine.forms.fields import (
    NAME_LIMIT,
    PROSE_LIMIT,
    REMOVAL,
    Field,
    Flag,
    Number,
    OptionalNumber,
    Pick,
    Text,
    labelled,
)
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World

MOST_GAUGES = 24  # of each scene, and of the campaign
LASTS = labelled({"scene": "This scene", "campaign": "The whole campaign"})


def _require_room(world: World, scene: str) -> None:
    if len(world.filed(Gauge, scene or OF_CAMPAIGN)) >= MOST_GAUGES:
        whose = "A scene" if scene else "The campaign"
        raise Refusal(f"{whose} can have up to {MOST_GAUGES} clocks and tracks of its own.")


def _read_out(name: str, label: str, now: str, hint: str = "") -> Text:
    only = "GM only, until it is read"
    return Text(name, label, now, PROSE_LIMIT, required=False, long=True, only=only, hint=hint)


def _track_fields(now: Gauge) -> tuple[Field, ...]:
    fields = (
        Text("low", "Low end", now.low, NAME_LIMIT, required=False, example="Hostile"),
        Text("high", "High end", now.high, NAME_LIMIT, required=False, example="Friendly"),
        _read_out("at_low", "Read out at the low end", now.at_low),
    )
    if now.is_track:
        return fields
    return tuple(replace(field, extra=True, fold="Make it a track") for field in fields)


def _fields(world: World, now: Gauge, value: Field) -> tuple[Field, ...]:
    is_running = bool(now.scene) and world.need(Scene, now.scene).status == "running"
    when = "at the high end" if now.is_track else "when it fills"
    hint = "Players hear it as narration, even if this is secret."
    return (
        Text("name", "Name", now.name, NAME_LIMIT, example="The tide comes in"),
        Number("size", "Steps" if now.is_track else "Segments", now.size, 1, LONGEST),
        value,
        Flag("secret", "Keep it secret from the players", now.secret),
        *([Pick("lasts", "Lasts for", LASTS)] if is_running else []),
        _read_out("at_high", f"Read out {when}", now.at_high, hint),
        *_track_fields(now),
    )


class _GaugeForm(Edit, kw_only=True):
    name: str
    size: int
    value: int | None
    secret: bool
    low: str
    high: str
    at_low: str
    at_high: str
    lasts: str = "scene"

    def filled_in(self, old: Gauge) -> Gauge:
        if bool(self.low) != bool(self.high):
            raise Refusal("A track needs a name for each end.", "high" if self.low else "low")
        if self.at_low and not self.low:
            raise Refusal("Only a track has a low end. Name both ends, or clear this.", "at_low")
        usual = self.size // 2 if self.low else 0
        value = usual if self.value is None else self.value
        if value > self.size:
            raise Refusal(f"It must stand from 0 to {self.size}.", "value")
        # New words for an end are still to be read.
        rewritten: dict[End, bool] = {
            "low": self.at_low != old.at_low,
            "high": self.at_high != old.at_high,
        }
        return replace(
            old,
            name=self.name,
            size=self.size,
            value=value,
            scene=old.scene if self.lasts == "scene" else "",
            secret=self.secret,
            low=self.low,
            high=self.high,
            at_low=self.at_low,
            at_high=self.at_high,
            reached=tuple(end for end in old.reached if not rewritten[end]),
        )


def _tell_players(play: Play, gauge: Gauge, text: str) -> None:
    if not gauge.secret and is_in_play(play, play.viewer, gauge):
        play.tell(text, gauge.audience(play))


class AddGauge(_GaugeForm, tag="add-gauge"):
    """It is about a scene or, for one of the campaign's, about nothing."""

    action = "Add a clock or track"
    edited_by = "edit-gauge"
    subject_kind = Scene

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return ("", *super().topics(world))

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if about:
            unfinished_scene(world, about)
        hint = "Otherwise a clock starts empty, and a track in the middle."
        start = OptionalNumber("value", "Starts at", low=0, high=LONGEST, hint=hint)
        fields = _fields(world, Gauge("", scene=about, id=""), start)
        return cls.offering(about, *fields, button="Add")

    def apply(self, play: Play) -> None:
        gauge = self.filled_in(Gauge("", scene=self.about, id=play.new_id()))
        _require_room(play, gauge.scene)
        _tell_players(play, play.put(gauge), gauge.introduction)


class EditGauge(_GaugeForm, tag="edit-gauge"):
    action = "Edit a clock or track"
    subject_kind = Gauge

    removed: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        gauge = world.need(Gauge, about)
        hint = "A correction here reads nothing out."
        value = Number("value", "Stands at", gauge.position, 0, LONGEST, hint=hint)
        return cls.offering(about, *_fields(world, gauge, value), REMOVAL, button="Save")

    def is_essential(self, world: World) -> bool:
        return self.removed

    def apply(self, play: Play) -> None:
        old = play.need(Gauge, self.about)
        if self.removed:
            play.remove(old)
            _tell_players(play, old, f"{old.name} is put away.")
            return
        gauge = self.filled_in(old)
        if gauge.scene != old.scene:
            _require_room(play, gauge.scene)
        play.put(gauge)
        if gauge.secret:
            # In the words of a removal, so that nobody can tell that it still runs.
            _tell_players(play, old, f"{old.name} is put away.")
        elif old.secret or old.audience(play) != gauge.audience(play):
            _tell_players(play, gauge, gauge.introduction)
        elif gauge.reading != old.reading:
            _tell_players(play, gauge, f"{gauge.name}: {gauge.reading}.")
