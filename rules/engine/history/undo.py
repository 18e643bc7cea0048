"""Undo and Redo. They restore parts, and run no rule to do so."""

from collections.abc import Iterable, Mapping

from rules.engine.command_book import CommandBook
from rules.engine.commands import Command, Edit
from rules.engine.entries import Entry, Note, Telling
from rules.engine.forms.offers import Offer
from rules.engine.history.conflicts import check_redo, check_undo, note_upsets
from rules.engine.history.merge import reconciled, restored
from rules.engine.history.steps import ALONE, UNDO_DEPTH, History, Mark, Step
from rules.engine.history.threads import (
    history_for,
    is_overtaken,
    live_histories,
    mark_redone,
    mark_undone,
    next_to_redo,
)
from rules.engine.parts import Part, name_of
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.text.wording import listed
from rules.engine.world import Attached, World

Snapshot = Mapping[str, Part | None]


def recent_step(world: World, mark: Mark | None, about: str) -> Step[Part]:
    if not mark or mark.step != about:
        raise Refusal("Play has moved on since then.")
    step: Step[Part] | None = world.find(Step, about)
    if not step:
        raise Refusal(f"Undo reaches back {UNDO_DEPTH} moves, and no further.")
    return step


def restore_parts(play: Play, mark: Mark, expected: Snapshot, wanted: Snapshot) -> None:
    """Later edits stay. It asks first if one changed the very value that it must put back."""
    overwritten, overtaken = [], is_overtaken(play, mark)
    expected, wanted = _updated(play, expected), _updated(play, wanted)
    play.has_restored = True
    for id, part in wanted.items():
        now, result = play.part(id), None
        if isinstance(now, History):
            continue
        # With one thread, a later change is an edit, except in attached parts such as the clock.
        if mark.threads != ALONE or isinstance(now, Attached):
            result = reconciled(now, expected[id], part, overtaken=overtaken)
        result = result or restored(now, expected[id], part)
        play.changes[id] = result.part
        if result.overwrites and (edited := now or expected[id]):
            overwritten.append(_describe(edited))
    if overwritten:
        play.ask(f"This will also take back later edits to {listed(overwritten)}. Go ahead?")


def _updated(world: World, parts: Snapshot) -> Snapshot:
    return {id: p.updated(world) if isinstance(p, Attached) else p for id, p in parts.items()}


def _describe(part: Part) -> str:
    noun = part.tag().rpartition(".")[2].replace("-", " ")
    name = name_of(part)
    return f"the {noun} “{name}”" if name else f"the {noun}"


def strike(play: Play, ids: Iterable[str], *, struck: bool) -> None:
    entries = {id: play.need(Entry, id) for id in ids}
    retold = (play.find(Entry, entry.retold) for entry in entries.values())
    for entry in (entries | {each.id: each for each in retold if each}).values():
        play.revise(entry, struck=struck)


def announce(play: Play, entries: Iterable[str], to_gm: str, to_others: str) -> None:
    """Tells of an Undo or Redo to those who saw the step's entries. Only the GM sees its name."""
    audience = GMS
    for id in entries:
        for telling in play.need(Entry, id).tellings:
            audience |= telling.audience
    only = audience.label(play)
    named, unnamed = (Note(text, housekeeping=True) for text in (to_gm, to_others))
    play.write(Telling(GMS, named, only), Telling(audience, unnamed, only))


class AboutLastStep(Command):
    subject_kind = Step

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return dict.fromkeys(each.last.step for each in live_histories(world) if each.last)

    @staticmethod
    def last_step(world: World, viewer: Viewer, about: str) -> Step[Part]:
        return recent_step(world, history_for(world, viewer).last, about)


class Undo(AboutLastStep, Edit, tag="undo"):
    action = "Undo"
    essential = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        cls.last_step(world, viewer, about)
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        step = self.last_step(play, play.viewer, self.about)
        check_undo(play, step)
        restore_parts(play, step.mark, step.after, step.before)
        mark_undone(play, step)
        note_upsets(play, step)
        strike(play, step.written, struck=True)
        strike(play, step.struck, struck=False)
        announce(play, step.written, f"Undone: {_named(step)}.", "The GM takes back the last move.")
        CommandBook.of(play).after_undo(play, step)


class Redo(Edit, tag="redo"):
    action = "Redo"
    subject_kind = Step

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return dict.fromkeys(m.step for each in live_histories(world) for m in each.undone[:1])

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        recent_step(world, next_to_redo(world, history_for(world, viewer)), about)
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        step: Step[Part] = play.need(Step, self.about)
        check_redo(play, step)
        restore_parts(play, step.mark, step.before, step.after)
        mark_redone(play, step.mark)
        note_upsets(play, step)
        strike(play, step.written, struck=False)
        strike(play, step.struck, struck=True)
        announce(play, step.written, f"Redone: {_named(step)}.", "The GM brings that move back.")


def _named(step: Step[Part]) -> str:
    return f"{step.mark.name} ({step.mark.by})"
