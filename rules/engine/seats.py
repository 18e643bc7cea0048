"""Who is at the table, and who may know what."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

from rules.engine.parts import Frozen, Part
from rules.engine.refusal import Refusal
from rules.engine.text.wording import listed
from rules.engine.world import World

T = TypeVar("T")
Role = Literal["gm", "player", "spectator"]


class SitePart(Part):
    """A fact that the site keeps in rows of its own. Rules read it and never change it."""

    as_typed = True


class Seat(SitePart, tag="seat"):
    name: str
    role: Role


ONLOOKER = Seat("", "spectator", id="onlooker")  # It knows only what everyone may.


class Presence(SitePart, tag="presence", kw_only=True):
    id: str = "presence"
    online: frozenset[str] = frozenset()


class Heading(SitePart, tag="heading", kw_only=True):
    id: str = "heading"
    name: str = ""
    archived: bool = False
    join_requests: int = 0  # people who ask to be let in
    has_notices: bool = False  # someone has turned them on


def has_notices(world: World) -> bool:
    heading = world.find(Heading, "heading")
    return heading is not None and heading.has_notices


class Audience(Frozen):
    """Everyone, or some of: whoever is GM now, and seats fixed when it was written."""

    everyone: bool = False
    gms: bool = False
    seats: tuple[str, ...] = ()

    def __or__(self, other: "Audience") -> "Audience":
        if self.everyone or other.everyone:
            return EVERYONE
        return Audience(gms=self.gms or other.gms, seats=tuple(sorted({*self.seats, *other.seats})))

    def __and__(self, other: "Audience") -> "Audience":
        if self.everyone or other.everyone:
            return other if self.everyone else self
        seats = tuple(seat for seat in self.seats if seat in other.seats)
        return Audience(gms=self.gms and other.gms, seats=seats)

    def covers(self, other: "Audience") -> bool:
        return self | other == self

    def includes_gm(self, seat: str) -> bool:
        return self.everyone or self.gms or seat in self.seats

    def handed_over(self, old_seat: str, new_seat: str) -> "Audience":
        seats = {new_seat if seat == old_seat else seat for seat in self.seats}
        return Audience(self.everyone, self.gms, tuple(sorted(seats)))

    def label(self, world: World) -> str:
        """Says who can see something, unless everyone can."""
        if self.everyone:
            return ""
        names = [seat.name for id in self.seats if (seat := world.find(Seat, id))]
        return f"{listed(['GM', *names] if self.gms else names)} only"


EVERYONE = Audience(everyone=True)
GMS = Audience(gms=True)


def gms_and(seats: Iterable[str]) -> Audience:
    return Audience(gms=True, seats=tuple(sorted({seat for seat in seats if seat})))


class Viewer:
    """A seat, as a view or an offer may ask about it.

    It notes which seats it was asked about. Any two seats of one role that are not among them
    got the same answers, so one view serves both.
    """

    __slots__ = ("_seat", "asked", "in_person", "is_gm", "role", "scene")

    def __init__(self, seat: Seat, *, in_person: bool = True, scene: str = "") -> None:
        self._seat = seat.id
        self.role = seat.role
        self.is_gm = seat.role == "gm"
        # False while a GM views the table as this seat: what is hidden from GMs stays hidden.
        self.in_person = in_person
        self.scene = scene  # a live scene to act in, whichever the seat is watching
        self.asked: set[str] = set()

    @property
    def seat(self) -> str:
        self.asked.add(self._seat)
        return self._seat

    def is_seat(self, seat: str) -> bool:
        self.asked.add(seat)
        return seat == self._seat

    def hears(self, audience: Audience) -> bool:
        if audience.everyone or (audience.gms and self.is_gm):
            return True
        self.asked.update(audience.seats)
        return self._seat in audience.seats and (self.in_person or audience.gms)

    def recall(self, world: World, function: Callable[[World, "Viewer", str], T], about: str) -> T:
        """Caches a function's result like `summary`, but for this seat alone."""
        seen: Any = world.summarised(
            (_as_seen, (function, about, self._seat, self.role, self.in_person, self.scene))
        )
        value, asked, refusal = seen
        self.asked |= asked
        if refusal:
            raise Refusal(refusal)
        return value  # type: ignore[no-any-return]


def _as_seen(
    world: World,
    function: Callable[[World, Viewer, str], T],
    about: str,
    seat: str,
    role: Role,
    in_person: bool,
    scene: str,
) -> tuple[T | None, set[str], str]:
    viewer = Viewer(Seat("", role, id=seat), in_person=in_person, scene=scene)
    try:
        return function(world, viewer, about), viewer.asked, ""
    except Refusal as refusal:  # A refusal also depends on the seats that were asked about.
        return None, viewer.asked, str(refusal)
