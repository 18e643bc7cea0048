from collections.abc import Iterable
from contextlib import closing
from functools import partial

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods
from msgspec.structs import replace

from characters.images import Decoder
from characters.models import Character, new_id
from characters.rule_forms import FieldsForm
from characters.sheets import SHEETS, Definitions, Values, as_stored, portable
from characters.views import own_characters
from rules.core.cast.actor_commands import identity
from rules.core.cast.actors import Actor, own_actor
from rules.core.cast.import_character import AS_NPC, BringIn, sheet_values
from rules.core.emblems.choice import ChosenEmblem
from rules.core.pictures import PORTRAIT_SIDE, Picture
from rules.core.text_pictures import without_pictures
from rules.engine.forms.fields import Option, Pick
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.inline_notes import source_of
from rules.engine.text.nested_text import map_text
from rules.engine.world import World
from rules.files.definitions import definition_table
from tables.accounts.submissions import submitted
from tables.campaigns.access import seat_or_404, signed_in_user
from tables.library.fit import Fit
from tables.live.access import look, offered
from tables.models import ImageRecord
from tables.pictures.uploads import perform_with_images
from tables.play.editors import UNPROCESSABLE, dialog, done, refused
from tables.play.forms import OfferForm

NEW = "new"


@never_cache
@require_GET
def choose(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    try:
        offer = offered(seat, BringIn.tag(), "")
    except Refusal as refusal:
        return refused(request, seat, refusal)
    context = {"title": offer.label, "characters": own_characters(request)}
    return dialog(request, seat, "table/dialogs/library.html", context)


@never_cache
@require_http_methods(["GET", "POST"])
def bring_in(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    character = get_object_or_404(own_characters(request), id=character_id)
    about = AS_NPC if seat.is_gm and "party" not in request.GET else ""
    try:
        offer = offered(seat, BringIn.tag(), about)
    except Refusal as refusal:
        return refused(request, seat, refusal)
    fit = Fit(character, offer)
    asked = (*identity(character.name, character.title), *fit.misfits)
    form = OfferForm(replace(offer, fields=asked), submitted(request))
    if form.is_valid():
        uploads = {new_id(): bytes(character.portrait)} if character.portrait else {}
        values = (
            fit.values
            | form.chosen()
            | {"bio": character.bio, "emblem": character.emblem, "image": next(iter(uploads), "")}
        )
        sent = Submission(offer.command, about, map_text(values, without_pictures))
        answer = perform_with_images(seat, form.id, sent, uploads)
        if form.is_done(answer):
            return done(request, seat, offer.command)
    context = {"title": f"Bring in {character}", "form": form, "fit": fit}
    status = UNPROCESSABLE if form.is_bound else 200
    return dialog(request, seat, "table/dialogs/bring_in.html", context, status)


@never_cache
@require_http_methods(["GET", "POST"])
def copy_back(request: HttpRequest, campaign_id: str, actor_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    try:
        actor, image, emblem, sheets = look(seat, partial(_as_it_stands, actor_id))
        definitions = look(seat, lambda world, _: _definitions(world, sheets))
    except Refusal as refusal:
        return refused(request, seat, refusal)
    library = {character.id: character for character in own_characters(request)}
    form = FieldsForm([_destination(actor, list(library.values()))], submitted(request))
    copy = None
    if form.is_valid():
        copy = library.get(form.cleaned_data["to"]) or Character(owner=signed_in_user(request))
        copy.emblem = emblem or copy.emblem
        copy.definitions |= definitions
        try:
            _save_copy(
                copy,
                actor,
                sheets,
                ImageRecord.objects.filter(campaign=campaign_id, key=image).first(),
            )
        except ValidationError as error:
            form.add_error("to", error)
            copy = None
    context = {"title": f"Copy {actor.name} to your library", "form": form, "copy": copy}
    status = UNPROCESSABLE if form.errors else 200
    return dialog(request, seat, "table/dialogs/copy_back.html", context, status)


def _as_it_stands(
    id: str, world: World, viewer: Viewer
) -> tuple[Actor, str, str, dict[str, Values]]:
    actor = own_actor(world, viewer, id)
    if actor.lender and not viewer.is_gm:
        raise Refusal(f"{actor.name} is only on loan to you.")
    sheets = {
        key: {name: portable(field) for name, field in fields.items()}
        for key, fields in sheet_values(world, actor).items()
    }
    actor = map_text(actor, source_of if viewer.is_gm else str)
    actor, sheets = map_text((actor, sheets), without_pictures)  # They stay with the campaign.
    return actor, Picture.of(world, id).image, ChosenEmblem.of(world, id).emblem, sheets


def _definitions(world: World, rule_sets: Iterable[str]) -> Definitions:
    kinds = {key: SHEETS[key].defined_by for key in rule_sets}
    return {key: definition_table(kind.of(world)) for key, kind in kinds.items() if kind}


def _destination(actor: Actor, library: list[Character]) -> Pick:
    namesakes = [each.id for each in library if each.name == actor.name]
    options = (
        Option(each.id, f"Update {each}", detail=each.title and f"({each.title})")
        for each in library
    )
    likely = namesakes[0] if len(namesakes) == 1 else NEW
    return Pick("to", "Save as", (Option(NEW, "A new character"), *options), likely)


def _save_copy(
    copy: Character, actor: Actor, sheets: dict[str, Values], portrait: ImageRecord | None
) -> None:
    """What this campaign has no place for stays in the library as it was."""
    copy.check_room()
    copy.name, copy.title, copy.bio = actor.name, actor.title, actor.bio or copy.bio
    for key, values in sheets.items():
        copy.sheets[key] = copy.sheets.get(key, {}) | as_stored(key, values)
    if portrait:
        # It may have been uploaded as some larger picture.
        with closing(Decoder(PORTRAIT_SIDE, keep_own=True)) as decoder:
            copy.portrait = decoder.webp(ContentFile(bytes(portrait.webp)))
    copy.save()
