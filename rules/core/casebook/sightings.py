"""Where and when players first came across each scene, person, place, clue and statement."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Self, TypeVar

from msgspec.structs import replace

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.places import Location
from rules.core.casebook.statements import Statement
from rules.core.scenes.scene import Scene, SceneId, live_scenes, newly_seen, scene_seen
from rules.core.time.clock import Clock
from rules.engine.parts import Frozen, Part
from rules.engine.play import Play
from rules.engine.seats import GMS, Audience, Viewer, gms_and
from rules.engine.world import Attached, World

P = TypeVar("P", bound=Part)


class Sighting(Frozen):
    audience: Audience
    scene: SceneId = ""  # none, if they were told of it
    at: int | None = None  # on the story clock, if that was recorded
    order: int = 0  # among all sightings. Sort by it, and never show it.
    told_by: str = ""  # the name of the player who shared it

    @property
    def occasion(self) -> str:
        """The same for all who came across it in one scene, or were told of it at once."""
        return self.scene or f"told-{self.order}"


class Sightings(Attached, tag="sightings"):
    """One for each time that more of the table learned of its owner."""

    shared_fields = ("each",)

    each: tuple[Sighting, ...] = ()

    def reconciled(self, expected: Self, wanted: Self, *, overtaken: bool) -> Self:
        kept = (each for each in self.each if each in wanted.each or each not in expected.each)
        back = (each for each in wanted.each if each not in (*expected.each, *self.each))
        return replace(self, each=tuple(sorted((*kept, *back), key=lambda each: each.order)))

    @property
    def audience(self) -> Audience:
        return reduce(or_, (sighting.audience for sighting in self.each), GMS)

    def first_for(self, viewer: Viewer) -> Sighting | None:
        return next((sighting for sighting in self.each if viewer.hears(sighting.audience)), None)

    def witnesses(self, occasion: str) -> Audience:
        """Those who first learned of it then. A sighting's audience also has the earlier ones."""
        found = before = GMS
        for sighting in self.each:
            if sighting.occasion == occasion:
                new = gms_and(seat for seat in sighting.audience.seats if seat not in before.seats)
                found |= sighting.audience if sighting.audience.everyone else new
            before |= sighting.audience
        return found

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        each = (replace(s, audience=s.audience.handed_over(old_seat, new_seat)) for s in self.each)
        return replace(self, each=tuple(each))


class SightingCount(Attached, tag="sighting-count"):
    """Numbers the sightings. Ranks would not do: gaps in them reveal players' private notes."""

    shared_fields = ("so_far",)

    so_far: int = 0

    def reconciled(self, expected: Self, wanted: Self, *, overtaken: bool) -> Self:
        return self if self.so_far > wanted.so_far else wanted


def in_order_learned(world: World, viewer: Viewer, parts: Iterable[P]) -> list[P]:
    """Not in their stored order, which could reveal that someone else found one earlier."""

    def learned(part: P) -> int:
        first = Sightings.of(world, part.id).first_for(viewer)
        return first.order if first else 0

    return sorted(parts, key=learned)


def sight(play: Play, id: str, audience: Audience, scene: str = "", *, told_by: str = "") -> None:
    """Records it, unless all of them knew of it already."""
    known, before = Sightings.of(play, id), _holders(play.base.part(id))
    if known.audience | before != known.audience:  # They learned of it before sightings were kept.
        known = replace(known, each=(*known.each, Sighting(before)))
    if known.audience | audience != known.audience:
        count = SightingCount.of(play)
        count = play.change(count, so_far=count.so_far + 1)
        sighting = Sighting(audience, scene, Clock.of(play).seconds, count.so_far, told_by)
        play.change(known, each=(*known.each, sighting))


def note_sightings(play: Play) -> None:
    """After every command, so that no rule has to remember to."""
    changed = tuple(filter(None, play.changes.values()))
    for scene in newly_seen(play):
        for id in (scene.id, *(place.id for place in play.filed(Location, scene.id)), *scene.cast):
            sight(play, id, scene.audience(play), scene.id)
    for part in changed:
        if isinstance(part, Location):
            _note_place(play, part)
        elif (now := _holders(part)) != GMS:
            where = _where_learned(play, part)
            if isinstance(part, Statement):
                sight(play, part.speaker, now, where)
            sight(play, part.id, now, where)


def _where_learned(play: Play, part: Part) -> str:
    """The sender's live scene, or another on whose board it lies."""
    live, seen = live_scenes(play), scene_seen(play, play.viewer)
    boards = [scene for scene in live if scene.id in part.filed_under()]
    scenes = sorted(boards, key=lambda scene: scene != seen) or [
        s for s in live if s == seen or not live[1:]
    ]
    # No scene counts if the subject was also told to a seat outside its audience.
    now, before = _holders(part), _holders(play.base.part(part.id))
    return next((s.id for s in scenes if (before | s.audience(play)).covers(now)), "")


def _note_place(play: Play, place: Location) -> None:
    """The GM may say where a scene is set after it has started."""
    before = play.base.find(Location, place.id)
    for id in place.scenes:
        scene = play.find(Scene, id)
        if scene and scene.status in ("running", "ended") and not (before and id in before.scenes):
            sight(play, place.id, scene.audience(play), id)


def _holders(part: Part | None) -> Audience:
    return part.known_to if isinstance(part, Evidence | Statement) else GMS
