"""Putting notices into the outbox. A step's go in with it, so a crash loses none."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from rules.codec import encode
from rules.core.notices.causes import Caused
from rules.core.notices.notice import Notice
from tables.models import OutboxRow, Recipient


def store_notices(campaign: str, caused: Caused) -> None:
    recipients = recipients_of(campaign)
    for notice in caused.over:
        wanting = [each for each in recipients if wants(each, notice)]
        rows = OutboxRow.objects.filter(recipient__in=wanting, subject=notice.subject)
        (rows if notice in caused.answered else rows.filter(due__isnull=False)).delete()
    queue(recipients, caused.new, settings.NOTICE_DELAY)


def recipients_of(campaign: str) -> list[Recipient]:
    return list(Recipient.objects.filter(campaign_id=campaign).exclude(address=""))


def queue(recipients: Sequence[Recipient], notices: Iterable[Notice], delay: float) -> None:
    due = timezone.now() + timedelta(seconds=delay)
    rows = [
        OutboxRow(recipient=r, subject=n.subject, occasion=n.occasion, data=encode(n), due=due)
        for n in notices
        for r in recipients
        if wants(r, n)
    ]
    OutboxRow.objects.bulk_create(rows, ignore_conflicts=True)


def wants(recipient: Recipient, notice: Notice) -> bool:
    if recipient.seat_id != (None if notice.public else notice.seat):
        return False
    match notice.cause:
        case "turn" | "nudge":
            return recipient.wants_turns
        case "whisper" | "mention":
            return recipient.wants_messages
        case "episode":
            return recipient.wants_episodes
        case "recap":
            return recipient.wants_recaps
