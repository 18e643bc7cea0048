"""Storing a seat's uploads, and deleting the images that an edit has done with."""

from collections.abc import Mapping

from django.conf import settings

from rules.core.text_pictures import picture_keys
from rules.engine.forms.fields import Value
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal
from tables.live.access import perform
from tables.live.messages import Answer
from tables.live.quota import campaign_full, room_left
from tables.models import Seat
from tables.storage.images import bytes_uploaded, delete_unused_images, store_images

# The GM cannot remove the pictures of a private note, so no one player may fill the campaign.
PLAYERS_SHARE = 0.1


def perform_with_images(
    seat: Seat, command_id: str, sent: Submission, uploads: Mapping[str, bytes]
) -> Answer:
    """Images are stored first, since a page asks for one as soon as the command is pushed."""
    store_images(seat.campaign_id, uploads.items(), seat.id)
    answer = perform(seat, command_id, sent)
    before, after = _in_texts(sent.was), _in_texts(sent.values)
    if uploads or "image" in sent.was or before != after:
        # Perhaps unused now: the image that it replaced or, if it was refused, its uploads.
        done_with = {*uploads, str(sent.was.get("image", ""))}
        if before - after and room_left(seat.campaign_id) < 0:
            done_with |= before - after
        delete_unused_images(seat.campaign_id, done_with)
    return answer


def store_for_text(seat: Seat, key: str, webp: bytes) -> None:
    """No command comes with it, so this is where a full campaign refuses it."""
    delete_unused_images(seat.campaign_id)
    if room_left(seat.campaign_id) < 0:
        raise campaign_full()
    share = PLAYERS_SHARE * settings.CAMPAIGN_MEGABYTES
    if not seat.is_gm and bytes_uploaded(seat.campaign_id, seat.id) + len(webp) > share * 2**20:
        raise Refusal(f"A player's pictures may take up {share:g} MB of this campaign.")
    store_images(seat.campaign_id, [(key, webp)], seat.id)


def _in_texts(values: Mapping[str, Value]) -> set[str]:
    return {key for text in values.values() if isinstance(text, str) for key in picture_keys(text)}
