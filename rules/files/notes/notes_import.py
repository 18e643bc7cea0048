"""An import as one command. A preview is its plan, with nothing stored."""

from msgspec.structs import replace

from rules.core.import_notes import ImportNotes, ReadNotes
from rules.core.rule_choices import turn_on
from rules.engine.forms.offers import Submission
from rules.engine.play import Chance, Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Seat
from rules.engine.world import World, summary
from rules.files.notes.guesses.rule_sets import named_rule_sets
from rules.files.notes.plan import Answers, Plan, Planner, Progress
from rules.files.notes.records import Reading


class NotesImport:
    """`plan` is what it came to on the latest world that it was played in, even if refused."""

    def __init__(
        self, reading: Reading, answers: Answers, chance: Chance, progress: Progress
    ) -> None:
        self._reading, self._answers = reading, answers
        self._chance, self._progress = chance, progress
        self.plan: Plan | None = None

    @property
    def submission(self) -> Submission:
        return Submission(ImportNotes.tag(), values={"notes": ReadNotes.of(self._put_in)})

    def planned(self, world: World, seat: Seat) -> Plan:
        play = Play(world, seat, self._chance, confirmed=False)
        play.expect_many_changes()
        turn_on(play, named_rule_sets(world, self._reading.records, self._answers.choices))
        return Planner(play, self._answers, self._progress).plan(self._reading)

    def _put_in(self, play: Play) -> None:
        self.plan = plan = _cached_plan(play.base, self, play.seat)
        if plan.obstacle:
            raise Refusal(plan.obstacle)
        for id, part in plan.changes.items():
            if part:
                play.put(replace(part, rank=0))  # Others may have taken its rank since.
            else:
                play.changes[id] = None
        if plan.preview.tally("new") or plan.preview.tally("updated") or plan.preview.turned_on:
            play.tell(" ".join((f"{play.seat.name} imports notes.", *plan.preview.summary())), GMS)


@summary
def _cached_plan(world: World, notes: NotesImport, seat: Seat) -> Plan:
    """A room retries whenever someone has acted, so an uncached plan might never be stored."""
    return notes.planned(world, seat)
