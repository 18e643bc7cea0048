"""The pictures that notes bring to a campaign."""

from typing import Self

from django.conf import settings
from msgspec.structs import replace

from rules.codec import encode
from rules.core.cast.actors import Actor
from rules.core.pictures import PORTRAIT_SIDE, Picture
from rules.core.text_pictures import picture_keys
from rules.engine.refusal import Refusal
from rules.files.faults import BadFile
from rules.files.notes.markup import PICTURE
from rules.files.notes.plan import Plan
from rules.files.notes.records import Reading, Skipped
from tables.campaigns.activity import bytes_stored
from tables.models import ImageRecord
from tables.storage.images import delete_unused_images, store_images
from tables.transfer.images import decoding
from tables.transfer.notes.readers.reading import Notes
from tables.transfer.progress import Report, tracked

TRIAL_SIDE = 16  # pixels. A preview only needs to know that a picture can be read.


class NewPictures:
    """At the end of its block, it deletes any that it stored and the campaign has not taken in."""

    def __init__(self, campaign_id: str, notes: Notes) -> None:
        self._campaign, self._notes = campaign_id, notes
        images = ImageRecord.objects.filter(campaign=campaign_id)
        self._stored: set[str] = set()
        self.keys = notes.reading.pictures.keys() - images.values_list("key", flat=True)
        self._room = settings.CAMPAIGN_MEGABYTES * 2**20 - bytes_stored(campaign_id)

    def __enter__(self) -> Self:
        self._take_room(sum(record.size for record in self._notes.reading.records))
        return self

    def __exit__(self, *error: object) -> None:
        if self._stored:
            delete_unused_images(self._campaign, at_once=self._stored)

    def store(self, plan: Plan, report: Report) -> Reading:
        """Stores those that the plan uses. Returns the notes without any that is no picture."""
        large, portraits = _used(plan)
        keys, faults = sorted(self.keys & (large | portraits)), {}
        with decoding() as as_picture, decoding(PORTRAIT_SIDE) as as_portrait:
            for key in tracked(keys, len(keys), "Storing the pictures", report):
                try:
                    webp = (as_picture if key in large else as_portrait)(self._notes.picture(key))
                except Refusal as refusal:
                    faults[key] = str(refusal)
                    continue
                self._take_room(len(webp))
                self._stored.add(key)
                store_images(self._campaign, [(key, webp)])
        return _without(self._notes.reading, faults) if faults else self._notes.reading

    def tried(self, plan: Plan, report: Report) -> Reading:
        """The notes as `store` would return them, with nothing stored."""
        keys, faults = sorted(self.keys & set.union(*_used(plan))), {}
        with decoding(TRIAL_SIDE) as decode:
            for key in tracked(keys, len(keys), "Looking at the pictures", report):
                try:
                    decode(self._notes.picture(key))
                except Refusal as refusal:
                    faults[key] = str(refusal)
        return _without(self._notes.reading, faults) if faults else self._notes.reading

    def _take_room(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            limit = f"{settings.CAMPAIGN_MEGABYTES} MB"
            raise BadFile(f"With these notes, the campaign would store more than its {limit}.")


def _used(plan: Plan) -> tuple[set[str], set[str]]:
    """The keys of the pictures that it shows large, and those of new NPCs' portraits."""
    parts = list(filter(None, plan.changes.values()))
    large = {key for part in parts for key in picture_keys(encode(part))}
    portraits: set[str] = set()
    for picture in (part for part in parts if isinstance(part, Picture)):
        is_portrait = isinstance(plan.changes.get(picture.owner), Actor)
        (portraits if is_portrait else large).add(picture.image)
    return large, portraits


def _without(reading: Reading, faults: dict[str, str]) -> Reading:
    """Replaces each faulty picture with its description."""

    def mended(text: str) -> str:
        return PICTURE.sub(lambda m: m["words"] if m["key"] in faults else m[0], text)

    records = tuple(
        replace(
            record,
            text=mended(record.text),
            properties=tuple(replace(p, value=mended(p.value)) for p in record.properties),
        )
        for record in reading.records
    )
    skipped = (Skipped(reading.pictures[key], fault) for key, fault in faults.items())
    return replace(reading, records=records, skipped=(*reading.skipped, *skipped))
