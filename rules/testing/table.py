"""A table in memory, at which a test reads like play.

table.dice(7, 8)
table.ann.detect_lie(statement="never left")

A command's tag is a method. Its first argument is some words of what it is about, and its
choices are named as players see them: see `rules.replay.names`.
"""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from rules.core.bots.hold import Bots
from rules.core.casebook.pages.lists import LISTS
from rules.core.casebook.pages.subject_page import subject_page
from rules.core.casebook.subjects import known_subjects
from rules.core.cast.actors import Actor
from rules.core.panels import Query
from rules.core.scenes.scene import Scene, Spotlight, live_scenes
from rules.core.views.log import Line
from rules.core.views.regions import REGIONS
from rules.engine.decide import Outcome, forecast, offer_for, offers
from rules.engine.entries import Body, Entry
from rules.engine.forms.fields import Value
from rules.engine.forms.offers import Forecast, Offer, Submission
from rules.engine.history.steps import Step
from rules.engine.parts import Frozen, Part
from rules.engine.play import Chance
from rules.engine.seats import Role, Seat, SitePart, Viewer
from rules.engine.world import Attached, World
from rules.registry import RULEBOOK
from rules.replay.names import named
from rules.replay.table import MemoryTable


def counting_ids(start: int = 1) -> Callable[[], str]:
    numbers = count(start)
    return lambda: f"id{next(numbers)}x"


def first_scene(world: World) -> Scene | None:
    """The scene that is on or, if several are live, the first of them."""
    return next(iter(live_scenes(world)), None)


def casebook_pages(world: World, viewer: Viewer) -> list[Frozen]:
    """The casebook's lists and its subjects' pages, which have no tabs of their own."""
    pages = (subject_page(world, viewer, known.id) for known in known_subjects(world, viewer))
    return [*(panel.view(world, viewer, Query()) for panel in LISTS), *pages]


class Person:
    def __init__(self, table: "Table", seat: Seat) -> None:
        self.table = table
        self.seat = seat

    def __getattr__(self, command: str) -> Callable[..., Outcome]:
        if command.replace("_", "-") not in RULEBOOK.commands:
            raise AttributeError(command)
        return partial(self.do, command)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat)

    def submission(self, command: str, about: str = "", /, **choices: Value) -> Submission:
        return named(self.table.world, self.viewer, command, about, choices)

    def do(
        self, command: str, about: str = "", /, *, confirmed: bool = False, **choices: Value
    ) -> Outcome:
        sent = self.submission(command, about, **choices)
        return self.send(replace(sent, confirmed=confirmed))

    def send(self, sent: Submission) -> Outcome:
        return self.table.submit(self.seat, sent)

    def offers(self) -> set[str]:
        found = offers(self.table.world, self.viewer, RULEBOOK.commands.values())
        return {offer.command for offer in found}

    def offer(self, command: str, about: str = "") -> Offer:
        sent = self.submission(command, about)
        return offer_for(self.table.world, self.viewer, sent.command, sent.about)

    def defaults(self, command: str, about: str = "") -> dict[str, Value]:
        return {field.name: field.default for field in self.offer(command, about).fields}

    def forecast(self, command: str, about: str = "", /, **choices: Value) -> Forecast | None:
        sent = self.submission(command, about, **choices)
        return forecast(self.table.world, self.viewer, self.offer(command, about), sent)

    def view(self, region: str) -> Any:
        return REGIONS[region](self.table.world, self.viewer)

    def panel(self, key: str, about: str = "", **query: Any) -> Any:
        return RULEBOOK.panels[key].view(self.table.world, self.viewer, Query(about, **query))

    @property
    def board(self) -> Any:
        return self.view("board").state

    @property
    def lines(self) -> list[Line]:
        return self.table.lines(self.seat)

    @property
    def last(self) -> Body:
        return self.lines[-1].body

    @property
    def log(self) -> str:
        return "\n".join(line.body.words() for line in self.lines)

    @property
    def knows(self) -> str:
        """Everything that this seat is shown or offered, to look for a secret in."""
        open_ = list(offers(self.table.world, self.viewer, RULEBOOK.commands.values()))
        tabs = RULEBOOK.tabs(self.table.world, self.viewer)
        # The glossary is the same in every campaign, and names every result that there is.
        panels = [self.panel(tab.key) for tab in tabs if tab.key != "glossary"]
        panels += casebook_pages(self.table.world, self.viewer)
        return repr(([self.view(region) for region in REGIONS], self.lines, open_, panels))


class Table(MemoryTable):
    """A GM, Ann with Isaude, Bo with Mira, a spectator, and the NPC Corvin."""

    def __init__(self, die: Callable[[int], int] | None = None) -> None:
        roles: dict[str, Role] = {"GM": "gm", "Ann": "player", "Bo": "player", "Sam": "spectator"}
        seats = [Seat(name, role, id=f"seat-{name}") for name, role in roles.items()]
        self.faces = deque[int]()
        super().__init__(RULEBOOK, seats, Chance(die or self._scripted, counting_ids(), int))
        self.people = [Person(self, seat) for seat in seats]
        self.gm, self.ann, self.bo, self.spectator = self.people
        self.gm.add_actor(name="Isaude", played_by="Ann")
        self.gm.add_actor(name="Mira", played_by="Bo")
        self.gm.add_actor(name="Corvin")

    def dice(self, *faces: int) -> None:
        self.faces.extend(faces)

    def start(
        self, kind: str, cast: Iterable[str] = ("Isaude", "Mira", "Corvin"), **choices: Value
    ) -> None:
        self.gm.improvise(kind=kind, cast=list(cast), **{"title": "The toll house", **choices})

    def sheet(self, name: str, game: str, **values: Value) -> None:
        self.gm.edit_sheet(f"{name}: {game}", **values)

    def actor(self, name: str) -> Actor:
        return next(actor for actor in self.world.filed(Actor) if actor.name == name)

    @property
    def scene(self) -> Scene | None:
        return first_scene(self.world)

    @property
    def running_scene(self) -> Scene:
        """The scene that is on, for a test that knows there is one."""
        return self.world.need(Scene, Spotlight.of(self.world).scene)

    def stored(self, *defaults: type[Attached]) -> dict[str, Part]:
        """What a campaign's rows would hold. These kinds are there even if never changed."""
        kept = (part for part in self.world if not isinstance(part, Entry | Step | SitePart | Bots))
        return {part.id: part for part in (*kept, *(kind.of(self.world) for kind in defaults))}

    def _scripted(self, sides: int) -> int:
        assert self.faces, f"The test scripted no face for a d{sides}."
        assert self.faces[0] <= sides
        return self.faces.popleft()
