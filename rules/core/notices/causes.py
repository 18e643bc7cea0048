"""The notices that a step causes, and whether one still holds when its time comes."""

from collections.abc import Iterator

from rules.core.journal.episodes import Episode
from rules.core.notices.notice import Notice
from rules.core.notices.turns import Turn, nudges, turns
from rules.engine.decide import Outcome, Pause
from rules.engine.entries import Entry, Speech
from rules.engine.history.steps import History
from rules.engine.parts import Frozen
from rules.engine.seats import ONLOOKER, Heading, Seat, Viewer
from rules.engine.world import Draft, World


class Caused(Frozen):
    new: tuple[Notice, ...] = ()
    over: tuple[Notice, ...] = ()  # of turns that have ended, and so must not be sent any more
    answered: tuple[Notice, ...] = ()  # turns that their own seat ended. They may be sent again.


def caused_by(before: World, outcome: Outcome, sender: str, step: str) -> Caused:
    """`step` is any text that no other step of the campaign has."""
    after = Draft(before)
    after.changes = outcome.changes
    were, are = (turns(before), turns(after)) if outcome.changes else ([], [])
    occasion = _place_in_history(before, outcome) or step
    new = (
        *(t.notice(after, t.place_in_order(after) or occasion) for t in are if t not in were),
        *_episodes(before, outcome, sender),
        *(notice for entry in outcome.written for notice in _messages(after, entry)),
        # An edit can add a mention.
        *(n for entry in outcome.revised for n in _messages(after, entry) if n.cause == "mention"),
    )
    over = tuple(turn.notice(before, "") for turn in were if turn not in are)
    return Caused(new, over, tuple(notice for notice in over if notice.seat == sender))


def still_holds(world: World, notice: Notice) -> bool:
    """For a whisper or a mention, the world must include the entry that it is about."""
    heading = world.find(Heading, "heading")
    if heading and heading.archived:
        return False
    match notice.cause:
        case "turn":
            return Turn(notice.seat, notice.about, notice.public) in turns(world)
        case "nudge":
            return any(n.public == notice.public for n in nudges(world, notice.seat, ""))
        case "whisper" | "mention":
            entry = world.find(Entry, notice.about)
            return entry is not None and any(
                (n.seat, n.public) == (notice.seat, notice.public) for n in _messages(world, entry)
            )
        case _:
            episode = world.find(Episode, notice.about)
            ending = notice.occasion if notice.cause == "recap" else ""
            return episode is not None and episode.last_entry == ending


def must_wait(world: World, notice: Notice) -> bool:
    """Nobody is called to move at a paused table."""
    return notice.cause == "turn" and Pause.of(world).on


def _place_in_history(before: World, outcome: Outcome) -> str:
    """The same however often a move is undone and redone, so that neither is announced twice."""
    if outcome.step:
        return outcome.step.id
    for history in outcome.changes.values():
        if isinstance(history, History):
            undone = History.of(before, history.owner).undone
            if len(history.undone) > len(undone):
                return f"undo {history.undone[0].step}"
            if undone and history.last == undone[0]:
                return undone[0].step
    return ""


def _episodes(before: World, outcome: Outcome, sender: str) -> Iterator[Notice]:
    for episode in outcome.changes.values():
        if not isinstance(episode, Episode):
            continue
        was = before.find(Episode, episode.id)
        if not (was or episode.last_entry):
            text = f"{episode.name} begins."
            yield Notice("episode", episode.id, text, public=True, about=episode.id)
            for seat in before.filed(Seat):
                if seat.id != sender:
                    yield Notice("episode", episode.id, text, seat.id, about=episode.id)
        elif was and episode.last_entry and not was.last_entry:
            # Its text is written when it is sent, from the log.
            yield Notice("recap", episode.last_entry, "", public=True, about=episode.id)


def _messages(world: World, entry: Entry) -> Iterator[Notice]:
    if entry.struck or not any(map(_calls_anyone, (each.body for each in entry.tellings))):
        return
    overheard = _speech(entry, ONLOOKER)
    for seat in world.filed(Seat):
        line = _speech(entry, seat)
        if not line or line.seat == seat.id:
            continue
        if line.manner == "whisper":
            yield Notice("whisper", entry.id, "You have a whisper.", seat.id, about=entry.id)
        elif seat.id in line.mentions:
            yield Notice("mention", entry.id, "You were mentioned.", seat.id, about=entry.id)
            if overheard and seat.id in overheard.mentions:
                text = f"{seat.name} was mentioned."
                yield Notice("mention", entry.id, text, seat.id, public=True, about=entry.id)


def _calls_anyone(body: object) -> bool:
    return isinstance(body, Speech) and (body.manner == "whisper" or bool(body.mentions))


def _speech(entry: Entry, seat: Seat) -> Speech | None:
    telling = entry.told_to(Viewer(seat))
    return telling.body if telling and isinstance(telling.body, Speech) else None
