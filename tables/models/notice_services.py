from django.contrib.sessions.models import Session
from django.db import models

from tables.models.campaigns import Seat
from tables.models.notices import Recipient


class PushSubscription(Recipient):
    """One seat's notices in one browser. Its address is the endpoint at the browser's service."""

    # Empty only for the moment in which a browser's session is given a new key.
    session = models.ForeignKey(Session, models.CASCADE, null=True, related_name="+")
    device = models.CharField(max_length=40, help_text="What its owner knows it by.")
    p256dh = models.CharField(max_length=88, help_text="The browser's public key.")
    auth = models.CharField(max_length=24, help_text="The secret that it shares with the site.")


class DiscordId(models.Model):
    """Whom to mention in the campaign's channel when a notice is for this seat."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    number = models.CharField(max_length=20)

    def __str__(self) -> str:
        return self.number
