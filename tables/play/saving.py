"""Saving an editor, which may be a second try at a Save whose answer was lost."""

from django.http import QueryDict

from characters.rule_forms import Files
from rules.engine.decide import offers
from rules.engine.forms.offers import Offer
from rules.engine.seats import Viewer
from rules.engine.world import World
from rules.registry import RULEBOOK
from tables.live.access import look, offered
from tables.live.messages import Answer
from tables.models import Seat
from tables.pictures.uploads import perform_with_images
from tables.play.forms import OfferForm, form_id
from tables.storage.chance import REAL_CHANCE
from tables.storage.reading import parts_touched


def save(seat: Seat, command: str, about: str, data: QueryDict, files: Files) -> OfferForm | None:
    """Returns the form if it must be shown again. Raises a `Refusal` if it is no longer offered."""
    earlier = parts_touched(seat.id, form_id(data))
    offer = offered(seat, command, about)
    editor = _editor_of(seat, command, earlier or ())
    form = OfferForm(offer, data, files, saved_before=earlier is not None, editor=editor)
    if not form.is_valid():
        return form
    sent = form.submission()
    if earlier is None:
        answer = perform_with_images(seat, form.id, sent, form.uploads)
    elif not form.edits_in_place:
        answer = Answer(form.id, repeat=True)
    elif sent.was:
        answer = perform_with_images(seat, REAL_CHANCE.new_id(), sent, form.uploads)
    else:
        return None
    # Someone's Save, or this form's earlier one, may have been stored since it was read.
    if (answer.repeat and parts_touched(seat.id, form.id) != earlier) or (
        answer.field and offered(seat, sent.command, sent.about) != form.target
    ):
        return save(seat, command, about, data, files)
    return None if form.is_done(answer) else form


def _editor_of(seat: Seat, command: str, parts: tuple[str, ...]) -> Offer | None:
    """The offer to edit what the command made, which is one of these parts."""
    tag = RULEBOOK.command(command).edited_by
    if not (tag and parts):
        return None
    editor = RULEBOOK.command(tag)

    def first_offer(world: World, viewer: Viewer) -> Offer | None:
        return next((o for id in parts for o in offers(world, viewer, [editor], id)), None)

    return look(seat, first_offer)
