"""Taking notices out of the outbox, safely in any number of processes.

A sender claims a recipient rather than a row. So a recipient's notices arrive in order, and a pause
that its service asks for holds all of them.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from tables.models import OutboxRow, Recipient
from tables.notices.service import Verdict

CLAIM_LASTS = timedelta(seconds=60)  # After that, its sender is taken to have died.
FIRST_RETRY, SLOWEST_RETRY, LONGEST_PAUSE = 5, 3600, 24 * 3600  # seconds
GIVE_UP_AFTER = timedelta(days=3)
REMEMBER_FOR = timedelta(days=30)


def recipients_due(most: int, besides: Collection[int]) -> list[int]:
    now = timezone.now()
    rows = _due(now).filter(recipient__busy_until__lte=now).exclude(recipient__in=besides)
    return list(rows.values_list("recipient", flat=True).distinct()[:most])


def claim(recipient: int) -> OutboxRow | None:
    """Its oldest notice that is due, unless it has none or another sender has the recipient."""
    now = timezone.now()
    with transaction.atomic():
        free = Recipient.objects.filter(pk=recipient, busy_until__lte=now).exclude(address="")
        if not free.update(busy_until=now + CLAIM_LASTS):
            return None
        row = _due(now).filter(recipient=recipient).select_related("recipient__campaign").first()
        if not row:
            transaction.set_rollback(True)
        return row


@transaction.atomic
def put_back(row: OutboxRow, until: datetime | None) -> None:
    """Ends the claim with nothing sent. With no time, the notice is dropped."""
    rows = OutboxRow.objects.filter(pk=row.pk)
    if until:
        rows.update(due=until)
    else:
        rows.delete()  # Deleted, so that it can be sent after a Redo.
    _claimed(row).update(busy_until=timezone.now())


@transaction.atomic
def settle(row: OutboxRow, verdict: Verdict, *, is_last: bool) -> None:
    """Ends the claim, after one of the notice's requests."""
    now, recipient = timezone.now(), _claimed(row)
    pause = min(max(0, verdict.wait), LONGEST_PAUSE)
    failures = 0 if verdict.result == "sent" else row.recipient.failures + 1
    if failures:
        pause = max(pause, min(FIRST_RETRY * 2 ** (failures - 1), SLOWEST_RETRY))
    recipient.update(
        busy_until=now + timedelta(seconds=pause),
        failures=failures,
        fault=verdict.fault,
        fault_at=now if failures else None,
    )
    unsent = OutboxRow.objects.filter(recipient=row.recipient, due__isnull=False)
    if verdict.result == "gone":
        if recipient.update(address=""):
            unsent.delete()
    elif verdict.result == "refused":
        unsent.filter(pk=row.pk).update(due=None, data="")
    elif verdict.result == "sent" and is_last:
        # A burst of whispers is one notice. Those since the claim may have been missed by it.
        claimed_at = row.recipient.busy_until - CLAIM_LASTS
        unsent.filter(subject=row.subject, created__lte=claimed_at).update(due=None, data="")
        unsent.filter(pk=row.pk).update(due=None, data="")
    elif verdict.result == "sent":
        unsent.filter(pk=row.pk).update(requests_sent=row.requests_sent + 1, data=row.data)


def forget_old() -> None:
    OutboxRow.objects.filter(created__lt=timezone.now() - REMEMBER_FOR).delete()


def _due(now: datetime) -> QuerySet[OutboxRow]:
    return OutboxRow.objects.filter(due__lte=now, due__gt=now - GIVE_UP_AFTER)


def _claimed(row: OutboxRow) -> QuerySet[Recipient]:
    """Nothing, if its owner has given it another address meanwhile."""
    return Recipient.objects.filter(pk=row.recipient_id, address=row.recipient.address)
