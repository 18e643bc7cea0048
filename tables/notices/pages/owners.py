"""Who may test or remove a recipient, and is told when it fails."""

from django.db.models import Q, QuerySet

from tables.models import Recipient, Seat


def owned_by(seat: Seat) -> QuerySet[Recipient]:
    """Its own devices and, for a GM, the campaign's channel."""
    own = Q(seat=seat) | Q(seat=None) if seat.is_gm else Q(seat=seat)
    return Recipient.objects.filter(own, campaign=seat.campaign_id)


def has_fault(seat: Seat) -> bool:
    return owned_by(seat).exclude(fault="").exists()
