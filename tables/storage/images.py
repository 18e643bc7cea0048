"""The images of a campaign, and the rows that use them."""

from collections.abc import Iterable

from tables.models import ImageRecord
from tables.storage.batches import making_way


def store_images(campaign_id: str, images: Iterable[tuple[str, bytes]]) -> None:
    """A key that the campaign already has keeps its image."""
    for key, webp in images:
        with making_way():
            ImageRecord.objects.get_or_create(
                campaign_id=campaign_id, key=key, defaults={"webp": webp}
            )
