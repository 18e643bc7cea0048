"""Letters, maps and notices that the GM shows to everyone or to some, and can take back."""

from typing import Self

from msgspec.structs import replace

from rules.core.pictures import picture_field, set_picture
from rules.engine.annotations import FreeText
from rules.engine.commands import Edit
from rules.engine.entries import NOTHING, Entry, Note, Telling
from rules.engine.forms.fields import NAME_LIMIT, Field, Option, Pick, Picks, Text
from rules.engine.forms.offers import Offer, Submission
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Seat, Viewer, gms_and
from rules.engine.text.wording import quoted
from rules.engine.world import World

TEXT_LIMIT = 20_000


class Handout(Part, tag="handout"):
    in_adventure = True

    title: FreeText = ""
    text: FreeText = ""
    audience: Audience = GMS
    deleted: bool = False
    notices: tuple[Entry, ...] = ()  # the lines of the log that lead to it

    @property
    def is_shown(self) -> bool:
        return self.audience != GMS

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        return replace(self, audience=self.audience.handed_over(old_seat, new_seat))

    def as_prepared(self) -> Self | None:
        return None if self.deleted else replace(self, audience=GMS, notices=())


def _in_use(world: World, id: str) -> Handout:
    handout = world.need(Handout, id)
    if handout.deleted:
        raise Refusal("That handout is deleted. Restore it first.")
    return handout


def _shared(one: Audience, other: Audience) -> Audience:
    if one.everyone or other.everyone:
        return other if one.everyone else one
    return gms_and(set(one.seats) & set(other.seats))


def _leading_to(world: World, handout: Handout, audience: Audience) -> Telling:
    note = Note(f"The GM shows a handout: {quoted(handout.title)}.", "handouts", handout.id)
    return Telling(audience, note, audience.label(world))


def save_handout(play: Play, handout: Handout) -> Handout:
    """Its lines stay in the log only for those who can still open it."""
    standing = []
    for notice in handout.notices:
        told = notice.tellings[0].audience
        tellings: tuple[Telling, ...] = (Telling(told, NOTHING),)
        if (readers := _shared(told, handout.audience)) != GMS:
            tellings = (_leading_to(play, handout, readers), *tellings)
            standing.append(replace(notice, tellings=tellings))
        play.revise(notice, tellings=tellings)
    return play.change(handout, notices=tuple(standing))


def _show(play: Play, handout: Handout, audience: Audience) -> None:
    before = handout.audience
    handout = save_handout(play, replace(handout, audience=audience))
    if before | audience != before:
        told = audience if audience.everyone else gms_and(set(audience.seats) - set(before.seats))
        play.write(_leading_to(play, handout, told))
        play.change(handout, notices=(*handout.notices, play.written[-1]))


class _HandoutForm(Edit):
    title: str
    text: str
    image: str

    @staticmethod
    def handout_fields(world: World, handout: Handout) -> tuple[Field, ...]:
        hint = "Markdown: **bold**, *italic*, # heading, - list, [[a name]], %%for the GM alone%%."
        return (
            Text("title", "Title", handout.title, NAME_LIMIT, example="A letter, sealed in black"),
            Text("text", "Text", handout.text, TEXT_LIMIT, required=False, long=True, hint=hint),
            picture_field(world, handout.id),
        )

    def save(self, play: Play, handout: Handout) -> None:
        save_handout(play, replace(handout, title=self.title, text=self.text))
        set_picture(play, handout.id, self.image)


class WriteHandout(_HandoutForm, tag="write-handout"):
    action = "New handout"
    edited_by = "edit-handout"
    makes = Handout
    in_series = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        fields = cls.handout_fields(world, Handout(id=""))
        return cls.offering(
            about, *fields, button="Save", hint="Only GMs see it until you show it."
        )

    def apply(self, play: Play) -> None:
        self.save(play, Handout(id=play.new_id()))


class EditHandout(_HandoutForm, tag="edit-handout"):
    action = "Edit the handout"
    subject_kind = Handout

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        handout = _in_use(world, about)
        return cls.offering(
            about,
            *cls.handout_fields(world, handout),
            label=f"Edit {quoted(handout.title)}",
            button="Save",
            hint="Those who have it see your changes at once." if handout.is_shown else "",
        )

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        return world.need(Handout, sent.about).audience

    def apply(self, play: Play) -> None:
        self.save(play, play.need(Handout, self.about))


class ShowHandout(Edit, tag="show-handout"):
    action = "Show the handout"
    subject_kind = Handout

    to: str
    seats: tuple[str, ...]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        handout = _in_use(world, about)
        seats = tuple(Option(seat.id, seat.name) for seat in world.filed(Seat) if seat.role != "gm")
        chosen = tuple(seat.value for seat in seats if seat.value in handout.audience.seats)
        ways = (Option("everyone", "Everyone"), Option("some", "Only some"))
        return cls.offering(
            about,
            Pick("to", "Show it to", ways, "some" if handout.audience.seats else "everyone"),
            Picks("seats", "Who", seats, chosen, when="to=some"),
            label=f"Show {quoted(handout.title)}",
            button="Show",
        )

    def apply(self, play: Play) -> None:
        if self.to == "some" and not self.seats:
            raise Refusal("Choose who will see it.", "to")
        audience = gms_and(self.seats) if self.to == "some" else EVERYONE
        _show(play, play.need(Handout, self.about), audience)


class WithdrawHandout(Edit, tag="withdraw-handout"):
    action = "Withdraw the handout"
    essential = True
    subject_kind = Handout

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        handout = world.need(Handout, about)
        if not handout.is_shown:
            raise Refusal("No player has that handout.")
        return cls.offering(about, label=f"Withdraw {quoted(handout.title)}")

    def apply(self, play: Play) -> None:
        _show(play, play.need(Handout, self.about), GMS)


class DeleteHandout(Edit, tag="delete-handout"):
    action = "Delete the handout"
    essential = True
    subject_kind = Handout

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, label=f"Delete {quoted(_in_use(world, about).title)}")

    def apply(self, play: Play) -> None:
        _show(play, replace(play.need(Handout, self.about), deleted=True), GMS)


class RestoreHandout(Edit, tag="restore-handout"):
    action = "Restore the handout"
    essential = True  # in a full campaign, the GM needs this form to remove the picture
    subject_kind = Handout

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        handout = world.need(Handout, about)
        if not handout.deleted:
            raise Refusal("That handout is not deleted.")
        return cls.offering(about, label=f"Restore {quoted(handout.title)}")

    def apply(self, play: Play) -> None:
        play.change(play.need(Handout, self.about), deleted=False)


COMMANDS = (WriteHandout, EditHandout, ShowHandout, WithdrawHandout, DeleteHandout, RestoreHandout)
