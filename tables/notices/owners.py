"""Who may test or remove a recipient, and is told when it fails."""

from django.db.models import Q, QuerySet

from tables.live.processes.bulletins import recheck_notices
from tables.models import Recipient, Seat
from tables.notices.service import Verdict


def owned_by(seat: Seat) -> QuerySet[Recipient]:
    """Its own devices and, for a GM, the campaign's channel."""
    own = Q(seat=seat) | Q(seat=None) if seat.is_gm else Q(seat=seat)
    return Recipient.objects.filter(own, campaign=seat.campaign_id)


def has_fault(seat: Seat) -> bool:
    return owned_by(seat).exclude(fault="").exists()


def faults_by_owner(campaign: str, seat: str | None) -> dict[str, bool]:
    """For the owner of a seat's devices or, with no seat, for each owner of the channel."""
    seats = Seat.objects.filter(campaign_id=campaign)
    owners = (each for each in seats if (each.id == seat if seat else each.is_gm))
    return {owner.id: has_fault(owner) for owner in owners}


def tell_owners(recipient: Recipient, verdict: Verdict) -> None:
    """Their open pages, if this verdict begins or ends the recipient's fault."""
    if bool(verdict.fault) != bool(recipient.fault):
        recheck_notices(recipient.campaign_id, recipient.seat_id)
