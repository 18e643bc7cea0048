from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from characters.images import image_response, reencoded
from characters.picture_chooser import Choice, chooser
from rules.core.pictures import PICTURE_SIDE
from rules.core.views.pictures import images_seen
from rules.engine.refusal import Refusal
from tables.accounts.rate_limits import COMMANDS, TOO_FAST
from tables.campaigns.access import seat_or_404
from tables.live.access import look, may_see_picture
from tables.models import ImageRecord, Seat
from tables.models.campaigns import new_id
from tables.pictures.uploads import store_for_text
from tables.storage.images import unused_uploads


@require_GET
def image(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    if not may_see_picture(seat_or_404(request, campaign_id), key):
        raise Http404
    record = get_object_or_404(ImageRecord, campaign_id=campaign_id, key=key)
    return image_response(request, bytes(record.webp), key)


@never_cache
@require_GET
def choose(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    names = dict.fromkeys(unused_uploads(campaign_id, seat.id), "") | look(seat, images_seen)
    # A text from a file may name an image that never came with it.
    stored = set(ImageRecord.objects.filter(campaign_id=campaign_id).values_list("key", flat=True))
    choices = [Choice(key, name) for key, name in names.items() if key in stored]
    return chooser(request, choices, lambda key: reverse("picture", args=[campaign_id, key]))


@require_POST
def upload(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For a text that is still being written. Until that is saved, nobody else is served it."""
    seat, key = seat_or_404(request, campaign_id), new_id()
    try:
        _check_may_upload(seat)
        if "image" not in request.FILES:
            raise Refusal("Choose a picture to upload.")
        store_for_text(seat, key, reencoded(request.FILES["image"], PICTURE_SIDE))  # type: ignore[arg-type]
    except ValidationError as error:
        return JsonResponse({"refusal": error.messages[0]}, status=422)
    except Refusal as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=422)
    return JsonResponse({"key": key})


def _check_may_upload(seat: Seat) -> None:
    if seat.role == "spectator":
        raise Refusal("Only players can do that.")
    if seat.campaign.archived:
        raise Refusal("This campaign is archived. Restore it to play on.")
    if not COMMANDS.spend(seat.id):
        raise Refusal(TOO_FAST)
