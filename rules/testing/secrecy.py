"""The secrecy test: one command, on two worlds that differ only in a secret.

Unless it yields a listed disclosure, whoever may not know the secret is sent the same bytes.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from rules.core.casebook.pages.sharing import Share
from rules.core.notices.causes import Caused, caused_by
from rules.core.panels import Query
from rules.engine.decide import decide, offers
from rules.engine.entries import Body, Entry
from rules.engine.forms.offers import Submission
from rules.engine.parts import Changes, Part
from rules.engine.play import Chance
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.nested_text import without_notes
from rules.engine.world import P, StoredWorld, World
from rules.registry import RULEBOOK
from rules.testing.pages import Viewpoint, screens_of
from rules.testing.table import Person, Table, casebook_pages, counting_ids

FIRST_NEW_ID = 10**9


@dataclass
class Twist:
    """How the second world differs, and who is allowed to notice."""

    changes: Changes
    known_to: tuple[str, ...] = ()  # seats, besides the GM's
    from_gm: bool = False  # it is kept from the GM as well
    # Given both runs, whether the command has had one of the results that disclose the secret.
    disclosed: Callable[["Run", "Run"], object] = lambda one, other: False


class Run:
    def __init__(
        self,
        parts: Iterable[Part],
        changes: Changes,
        viewpoints: list[Viewpoint],
        person: Person,
        sent: Submission,
        seed: int,
    ) -> None:
        self.sent = sent
        self.world = StoredWorld(RULEBOOK, parts)
        self.world.commit(changes)
        screens = screens_of(self.world)
        self.before = {
            viewpoint: (screens.regions(viewpoint), can_ask_for(self.world, viewpoint.viewer()))
            for viewpoint in viewpoints
        }
        dice = Random(seed)
        chance = Chance(lambda sides: dice.randint(1, sides), counting_ids(FIRST_NEW_ID), int)
        self.refusal = ""
        self.frames: dict[Viewpoint, str] = {}
        self.entries: tuple[Entry, ...] = ()
        self.notices: set[tuple[str, str, bool]] = set()
        try:
            outcome = decide(self.world, person.seat, sent, chance)
        except Refusal as refusal:
            self.refusal = str(refusal)
            return
        self.entries = outcome.written
        self.notices = _notices_for(viewpoints, caused_by(self.world, outcome, person.seat.id, ""))
        frames = screens.update(
            self.world.commit(outcome.changes), outcome.written, outcome.revised
        )
        self.frames = {
            viewpoint: with_new_ids_in_order(frame) for viewpoint, frame in frames.items()
        }

    def told(self) -> list[Body]:
        """The bodies that anyone but the GM is told."""
        tellings = (telling for entry in self.entries for telling in entry.tellings)
        return [t.body for t in tellings if t.audience.everyone or t.audience.seats]


def _notices_for(viewpoints: list[Viewpoint], caused: Caused) -> set[tuple[str, str, bool]]:
    """Those that these seats are sent or spared, and the channel's if a spectator is among them."""
    seats = [viewpoint.seat for viewpoint in viewpoints if viewpoint.in_person]
    return {
        (notice.seat, notice.text, notice in caused.new)
        for notice in (*caused.new, *caused.over)
        if any(s.role == "spectator" if notice.public else s.id == notice.seat for s in seats)
    }


def can_ask_for(world: World, viewer: Viewer) -> object:
    """All that a seat can ask for, besides its page: its panels and its forms."""
    panels = [tab.view(world, viewer, Query()) for tab in RULEBOOK.tabs(world, viewer)]
    panels += casebook_pages(world, viewer)
    return without_notes((panels, list(offers(world, viewer, RULEBOOK.commands.values()))))


def assert_kept(table: Table, twist: Twist, person: Person, sent: Submission, seed: int) -> None:
    seats = [each.seat for each in table.people]
    strangers = [
        s for s in seats if s.id not in twist.known_to and (twist.from_gm or s.role != "gm")
    ]
    viewpoints = [Viewpoint(seat) for seat in strangers]
    if twist.from_gm:  # nor may the GM learn it by viewing the table as someone who knows
        viewpoints += [
            Viewpoint(s, in_person=False)
            for s in seats
            if s.id in twist.known_to and s.role != "gm"
        ]
    one = Run(table.world, {}, viewpoints, person, sent, seed)
    other = Run(table.world, twist.changes, viewpoints, person, sent, seed)
    for viewpoint in viewpoints:
        assert one.before[viewpoint] == other.before[viewpoint], (
            f"{viewpoint.seat.name} can already tell"
        )
    if twist.disclosed(one, other) or (
        sent.command == Share.tag() and person.seat not in strangers
    ):
        return
    if person.seat in strangers:
        assert one.refusal == other.refusal, f"the answer to {sent} tells its sender"
    elif one.refusal or other.refusal:
        return  # its sender, who knows the secret, would have sent something else
    assert one.frames == other.frames, f"{sent} gives it away"
    assert one.notices == other.notices, f"a notice of {sent} gives it away"


def with_new_ids_in_order(frame: str) -> str:
    """Real ids are random, so how many were drawn for other things tells nobody anything."""
    order: dict[str, int] = {}
    return re.sub(r"id\d{10}x", lambda id: f"new{order.setdefault(id[0], len(order))}", frame)


MARKER = "MARKER"


def one_of(parts: Iterable[P], random: Random) -> P | None:
    parts = list(parts)
    return random.choice(parts) if parts else None


def twisted(
    part: P | None,
    disclosed: Callable[[P, Run], object] | None = None,
    known_to: tuple[str, ...] = (),
    **fields: object,
) -> Twist | None:
    """`disclosed` is asked about the part as either run leaves it."""

    if not part:
        return None

    def in_either(*runs: Run) -> bool:
        left = ((run.world.find(type(part), part.id) or part, run) for run in runs)
        return disclosed is not None and any(disclosed(now, run) for now, run in left)

    return Twist({part.id: replace(part, **fields)}, known_to, disclosed=in_either)
