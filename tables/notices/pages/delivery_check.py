"""Send a test: one notice, sent while its owner waits for the answer."""

from math import ceil

from asgiref.sync import async_to_sync
from django.core.exceptions import ValidationError
from django.utils import timezone

from rules.core.notices.notice import Notice
from tables.accounts.rate_limits import TEST_NOTICES
from tables.models import OutboxRow, Recipient, Seat
from tables.notices.claims import settle
from tables.notices.client import deliver
from tables.notices.owners import tell_owners
from tables.notices.services import SERVICES


def send_test(recipient: Recipient, sender: Seat) -> None:
    """Raises ValidationError unless the service took it. Its answer counts as any other would."""
    if recipient.is_gone:
        raise ValidationError("The test was not sent: these notices have stopped.")
    if (seconds := ceil((recipient.busy_until - timezone.now()).total_seconds())) > 0:
        raise ValidationError(f"Parley is waiting on that service. Try again in {seconds} s.")
    if not TEST_NOTICES.spend(sender.id):
        raise ValidationError("That is a lot of tests. Wait a minute, and try again.")
    service = SERVICES[recipient.service]
    notice = Notice("nudge", "test", f"This is a test from {sender}. Notices work here.", sender.id)
    requests = service.requests(recipient, notice)
    if not requests:
        raise ValidationError("The test was not sent: that device is signed out.")
    verdict = async_to_sync(deliver)(service, requests[0])
    settle(OutboxRow(recipient=recipient), verdict, is_last=True)
    tell_owners(recipient, verdict)
    if verdict.result != "sent":
        raise ValidationError(f"The test was not sent. {verdict.fault}")
