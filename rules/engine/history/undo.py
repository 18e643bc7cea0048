"""Undo and Redo. They restore parts, and run no rule to do so."""

from collections.abc import Iterable, Mapping

from rules.engine.command_book import CommandBook
from rules.engine.commands import Command, Edit
from rules.engine.entries import Entry, Note, Telling
from rules.engine.forms.offers import Offer
from rules.engine.history.merge import Restored, restored
from rules.engine.history.steps import UNDO_DEPTH, History, Mark, Step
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


def restore_parts(play: Play, expected: Snapshot, wanted: Snapshot) -> None:
    """Later edits stay. It asks first if one changed the very value that it must put back."""
    history, overwritten = History.of(play).id, []
    expected, wanted = _updated(play, expected), _updated(play, wanted)
    for id, part in wanted.items():
        now = play.part(id)
        result = Restored(part) if id == history else restored(now, expected[id], part)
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
    for id in ids:
        play.revise(play.need(Entry, id), struck=struck)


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
        last = History.of(world).last
        return [last.step] if last else []


class Undo(AboutLastStep, Edit, tag="undo"):
    action = "Undo"
    essential = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        recent_step(world, History.of(world).last, about)
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        history = History.of(play)
        step = recent_step(play, mark := history.last, self.about)
        restore_parts(play, step.after, step.before)
        play.change(History.of(play), undone=(mark, *history.undone))
        CommandBook.of(play).after_undo(play)
        strike(play, step.written, struck=True)
        strike(play, step.struck, struck=False)
        announce(play, step.written, f"Undone: {_named(mark)}.", "The GM takes back the last move.")


class Redo(Edit, tag="redo"):
    action = "Redo"
    subject_kind = Step

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [mark.step for mark in History.of(world).undone[:1]]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        recent_step(world, next(iter(History.of(world).undone), None), about)
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        mark, *rest = History.of(play).undone
        step = recent_step(play, mark, self.about)
        restore_parts(play, step.before, step.after)
        play.change(History.of(play), undone=tuple(rest))
        strike(play, step.written, struck=False)
        strike(play, step.struck, struck=True)
        announce(play, step.written, f"Redone: {_named(mark)}.", "The GM brings that move back.")


def _named(mark: Mark | None) -> str:
    return f"{mark.name} ({mark.by})" if mark else ""
