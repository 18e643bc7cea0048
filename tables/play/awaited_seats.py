from collections.abc import Iterable
from contextlib import suppress

from django.http import Http404

from rules.core.views.dock import prompts
from tables.live.access import look
from tables.models import Seat


def waits_for(seats: Iterable[Seat]) -> set[str]:
    """The ids of the seats whose table is waiting for them."""
    waited_for = set()
    for seat in seats:
        with suppress(Http404):  # the seat was removed a moment ago
            if look(seat, prompts).needs_me:
                waited_for.add(seat.id)
    return waited_for
