"""A seat is served only the pictures that it knows, and can use no other.

Otherwise a player could get a withdrawn picture back, by putting its key in a note of their own.
"""

import unicodedata
from collections.abc import Iterator
from functools import partial

from rules.core.pictures import Image
from rules.core.text_pictures import picture_keys
from rules.core.views.pictures import sees_image
from rules.engine.decide import offer_for
from rules.engine.forms.fields import CONTROL, Value
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal
from rules.engine.seats import Seat, Viewer
from rules.engine.text.inline_notes import noted
from rules.engine.world import World
from tables.live.threads import read
from tables.storage.images import unused_uploads
from tables.storage.log import Log

# The same words for one that is secret as for one that does not exist.
UNKNOWN = "This table has no such picture for you. Take it out, or upload it again."


async def knows_picture(campaign: str, world: World, seat: Seat, key: str) -> bool:
    viewer = Viewer(seat)
    return sees_image(world, viewer, key) or await read(partial(_has_seen, campaign, viewer, key))


async def check_pictures(campaign: str, world: World, seat: Seat, sent: Submission) -> None:
    """Refuses a command that brings in a picture which its sender does not know."""
    if not (sent.values.get("image") or any(map(_keys_in, sent.values.values()))):
        return
    for field, key in list(_brought_in(world, Viewer(seat), sent)):
        if not await knows_picture(campaign, world, seat, key):
            raise Refusal(UNKNOWN, field)


def _has_seen(campaign: str, viewer: Viewer, key: str) -> bool:
    return key in unused_uploads(campaign, viewer.seat) or Log(campaign, viewer).shows_picture(key)


def _brought_in(world: World, viewer: Viewer, sent: Submission) -> Iterator[tuple[str, str]]:
    """Each key that the form did not already hold, after the name of its field."""
    for field in offer_for(world, viewer, sent.command, sent.about).fields:
        value = sent.values.get(field.name, field.default)
        if not isinstance(field, Image):
            yield from ((field.name, key) for key in _keys_in(value) - _keys_in(field.default))
        elif value not in ("", field.default):
            yield field.name, field.clean(value)


def _keys_in(value: Value) -> set[str]:
    """As they might read once a field has cleaned them up."""
    if not isinstance(value, str):
        return set()
    cleaned = CONTROL.sub("", value)
    readings = (cleaned, str(noted(cleaned)), unicodedata.normalize("NFKC", cleaned).lower())
    return {key for text in readings for key in picture_keys(text)}
