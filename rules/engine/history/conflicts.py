"""When a step of one thread cannot be undone or redone, because of a step of another.

Only a later step can stand in the way of an Undo, so two refusals never point at each other.
"""

from collections.abc import Collection, Iterator

from rules.engine.command_book import CommandBook
from rules.engine.history.merge import changed_values, reconciled
from rules.engine.history.steps import ALONE, History, Mark, Step
from rules.engine.history.threads import is_overtaken, is_undone
from rules.engine.parts import Part, words
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.text.wording import quoted
from rules.engine.world import Attached, World


class Footprint:
    """What a step changed or referred to. Shared fields count only in the `contested` parts."""

    def __init__(self, step: Step[Part], contested: Collection[str] = ()) -> None:
        self.values: set[tuple[str, str, object]] = set()
        self.named: set[str] = set()
        self.made_or_removed: set[str] = set()
        self.moved = set(step.moved)
        for id, after in step.after.items():
            before = step.before[id]
            part = after or before
            if not part or before == after or isinstance(part, History):
                continue
            self.named.update(words((before, after)))
            if not ((before and after) or isinstance(part, Attached)):
                self.made_or_removed.add(id)
            free = () if id in contested else part.shared_fields
            changed = changed_values(before, after)
            self.values |= {(id, name, key) for name, key in changed if name not in free}

    def meets(self, other: "Footprint") -> bool:
        return bool(self.values & other.values) or self._upsets(other) or other._upsets(self)

    def _upsets(self, other: "Footprint") -> bool:
        changed = other.moved | {id for id, _, _ in other.values}
        return bool(self.made_or_removed & other.named or self.moved & changed)


def check_undo(world: World, step: Step[Part]) -> None:
    mark = step.mark
    blocker = _played_on_top(world, mark) or _in_the_way(world, step, undoing=True)
    if blocker:
        raise _undo_first(world, blocker, "has built on that move")


def check_redo(world: World, step: Step[Part]) -> None:
    mark = step.mark
    for history in (History.of(world, thread) for thread in mark.threads):
        if history.undone[0].step != mark.step:
            raise Refusal(f"Redo {_named(world, history.undone[0])} first.")
        for other in (other for id, other in history.upset if id == mark.step):
            if is_undone(world, other):
                raise Refusal(f"That move built on {_named(world, other)}. Redo that one first.")
            if other.step in _standing(world, other.threads, since=other.number):
                raise _undo_first(world, other, "has changed the same things since")
            raise Refusal(f"That move built on {_named(world, other)}, which is undone for good.")
    if blocker := _in_the_way(world, step, undoing=False):
        raise _undo_first(world, blocker, "has changed the same things since")


def note_upsets(play: Play, step: Step[Part]) -> None:
    """Records which undone steps of other threads this Undo or Redo blocks, or unblocks."""
    for other in _later(play, step):
        if is_undone(play, other.mark) and Footprint(step).meets(Footprint(other)):
            history, pair = History.of(play, other.mark.threads[0]), (other.id, step.mark)
            rest = tuple(each for each in history.upset if each != pair)
            play.change(history, upset=rest if pair in history.upset else (*rest, pair))


def _later(world: World, step: Step[Part]) -> list[Step[Part]]:
    """The later steps of other threads, whether or not they stand. The latest comes first."""
    mark = step.mark
    if mark.threads == ALONE:
        return []
    steps: tuple[Step[Part], ...] = world.filed(Step)
    later = (each for each in steps if each.mark.number > mark.number)
    others = (each for each in later if set(each.mark.threads).isdisjoint(mark.threads))
    return sorted(others, key=lambda each: -each.mark.number)


def _standing(world: World, threads: Collection[str], since: int) -> Iterator[str]:
    for history in (History.of(world, thread) for thread in threads):
        mark = history.last
        while mark and mark.number >= since:
            yield mark.step
            step = world.find(Step, mark.step)
            mark = step.previous(history) if step else None


def _in_the_way(world: World, step: Step[Part], *, undoing: bool) -> Mark | None:
    if not (later := _later(world, step)):
        return None
    threads = {thread for each in later for thread in each.mark.threads}
    standing = set(_standing(world, threads, since=step.mark.number))
    expected, wanted = (step.after, step.before) if undoing else (step.before, step.after)
    overtaken = is_overtaken(world, step.mark)
    contested = [
        id
        for id in wanted
        if not reconciled(world.part(id), expected[id], wanted[id], overtaken=overtaken)
    ]
    own = Footprint(step, contested)
    found = (s.mark for s in later if s.id in standing and own.meets(Footprint(s, contested)))
    return next(found, None)


def _played_on_top(world: World, mark: Mark) -> Mark | None:
    """The latest move in any of the step's threads, if that is later than the step."""
    tops = (History.of(world, thread).last for thread in mark.threads)
    later = (top for top in tops if top and top.number > mark.number)
    return max(later, key=lambda top: top.number, default=None)


def _undo_first(world: World, blocker: Mark, why: str) -> Refusal:
    """It names a move that can be undone now, which may be a later one than the blocker."""
    first = blocker
    while later := _played_on_top(world, first) or _built_on(world, first):
        first = later
    which = "that one" if first.step == blocker.step else _named(world, first)
    return Refusal(f"{_named(world, blocker)} {why}. Undo {which} first.")


def _built_on(world: World, mark: Mark) -> Mark | None:
    step = world.find(Step, mark.step)
    return _in_the_way(world, step, undoing=True) if step else None


def _named(world: World, mark: Mark) -> str:
    book = CommandBook.of(world)
    live = (thread for thread in mark.threads if thread in book.threads(world))
    where = book.thread_name(world, next(live, max(mark.threads)))
    return f"{quoted(mark.name)} ({mark.by})" + (f" in {quoted(where)}" if where else "")
