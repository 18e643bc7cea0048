"""The images of a campaign. One is kept while a part, an entry or a step of Undo holds its key."""

import re
from collections.abc import Collection, Iterable
from datetime import timedelta

from django.db.models import Q, Sum
from django.db.models.functions import Length
from django.utils import timezone

from rules.core.text_pictures import MARK, picture_keys
from tables.models import EntryRecord, ImageRecord, ImageStatus, PartRecord, UndoRecord
from tables.storage.batches import making_way

# An unsaved draft, or a clipboard, may still hold an image that nothing in the campaign does.
KEPT_UNUSED = timedelta(days=7)
FIELD = '"image":"'  # in the JSON of a `Picture`
IN_FIELD = re.compile(rf"{FIELD}([0-9a-z]+)")


def store_images(campaign_id: str, images: Iterable[tuple[str, bytes]], uploader: str = "") -> None:
    """A key that the campaign already has keeps its image."""
    for key, webp in images:
        with making_way():
            ImageRecord.objects.get_or_create(
                campaign_id=campaign_id, key=key, defaults={"webp": webp}
            )
            ImageStatus.objects.update_or_create(
                campaign_id=campaign_id,
                key=key,
                defaults={"uploader": uploader, "unused_since": timezone.now()},
            )


def unused_uploads(campaign_id: str, seat_id: str) -> list[str]:
    """The keys of those that this seat uploaded and nothing holds, newest first."""
    own = ImageStatus.objects.filter(campaign_id=campaign_id, uploader=seat_id)
    return list(own.exclude(unused_since=None).order_by("-id").values_list("key", flat=True))


def bytes_uploaded(campaign_id: str, seat_id: str) -> int:
    own = ImageStatus.objects.filter(campaign_id=campaign_id, uploader=seat_id).values("key")
    images = ImageRecord.objects.filter(campaign_id=campaign_id, key__in=own)
    return images.aggregate(size=Sum(Length("webp")))["size"] or 0


def delete_unused_images(campaign_id: str, at_once: Collection[str] = ()) -> None:
    """Deletes those that have long been unused, and any of `at_once` that is unused now."""
    images = ImageRecord.objects.filter(campaign_id=campaign_id)
    statuses = ImageStatus.objects.filter(campaign_id=campaign_id)
    stored, now = set(images.values_list("key", flat=True)), timezone.now()
    waiting = dict(statuses.exclude(unused_since=None).values_list("key", "unused_since"))
    held = _held(campaign_id)
    statuses.filter(key__in=held & waiting.keys()).update(unused_since=None)
    for key in stored - held:
        if key in at_once or (waiting.get(key) or now) < now - KEPT_UNUSED:
            with making_way():
                images.filter(key=key).only("id").delete()
                statuses.filter(key=key).delete()
        elif key not in waiting:
            statuses.update_or_create(
                campaign_id=campaign_id, key=key, defaults={"unused_since": now}
            )


def _held(campaign_id: str) -> set[str]:
    """One statement sees one moment, so it misses no key that is moving from row to row."""
    naming = Q(campaign_id=campaign_id) & (Q(data__contains=MARK) | Q(data__contains=FIELD))
    parts, *others = (
        model.objects.filter(naming).values_list("data", flat=True)
        for model in (PartRecord, UndoRecord, EntryRecord)
    )
    rows = parts.union(*others, all=True)
    return {key for data in rows for key in (*picture_keys(data), *IN_FIELD.findall(data))}
