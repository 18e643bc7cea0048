"""How much each of someone's tables has for them to read."""

from collections.abc import Collection
from contextlib import suppress

from django.http import Http404

from tables.models import Bookmark, Seat
from tables.play.log_views import log_of


def unread_counts(seats: Collection[Seat]) -> dict[str, int]:
    """By seat id. It takes one query for each, however long its log."""
    read_up_to = dict(Bookmark.objects.filter(seat__in=seats).values_list("seat", "entry"))
    counts = {}
    for seat in seats:
        with suppress(Http404):  # the seat was removed a moment ago
            counts[seat.id] = log_of(seat).unread_after(read_up_to.get(seat.id, ""))
    return counts
