"""The GM's reminder to whoever is waited for."""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from rules.core.notices.turns import nudges
from rules.engine.text.wording import listed
from tables.campaigns.access import gm_seat_or_404
from tables.live.access import look
from tables.models import Campaign, OutboxRow, Recipient, Seat
from tables.play.editors import dialog
from tables.storage.chance import REAL_CHANCE
from tables.storage.outbox import queue, recipients_of, wants

MINUTES_APART = 10


@require_POST
def nudge(request: HttpRequest, campaign_id: str) -> HttpResponse:
    gm = gm_seat_or_404(request, campaign_id)
    chosen = set(request.GET.getlist("seat"))
    answers = [_nudge(gm, seat) for seat in gm.campaign.seats.all() if seat.id in chosen]
    context = {"title": "Nudge", "answers": answers or ["Nobody is waited for any more."]}
    return dialog(request, gm, "table/dialogs/nudge.html", context)


def _nudge(gm: Seat, seat: Seat) -> str:
    """Returns what to tell the GM."""
    notices = look(gm, lambda world, _: nudges(world, seat.id, REAL_CHANCE.new_id()))
    if not notices:
        return f"The table is no longer waiting for {seat}."
    with transaction.atomic():
        # Two GMs may press at once.
        Campaign.objects.select_for_update(no_key=True).get(pk=gm.campaign_id)
        reached = [r for r in recipients_of(gm.campaign_id) if any(wants(r, n) for n in notices)]
        if not reached:
            return f"Parley cannot reach {seat}, who has no notices of their moves turned on."
        lately = timezone.now() - timedelta(minutes=MINUTES_APART)
        earlier = OutboxRow.objects.filter(recipient__in=reached, subject=notices[0].subject)
        if earlier.filter(created__gt=lately).exists():
            return f"{seat} has already been nudged in the last {MINUTES_APART} minutes."
        queue(reached, notices, delay=0)
    warning = " The last notice failed, so it may not arrive." * all(r.fault for r in reached)
    return f"{seat} is being nudged {_ways(reached)}.{warning}"


def _ways(reached: list[Recipient]) -> str:
    devices = sum(recipient.seat_id is not None for recipient in reached)
    ways = ["on their device" if devices == 1 else f"on {devices} devices"] if devices else []
    return listed(ways + ["in the campaign's channel"] * (devices < len(reached)))
