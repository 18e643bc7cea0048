"""Turning notices on. To turn them off, delete the recipient."""

from django.utils import timezone

from tables.campaigns.transactions import changing
from tables.models import Recipient


def turn_on(recipient: Recipient) -> None:
    """Saves it with no fault, and tells the campaign's rooms to make notices from now on."""
    recipient.fault, recipient.fault_at, recipient.failures = "", None, 0
    recipient.busy_until = timezone.now()
    with changing(recipient.campaign_id):
        recipient.save()
