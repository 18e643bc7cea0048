from django.db import models
from django.utils import timezone

from tables.models.campaigns import Campaign, Seat


class Recipient(models.Model):
    """Somewhere that notices go: one seat's browser or, with no seat, the campaign's channel.

    Each service's own model inherits from it. Save one with `tables.notices.recipients.turn_on`.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="recipients")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="recipients")
    service = models.CharField(max_length=16)
    address = models.TextField(
        help_text="A secret. It is emptied when the service says it is gone."
    )
    created = models.DateTimeField(auto_now_add=True)

    wants_turns = models.BooleanField(default=True)  # and so the GM's nudges
    wants_messages = models.BooleanField(default=True)  # whispers and mentions
    wants_episodes = models.BooleanField(default=True)
    wants_recaps = models.BooleanField(default=False)  # Only a channel is sent them.

    fault = models.TextField(blank=True, help_text="For its owner. The next success clears it.")
    fault_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0, help_text="In a row.")
    busy_until = models.DateTimeField(
        default=timezone.now, help_text="A sender has claimed it, or is waiting to try again."
    )

    def __str__(self) -> str:
        """Never its address."""
        return f"{self.service} {self.pk}"

    @property
    def is_gone(self) -> bool:
        return not self.address


class OutboxRow(models.Model):
    """One notice for one recipient. It is kept once it is sent, so that it is never sent again."""

    # No constraint, or deleting a recipient during a move's transaction would fail that move.
    recipient = models.ForeignKey(
        Recipient, models.CASCADE, related_name="outbox", db_constraint=False, db_index=False
    )
    subject = models.CharField(max_length=200, help_text="One notice speaks for all that share it.")
    occasion = models.CharField(max_length=200)
    data = models.TextField()
    created = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField(null=True, help_text="Empty once it is done with.")
    requests_sent = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = (models.Index(fields=("due",), name="outbox_due"),)
        constraints = (
            models.UniqueConstraint(
                fields=("recipient", "subject", "occasion"), name="one_notice_per_occasion"
            ),
        )

    def __str__(self) -> str:
        return f"Notice {self.pk}"
