"""One command's work in progress: a draft of the world, and what will be told."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rules.engine.entries import Body, Entry, Note, Telling
from rules.engine.history.steps import Amendment, RollNote
from rules.engine.parts import Changes, Part
from rules.engine.refusal import Question
from rules.engine.seats import EVERYONE, GMS, Audience, Seat, Viewer
from rules.engine.world import Draft, P, World


@dataclass(frozen=True, slots=True)
class Chance:
    """The rules' only source of dice, ids and the time."""

    die: Callable[[int], int]
    new_id: Callable[[], str]
    now: Callable[[], int]


class Play(Draft):
    def __init__(
        self, base: World, seat: Seat, chance: Chance, *, confirmed: bool, scene: str = ""
    ) -> None:
        super().__init__(base)
        self.seat = seat
        self.viewer = Viewer(seat, scene=scene)
        self.new_id = chance.new_id
        self.name = ""  # what Undo will call this step, if not the command's own name
        self.kept: Changes = {}
        self.lasting: list[str] = []
        self.reissued: deque[str] = deque()
        self.written: list[Entry] = []
        self.revised: list[Entry] = []
        self.drawn: list[tuple[int, int]] = []
        self.redrawn: deque[tuple[int, int]] = deque()
        self.rolls: list[RollNote] = []
        self.amendment: Amendment | None = None
        self.confirmed = confirmed
        self.is_housekeeping = False  # whether the command is an edit, rather than play
        self.has_restored = False  # whether it is an Undo, a Redo or an Override
        self._chance = chance

    def put(self, part: P) -> P:
        if not part.rank:
            old = self.part(part.id)
            part = replace(part, rank=old.rank if old else self.next_rank())
        self.changes[part.id] = part
        return part

    def next_rank(self) -> int:
        self.last_rank += 1
        return self.last_rank

    def change(self, part: P, **fields: Any) -> P:
        return self.put(replace(part, **fields))

    def keep(self, part: P) -> P:
        """Adds a part that Undo will leave in place, since later edits may lean on it."""
        self.kept[part.id] = part = self.put(part)
        return part

    def keep_all(self) -> None:
        """Undo will leave in place every part that has been put so far."""
        for part in list(filter(None, self.changes.values())):
            self.keep(part)

    def lasting_id(self) -> str:
        """An id for `keep`. An Override's replay gets the same id, and so makes no duplicate."""
        self.lasting.append(self.reissued.popleft() if self.reissued else self.new_id())
        return self.lasting[-1]

    def remove(self, *parts: Part) -> None:
        for part in parts:
            self.changes[part.id] = None

    def draw(self, sides: int) -> int:
        """One die. A test's dice are never drawn directly: see `Roll.request`."""
        again = self.redrawn and self.redrawn[0][0] == sides
        face = self.redrawn.popleft()[1] if again else self._chance.die(sides)
        self.drawn.append((sides, face))
        return face

    def ask(self, question: str) -> None:
        if not self.confirmed:
            raise Question(question)

    def write(self, *tellings: Telling) -> None:
        """Logs one entry. Each seat reads the first telling that it may."""
        entry = Entry(tellings, self._chance.now(), id=self.new_id())
        self.written.append(entry)

    def tell(self, body: Body | str, audience: Audience = EVERYONE, gm: Body | None = None) -> None:
        """Logs something to an audience, with a fuller version for the GM if there is one.

        An edit's plain text is housekeeping, which the log may fold away. A `Note` is as given.
        """
        only = audience.label(self)
        if isinstance(body, str):
            body = Note(body, housekeeping=self.is_housekeeping)
        telling = Telling(audience, body, only)
        if gm:
            self.write(Telling(GMS, gm, only), telling)
        else:
            self.write(telling)

    def revise(self, entry: Entry, **fields: Any) -> None:
        self.revised.append(replace(entry, **fields))
