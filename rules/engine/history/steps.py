"""What is remembered of a step of play, so that the GM can undo or override it."""

from typing import Generic

from rules.engine.annotations import Name
from rules.engine.forms.fields import Option
from rules.engine.forms.modifiers import Bonus
from rules.engine.forms.offers import Submission
from rules.engine.parts import Frozen, Part
from rules.engine.world import Attached, P

UNDO_DEPTH = 200
ALONE: tuple[str, ...] = ("",)  # the threads, while play has only one


class RollNote(Frozen):
    """A roll that a step resolved."""

    throws: tuple[str, ...]
    outcomes: tuple[Option, ...]
    faces: tuple[tuple[int, ...], ...]  # of each throw


class Amendment(Frozen):
    """The GM's override of one throw of one of a step's rolls."""

    roll: int
    throw: int
    bonuses: tuple[Bonus, ...]
    outcome: str


class Mark(Frozen, omit_defaults=True):
    step: str
    name: Name
    by: str
    rolled: bool
    number: int = 0  # in the order of play, across all threads
    threads: tuple[str, ...] = ALONE  # the first is the one in which it was sent
    redone_at: int = 0  # its number in that order, if it was redone after another thread's move


class History(Attached, tag="history", omit_defaults=True):
    """Points at a thread's latest step, which points at the one before. Its owner is the thread."""

    last: Mark | None = None
    undone: tuple[Mark, ...] = ()
    count: int = 0  # the highest number that it knows to be taken
    # An undone step's id, with a step of another thread that must be as it was before a Redo.
    upset: tuple[tuple[str, Mark], ...] = ()


class Step(Part, Generic[P], tag="step"):
    seat: str
    sent: Submission
    before: dict[str, P | None]
    after: dict[str, P | None]
    written: tuple[str, ...]
    struck: tuple[str, ...]
    dice: tuple[tuple[int, int], ...]
    rolls: tuple[RollNote, ...]
    lasting: tuple[str, ...] = ()  # the actors and scenes that it made
    moved: tuple[str, ...] = ()  # the actors that it took into or out of one of several threads

    @property
    def mark(self) -> Mark:
        return next(p.last for p in self.after.values() if isinstance(p, History) and p.last)

    def previous(self, history: History) -> Mark | None:
        """The step before it in that thread."""
        was = self.before[history.id]
        return was.last if isinstance(was, History) else None
