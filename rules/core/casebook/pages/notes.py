"""The players' notes on a subject. Those who came across it together write the same text."""

from typing import Self

from msgspec.structs import replace

from rules.core.casebook.pages.facts import SharedFacts
from rules.core.casebook.sightings import Sightings
from rules.core.casebook.subjects import knowers, known_subject, knows, subject_ids
from rules.core.journal.notes import NOTE_LIMIT
from rules.core.rulebook import Rulebook
from rules.engine.commands import PLAYERS, Edit
from rules.engine.forms.fields import Text
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.seats import GMS, Audience, Viewer, gms_and
from rules.engine.world import World

READ_BY_ALL = "Everyone reads these notes, even if you write them in a private scene."


class CaseNotes(Part, tag="case-notes"):
    """They are not attached to their subject, which Undo may take away."""

    as_typed = hides_links = True

    subject: str
    title: str  # the subject's name, as its writers last saw it
    text: str
    writers: Audience
    occasion: str = ""  # of the sighting by which they know the subject, unless everyone does

    def filed_under(self) -> tuple[str, ...]:
        return (self.subject,)

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        return replace(self, writers=self.writers.handed_over(old_seat, new_seat))


def readers(world: World, notes: CaseNotes) -> Audience:
    if notes.occasion and notes.id not in SharedFacts.of(world, notes.subject).ids:
        return Sightings.of(world, notes.subject).witnesses(notes.occasion)
    return knowers(world, world.part(notes.subject))


def notes_read(world: World, viewer: Viewer, id: str) -> list[CaseNotes]:
    """The first is the one that this seat edits: that of its own half of the party, if any."""
    latest = {notes.occasion: notes for notes in world.filed(CaseNotes, id)}
    read = [notes for notes in latest.values() if viewer.hears(readers(world, notes))]
    own = _occasion(world, viewer, id)
    return sorted(read, key=lambda notes: notes.occasion != own)


def notes_on(world: World, viewer: Viewer, id: str) -> str:
    return next((notes.text for notes in notes_read(world, viewer, id)), "")


def _occasion(world: World, viewer: Viewer, id: str) -> str:
    first = Sightings.of(world, id).first_for(viewer)
    return first.occasion if first and not first.audience.everyone else ""


def _edited(world: World, viewer: Viewer, id: str) -> CaseNotes:
    """The notes that this seat would write in: blank ones, if there are none yet."""
    occasion = "" if knowers(world, world.part(id)).everyone else _occasion(world, viewer, id)
    blank = CaseNotes(id, "", "", GMS, occasion, id="")
    return next(iter(notes_read(world, viewer, id)), blank)


def _who_reads(world: World, viewer: Viewer, notes: CaseNotes) -> str:
    """A player is given no names: a missing one would say who knew of the subject before."""
    audience = readers(world, notes)
    if audience.everyone:
        return READ_BY_ALL
    if viewer.is_gm:
        return f"These notes are for {audience.label(world)}, until a player shares the page."
    if not notes.occasion:
        return "The GM reads these notes, and so does anyone who knows of this or learns of it."
    return "Only the GM and those who learned of this with you read these notes, until shared."


def loose_notes(world: World, viewer: Viewer) -> tuple[CaseNotes, ...]:
    """What this seat wrote, and no longer finds on the subject's page."""
    return tuple(
        notes
        for notes in world.filed(CaseNotes)
        if notes.text and viewer.hears(notes.writers)
        if not (knows(world, viewer, notes.subject) and viewer.hears(readers(world, notes)))
    )


class EditCaseNotes(Edit, tag="edit-case-notes"):
    action = "Our notes"
    roles = PLAYERS
    as_typed = True

    text: str

    @classmethod
    def topics(cls, world: World) -> list[str]:
        return subject_ids(world)

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        name = known_subject(world, viewer, about).name
        now = notes_on(world, viewer, about)
        text = Text("text", "Notes", now, NOTE_LIMIT, False, long=True, hint="Markdown works.")
        who = _who_reads(world, viewer, _edited(world, viewer, about))
        hint = f"{who} For a secret, write a private note in the Journal."
        return cls.offering(about, text, label=f"Our notes: {name}", button="Save", hint=hint)

    def apply(self, play: Play) -> None:
        title = known_subject(play, play.viewer, self.about).name
        writers = gms_and([] if play.viewer.is_gm else [play.seat.id])
        old = _edited(play, play.viewer, self.about)
        now, present = readers(play, old), Rulebook.of(play).present_audience(play, play.viewer)
        if self.text and now.everyone and not present.everyone:
            play.ask("You are in a private scene, but everyone will read these notes. Save them?")
        if old.id:
            # A writer who no longer knows the subject keeps the old text, and must not see the new.
            gone = [] if now.everyone else [s for s in old.writers.seats if s not in now.seats]
            writers |= gms_and(seat for seat in old.writers.seats if seat not in gone)
            if not gone:
                play.change(old, title=title, text=self.text, writers=writers)
                return
            play.change(old, writers=gms_and(gone))
        play.put(CaseNotes(self.about, title, self.text, writers, old.occasion, id=play.new_id()))
