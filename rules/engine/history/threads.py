"""Each thread of play has its own history. A step that joins or parts threads is in all of them."""

from msgspec.structs import replace

from rules.engine.command_book import CommandBook
from rules.engine.history.steps import ALONE, History, Mark, Step
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import World


def history_for(world: World, viewer: Viewer) -> History:
    return History.of(world, CommandBook.of(world).thread(world, viewer))


def live_histories(world: World) -> list[History]:
    return [History.of(world, thread) for thread in CommandBook.of(world).threads(world)]


def next_to_redo(world: World, history: History) -> Mark | None:
    """A new move in any of a step's threads ends the chance to redo it."""
    mark = next(iter(history.undone), None)
    return mark if mark and is_undone(world, mark) else None


def is_undone(world: World, mark: Mark) -> bool:
    lists = (History.of(world, thread).undone for thread in mark.threads)
    return all(any(each.step == mark.step for each in undone) for undone in lists)


def is_overtaken(world: World, mark: Mark) -> bool:
    """Whether a move stands in another thread that was made, or redone, after this one."""
    others = (each.last for each in live_histories(world) if each.owner not in mark.threads)
    return any(last and max(last.number, last.redone_at) > mark.number for last in others)


def mark_step(play: Play, name: str, *, rolled: bool) -> tuple[Mark, tuple[str, ...]]:
    """Makes it the latest in each of its threads. Also gives the ids that it moved between them."""
    book, id = CommandBook.of(play), play.new_id()
    before, after = book.threads(play.base), book.threads(play)
    threads, moved = ALONE, tuple[str, ...]()
    if not before == after == ALONE:
        disturbed, moved = book.disturbed(play)
        # A sender who is in no thread still makes a move that the GM must be able to reach.
        own = (
            book.thread(play.base, play.viewer) or before[0],
            book.thread(play, play.viewer) or after[0],
        )
        threads = tuple(dict.fromkeys((*own, *disturbed, *sorted(set(before) ^ set(after)))))
    number = max(History.of(play, thread).count for thread in before) + 1
    mark = Mark(id, name, play.seat.name, rolled, number, threads)
    for thread in threads:
        play.change(History.of(play, thread), last=mark, undone=(), upset=(), count=number)
    return mark, moved


def mark_undone(play: Play, step: Step[Part]) -> None:
    count = _count(play.base)
    for thread in step.mark.threads:
        history = History.of(play, thread)
        undone = (step.mark, *history.undone)
        play.change(history, last=step.previous(history), undone=undone, count=count)


def mark_redone(play: Play, mark: Mark) -> None:
    count = _count(play.base)
    if is_overtaken(play.base, mark):
        count += 1
        mark = replace(mark, redone_at=count)
    for thread in mark.threads:
        history = History.of(play, thread)
        play.change(history, last=mark, undone=history.undone[1:], count=count)


def _count(world: World) -> int:
    return max(history.count for history in live_histories(world))
