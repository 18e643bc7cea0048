"""Changing the log afterwards: a speaker edits or deletes a line, and the GM hides any entry."""

from msgspec.structs import replace

from rules.core.chat.mentions import with_mentions
from rules.core.chat.messages import MESSAGE_LIMIT
from rules.engine.commands import ANYONE, Edit
from rules.engine.entries import NOTHING, Body, Card, Entry, Note, Speech, Telling
from rules.engine.forms.fields import Text
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.world import GONE, World


def entry_seen(world: World, viewer: Viewer, id: str) -> tuple[Entry, Telling]:
    entry = world.need(Entry, id)
    telling = entry.told_to(viewer)
    if not telling or telling.body == NOTHING:
        raise Refusal(GONE)
    return entry, telling


def _own_line(world: World, viewer: Viewer, id: str) -> tuple[Entry, Speech]:
    entry, telling = entry_seen(world, viewer, id)
    line = telling.body
    if not isinstance(line, Speech) or line.rolls:
        raise Refusal("Rolls and results cannot be changed.")
    if not viewer.is_seat(line.seat):
        raise Refusal("Only whoever wrote a line can change it.")
    return entry, line


class EditLine(Edit, tag="edit-line"):
    action = "Edit"
    roles = ANYONE
    as_typed = True
    subject_kind = Entry

    text: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        text = Text(
            "text", "Line", _own_line(world, viewer, about)[1].text, MESSAGE_LIMIT, long=True
        )
        return cls.offering(about, text, label="Edit your line", button="Save")

    def apply(self, play: Play) -> None:
        entry, line = _own_line(play, play.viewer, self.about)
        audience = next(t.audience for t in entry.tellings if t.body == line)
        edited = with_mentions(play, replace(line, text=self.text, edited=True), audience)
        tellings = (replace(t, body=edited) if t.body == line else t for t in entry.tellings)
        play.revise(entry, tellings=tuple(tellings))


class DeleteLine(Edit, tag="delete-line"):
    action = "Delete"
    essential = True
    roles = ANYONE
    subject_kind = Entry

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        hint = _own_line(world, viewer, about)[1].words()
        return cls.offering(about, label="Delete this line for good", button="Delete", hint=hint)

    def apply(self, play: Play) -> None:
        entry = play.need(Entry, self.about)
        play.revise(entry, tellings=_erased(entry))


class HideLine(Edit, tag="hide-line"):
    action = "Hide from players"
    essential = True
    subject_kind = Entry

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        entry, telling = entry_seen(world, viewer, about)
        if all(each.audience == GMS or each.body == NOTHING for each in entry.tellings):
            raise Refusal("No player can see that.")
        if isinstance(telling.body, Note) and telling.body.panel:
            raise Refusal("Open it and withdraw it instead. This line will go with it.")
        return cls.offering(about, button="Hide", hint=telling.body.words())

    def apply(self, play: Play) -> None:
        entry, telling = entry_seen(play, play.viewer, self.about)
        kept = Telling(GMS, _off_the_scene(telling.body), "Hidden: GM only")
        play.revise(entry, tellings=(kept, *_erased(entry)))


def _off_the_scene(body: Body) -> Body:
    """The GM's scene must not go on showing a speaker that the players' has lost."""
    if isinstance(body, Card):
        return replace(body, said=None)
    return replace(body, scene="") if isinstance(body, Speech) else body


def _erased(entry: Entry) -> tuple[Telling, ...]:
    """Empties an entry but keeps its audiences, so that their pages are told to remove it."""
    return tuple(Telling(telling.audience, NOTHING) for telling in entry.tellings)
