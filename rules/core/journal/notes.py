"""Notes: a player's own, the party's shared ones, and the GM's."""

from typing import Self

from msgspec.structs import replace

from rules.engine.commands import PLAYERS, Edit
from rules.engine.forms.fields import NAME_LIMIT, NOTES_LIMIT, Field, Flag, Option, Pick, Text
from rules.engine.forms.offers import Offer, Submission
from rules.engine.parts import Changes, Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer
from rules.engine.text.inline_notes import NotedText
from rules.engine.text.wording import quoted
from rules.engine.world import GONE, World

NOTE_LIMIT = 20_000


class JournalNote(Part, tag="journal-note"):
    as_typed = hides_links = True

    title: str
    text: str
    keeper: Audience  # its writer or, if a GM wrote it, the GMs
    shared: bool = False

    @property
    def audience(self) -> Audience:
        return EVERYONE if self.shared else self.keeper

    def for_gm(self, gm: str) -> Self | None:
        return self if self.audience.includes_gm(gm) else None

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        """A private note stays behind, or a GM could read it by giving the seat away."""
        return self.with_new_keeper(old_seat, new_seat) if self.shared else self

    def with_new_keeper(self, old_seat: str, new_seat: str) -> Self:
        return replace(self, keeper=self.keeper.handed_over(old_seat, new_seat))


def notes_moved(world: World, old_seat: str, new_seat: str) -> Changes:
    """Moves private notes too, for a person who has proved that both seats are theirs."""
    notes = (note for note in world.filed(JournalNote) if old_seat in note.keeper.seats)
    return {note.id: note.with_new_keeper(old_seat, new_seat) for note in notes}


class _NoteForm(Edit, kw_only=True):
    roles = PLAYERS
    as_typed = True

    title: str
    text: str
    seen_by: str = "everyone"

    @staticmethod
    def note_fields(note: JournalNote, viewer: Viewer) -> tuple[Field, ...]:
        """Anyone can write in a shared note. Only its keeper decides who sees it."""
        own = Option("keeper", "The GM only" if viewer.is_gm else "Me only, not even the GM")
        seen_by = "everyone" if note.shared else "keeper"
        sharing = Pick(
            "seen_by", "Seen by", (own, Option("everyone", "Everyone")), seen_by, fixed=True
        )
        limit = NOTES_LIMIT if note.keeper == GMS else NOTE_LIMIT
        return (
            Text("title", "Title", note.title, NAME_LIMIT),
            Text("text", "Note", note.text, limit, False, long=True, hint="Markdown works."),
            *([sharing] if viewer.hears(note.keeper) else []),
        )

    def save(self, play: Play, note: JournalNote) -> None:
        shared = self.seen_by == "everyone"
        play.change(note, title=self.title, text=self.text, shared=shared)
        if shared:
            play.tell(f"{play.seat.name} writes in the journal: {quoted(self.title)}.")
        elif note.shared:
            play.tell(f"{play.seat.name} takes a note out of the shared journal.")


def _blank(viewer: Viewer, id: str = "") -> JournalNote:
    return JournalNote("", "", GMS if viewer.is_gm else Audience(seats=(viewer.seat,)), id=id)


class AddNote(_NoteForm, tag="add-note"):
    action = "Write a note"
    edited_by = "edit-note"

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, *cls.note_fields(_blank(viewer), viewer), button="Save")

    def apply(self, play: Play) -> None:
        self.save(play, _blank(play.viewer, play.new_id()))


class EditNote(_NoteForm, tag="edit-note"):
    action = "Edit a note"
    subject_kind = JournalNote

    deleted: bool = False

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        note = world.need(JournalNote, about)
        if not viewer.hears(note.audience):
            raise Refusal(GONE)
        delete = (
            [Flag("deleted", "Delete it for good")]
            if viewer.is_gm or viewer.hears(note.keeper)
            else []
        )
        return cls.offering(about, *cls.note_fields(note, viewer), *delete, button="Save")

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        return world.need(JournalNote, sent.about).audience

    def apply(self, play: Play) -> None:
        note = play.need(JournalNote, self.about)
        if not self.deleted:
            # An imported note may hold the GM's inline notes, which the journal does not hide.
            is_newly_shared = self.seen_by == "everyone" and note.audience == GMS
            if is_newly_shared and NotedText(self.text).notes:
                play.ask("Players would read all of it, even what is marked secret. Share it?")
            self.save(play, note)
            return
        play.remove(note)
        if note.shared:
            play.tell(f"{play.seat.name} deletes a note from the shared journal.")
