"""The GM's second thoughts about a roll that has been made."""

from collections import deque

from msgspec.structs import replace

from rules.core.cast.actors import find_seat
from rules.core.time.clock import Clock, clock_before
from rules.engine.decide import accepted
from rules.engine.entries import Entry
from rules.engine.forms.fields import Option, Pick
from rules.engine.forms.modifiers import Bonus, Modifiers
from rules.engine.forms.offers import Offer
from rules.engine.history.conflicts import check_undo
from rules.engine.history.merge import restored
from rules.engine.history.steps import Amendment, Step
from rules.engine.history.threads import is_overtaken
from rules.engine.history.undo import (
    AboutLastStep,
    announce,
    restore_parts,
    strike,
)
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.nested_text import without_notes
from rules.engine.world import World

OVERRIDDEN = "The GM overrides the roll."


def _edit_again(play: Play, step: Step[Part]) -> None:
    """Replaying a step resets the parts that it made, so later edits are applied again."""
    for id, made in step.after.items():
        if made and (edited := play.base.part(id)) and (remade := play.part(id)):
            shared = {name: getattr(remade, name) for name in remade.shared_fields}
            part = restored(edited, made, remade).part
            play.changes[id] = part and replace(part, **shared)


def _replay(play: Play, step: Step[Part]) -> None:
    """At the time at which it was first played, so that its minutes do not pass twice."""
    now, gm, viewer = Clock.of(play.base), play.seat, play.viewer
    if now.id in step.before and Clock.of(play).seconds != clock_before(step).seconds:
        play.change(now, seconds=clock_before(step).seconds)
    play.seat = find_seat(play, step.seat) or gm
    play.viewer = Viewer(play.seat, scene=step.mark.threads[0])
    accepted(play, play.viewer, step.sent).apply(play)
    play.seat, play.viewer = gm, viewer
    if is_overtaken(play.base, step.mark) and Clock.of(play).seconds < now.seconds:
        play.put(now)


def _retell(play: Play, step: Step[Part]) -> None:
    """Entries from before the roll are kept, since striking them could reveal a secret roll."""
    old, new = deque(step.written), deque(play.written)
    while old and new and play.need(Entry, old[0]).tellings == without_notes(new[0].tellings):
        old.popleft()
        new.popleft()
    play.written.clear()
    strike(play, old, struck=True)
    announce(play, old, OVERRIDDEN, OVERRIDDEN)
    play.written += new


class Override(AboutLastStep, tag="override"):
    """Plays the latest step again with the same dice, and with the GM's amendment."""

    action = "Override the roll"

    throw: str
    bonuses: tuple[Bonus, ...]
    outcome: str = ""

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        step = cls.last_step(world, viewer, about)
        if not step.mark.rolled:
            raise Refusal("The latest move was not a roll. Undo back to the roll first.")
        check_undo(world, step)
        throws = tuple(
            Option(f"{roll}.{throw}", name)
            for roll, note in enumerate(step.rolls)
            for throw, name in enumerate(note.throws)
        )
        fell = (
            f"{name} [{' '.join(map(str, faces))}]"
            for note in step.rolls
            for name, faces in zip(note.throws, note.faces, strict=True)
        )
        outcomes = dict.fromkeys(outcome for note in step.rolls for outcome in note.outcomes)
        return cls.offering(
            about,
            Pick("outcome", "Result", (Option("", "As the dice fall"), *outcomes)),
            Modifiers("bonuses", "Add modifiers", example="inspired +2"),
            Pick("throw", "To", throws),
            button="Override",
            hint=f"{' · '.join(fell)}. The dice stay, and the log will say that you stepped in.",
        )

    def apply(self, play: Play) -> None:
        step = self.last_step(play, play.viewer, self.about)
        roll, throw = map(int, self.throw.split("."))
        if not self.bonuses and not self.outcome:
            raise Refusal("Choose a result or add a modifier.", "outcome")
        if self.outcome and all(o.value != self.outcome for o in step.rolls[roll].outcomes):
            raise Refusal("That roll cannot have that result.", "outcome")
        restore_parts(play, step.mark, step.after, step.before)
        play.name = self.action
        play.amendment = Amendment(roll, throw, self.bonuses, self.outcome)
        play.redrawn.extend(step.dice)
        play.reissued.extend(step.lasting)
        play.confirmed |= step.sent.confirmed
        _replay(play, step)
        _edit_again(play, step)
        _retell(play, step)
        play.kept.clear()  # undoing this brings back the first result, with all that it made
