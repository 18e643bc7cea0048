"""From a submission to its outcome. Nothing here changes the world that it is given."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.engine.command_book import CommandBook
from rules.engine.commands import Command
from rules.engine.entries import Entry
from rules.engine.forms.fields import Text
from rules.engine.forms.offers import Forecast, Offer, Submission, cleaned
from rules.engine.history.steps import Step
from rules.engine.history.threads import mark_step
from rules.engine.intended_audience import check_audience
from rules.engine.parts import Changes, Frozen, Part
from rules.engine.play import Chance, Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Heading, Seat, Viewer
from rules.engine.text.nested_text import noted_texts, with_notes_hidden, without_notes
from rules.engine.world import GONE, Attached, World

LONGEST_TOPIC = 300  # characters. It is limited because it can become a cache key.


class Outcome(Frozen):
    changes: Changes
    written: tuple[Entry, ...] = ()
    revised: tuple[Entry, ...] = ()
    step: Step[Part] | None = None
    essential: bool = False


class Pause(Attached, tag="pause"):
    on: bool = False


def decide(world: World, seat: Seat, sent: Submission, chance: Chance) -> Outcome:
    """Plays one command, or raises a `Refusal`."""
    heading = world.find(Heading, "heading")
    if heading and heading.archived:
        raise Refusal("This campaign is archived. Restore it to play on.")
    play = Play(world, seat, chance, confirmed=sent.confirmed, scene=sent.scene)
    command = accepted(world, play.viewer, sent)
    is_play = command.counts_as_play(world, play.viewer)
    essential = command.is_essential(world)
    if is_play and not essential and Pause.of(world).on:
        raise Refusal("The table is paused. Chat still works, and the GM can resume play.")
    check_audience(world, play.viewer, sent)
    play.is_housekeeping = not is_play
    command.apply(play)
    CommandBook.of(play).after_command(play)
    if play.viewer.is_gm and not command.as_typed:
        _log_unkept_notes(play, sent)
    step = _remember(play, command, sent) if is_play else None
    told = tuple(CommandBook.of(play).in_threads(play, command))
    written, revised = without_notes((told, tuple(play.revised)))
    return Outcome(_real_changes(play), written, revised, step, essential)


def offer_for(world: World, viewer: Viewer, command: str, about: str) -> Offer:
    kind = CommandBook.of(world).command(command)
    # The role comes first, so that no refusal says whether a secret thing exists.
    if viewer.is_gm and "gm" not in kind.roles:
        raise Refusal("That is for a player to do.")
    if viewer.role not in kind.roles:
        raise Refusal("Only players can do that." if "player" in kind.roles else "Only the GM can.")
    if len(about) > LONGEST_TOPIC:
        raise Refusal(GONE)
    return _offer(kind, world, viewer, about)


def accepted(world: World, viewer: Viewer, sent: Submission) -> Command:
    return _filled(world, offer_for(world, viewer, sent.command, sent.about), sent)


def offers(
    world: World, viewer: Viewer, commands: Iterable[type[Command]], about: str | None = None
) -> Iterator[Offer]:
    """The offers that the viewer has among these commands, about one thing or about anything."""
    for command in commands:
        if viewer.role in command.roles:
            for topic in command.topics_for(world, viewer) if about is None else (about,):
                try:
                    yield _offer(command, world, viewer, topic)
                except Refusal:
                    continue


def forecast(
    world: World, viewer: Viewer, offer: Offer, sent: Submission | None = None
) -> Forecast | None:
    """What the offer would come to, with its defaults or with a form that is half filled in."""
    if not CommandBook.of(world).command(offer.command).has_forecast():
        return None
    lenient = tuple(replace(f, required=False) if isinstance(f, Text) else f for f in offer.fields)
    try:
        command = _filled(world, replace(offer, fields=lenient), sent or Submission(offer.command))
        return command.forecast(world, viewer)
    except Refusal as refusal:
        return Forecast(str(refusal))


def _offer(command: type[Command], world: World, viewer: Viewer, about: str) -> Offer:
    """The command's offer, with each text field marked as a GM's or a player's."""
    offer = command.offer(world, viewer, about)
    if not offer.fields:
        return offer
    marks = {"writer": "gm" if viewer.is_gm else "player", "has_notes": not command.as_typed}
    fields = (replace(f, **marks) if isinstance(f, Text) else f for f in offer.fields)
    return replace(offer, fields=tuple(fields))


def _log_unkept_notes(play: Play, sent: Submission) -> None:
    """Logs a GM's inline notes that no stored part holds, so that they are not lost."""
    if typed := _notes(with_notes_hidden(sent.values)):
        kept = _notes((play.changes, [play.base.part(id) for id in play.changes]))
        if unkept := [note for note in typed if note not in kept]:
            play.tell("\n".join(unkept), GMS)


def _notes(value: object) -> list[str]:
    return [" ".join(note.split()) for text in noted_texts(value) for note in text.notes]


def _filled(world: World, offer: Offer, sent: Submission) -> Command:
    return CommandBook.of(world).command(offer.command)(about=offer.about, **cleaned(offer, sent))


def _real_changes(play: Play) -> Changes:
    return {id: part for id, part in play.changes.items() if part != play.base.part(id)}


def _remember(play: Play, command: Command, sent: Submission) -> Step[Part]:
    rolled = bool(play.rolls) and not play.amendment
    mark, moved = mark_step(play, play.name or command.action, rolled=rolled)
    after = _real_changes(play)
    return Step(
        id=mark.step,
        seat=play.seat.id,
        sent=sent,
        before={id: play.kept.get(id) or play.base.part(id) for id in after},
        after=after,
        written=tuple(entry.id for entry in play.written),
        struck=tuple(entry.id for entry in play.revised),
        dice=tuple(play.drawn),
        rolls=tuple(play.rolls),
        lasting=tuple(play.lasting),
        moved=moved,
    )
