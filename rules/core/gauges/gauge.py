"""A clock fills segment by segment. A track runs between two named ends."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from msgspec.structs import replace

from rules.core.scenes.scene import Scene, SceneId
from rules.engine.annotations import FreeText, Name, bounded, id_of
from rules.engine.entries import Card, Speech, Tone
from rules.engine.forms.fields import Option
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.seats import EVERYONE, GMS, Audience
from rules.engine.world import World

LONGEST = 24  # segments or steps
OF_CAMPAIGN = "campaign"  # the name that those of no scene are filed under

GaugeId = Annotated[str, id_of("gauge")]
End = Literal["low", "high"]
ON_THE_DIAL = bounded(lowest=0, highest=LONGEST)


class Gauge(Part, tag="gauge"):
    """Its value runs from 0 to its size. It is a track if it names an end, and else a clock."""

    in_adventure = True
    shared_fields = ("value", "start")

    name: Name
    size: Annotated[int, bounded(lowest=1, highest=LONGEST)] = 6
    value: Annotated[int, ON_THE_DIAL] = 0
    scene: SceneId = ""  # the campaign's, if empty
    secret: bool = False
    low: Name = ""
    high: Name = ""
    at_low: FreeText = ""  # read out when it first reaches that end
    at_high: FreeText = ""  # likewise, or when a clock first fills
    tone: Tone = ""  # what its filling, or its high end, is for the party
    reached: tuple[End, ...] = ()
    start: Annotated[int | None, ON_THE_DIAL] = None  # its value before play first moved it

    def filed_under(self) -> tuple[str, ...]:
        return (self.scene or OF_CAMPAIGN,)

    def as_prepared(self) -> Self:
        value = self.value if self.start is None else min(self.start, self.size)
        return replace(self, value=value, reached=(), start=None)

    def reconciled(self, expected: Self, wanted: Self, *, overtaken: bool) -> Self | None:
        """Takes back one scene's ticks alone. None if the gauge has reached an end meanwhile."""
        if self.value == expected.value and not overtaken:
            return wanted
        value = self.value + wanted.value - expected.value
        moved = replace(self, value=min(max(value, 0), self.size))
        start = next((g.start for g in (self, wanted) if g.start is not None), self.value)
        is_at_new_end = moved.end and moved.end not in self.reached and value != start
        is_plain = self.reached == expected.reached == wanted.reached and not is_at_new_end
        if overtaken and self.value != expected.value and not (is_plain and moved.value == value):
            return None
        return replace(moved, start=None if moved.value == start else start)

    @property
    def position(self) -> int:
        """Its value, which an Undo or a file can leave past a size that has since shrunk."""
        return min(self.value, self.size)

    @property
    def is_track(self) -> bool:
        return bool(self.low or self.high)

    @property
    def is_full(self) -> bool:
        return self.value >= self.size

    @property
    def end(self) -> End | None:
        """The one that it stands at. An empty clock is at none."""
        if self.is_full:
            return "high"
        return "low" if self.is_track and not self.value else None

    @property
    def reading(self) -> str:
        """Where it stands, in words."""
        count = f"{self.value} of {self.size}"
        if self.is_track:
            return {"low": self.low, "high": self.high, None: ""}[self.end] or count
        return "Full" if self.is_full else count

    @property
    def introduction(self) -> str:
        what = f"a track from {self.low} to {self.high}" if self.is_track else "a clock"
        return f"{self.name}, {what}: {self.reading}."

    def listeners(self, world: World) -> Audience:
        """Who hears what is read out, and sees it unless it is secret."""
        if not self.scene:
            return EVERYONE
        scene = world.need(Scene, self.scene)
        return scene.audience(world) if scene.status == "running" else GMS

    def audience(self, world: World) -> Audience:
        return GMS if self.secret else self.listeners(world)


def gauges_in(world: World, scene: str) -> tuple[Gauge, ...]:
    """Those of the scene with this id and then the campaign's, secret ones included."""
    own = world.filed(Gauge, scene) if scene else ()
    return (*own, *world.filed(Gauge, OF_CAMPAIGN))


def gauge_options(gauges: Iterable[Gauge]) -> tuple[Option, ...]:
    return tuple(
        Option(g.id, g.name, detail=f"{g.reading}, secret" if g.secret else g.reading)
        for g in gauges
    )


def move_gauge(play: Play, gauge: Gauge, by: int) -> Gauge:
    """Moves it as far as it can go, and tells those who see it.

    What is read out at an end is plain narration, so it does not give a secret one away.
    """
    gauge = play.need(Gauge, gauge.id)
    value = min(max(gauge.position + by, 0), gauge.size)
    if value == gauge.position:
        return gauge
    start = gauge.value if gauge.start is None else gauge.start
    gauge = play.change(gauge, value=value, start=start)
    if not gauge.end or gauge.end in gauge.reached:
        play.tell(f"{gauge.name}: {gauge.reading}.", gauge.audience(play))
        return gauge
    tone = gauge.tone if gauge.is_full else _OPPOSITE[gauge.tone]
    play.tell(Card(gauge.name, gauge.reading, tone, occasion="outcome"), gauge.audience(play))
    if text := gauge.at_high if gauge.is_full else gauge.at_low:
        play.tell(Speech("Narrator", text, "narration", scene=gauge.scene), gauge.listeners(play))
    return play.change(gauge, reached=(*gauge.reached, gauge.end))


_OPPOSITE: dict[Tone, Tone] = {"": "", "success": "failure", "failure": "success"}
