"""Who a socket belongs to. Nothing closes a socket when that stops being true, unless we do."""

from collections.abc import Collection

from django.contrib.auth import get_user
from django.http import HttpRequest

from rules.engine.parts import Frozen
from tables.accounts.session_store import SessionStore, alive_among
from tables.live.messages import Close
from tables.models import Seat, User


class Ticket(Frozen):
    session: str
    user: int
    password: str  # its hash: changing it signs other devices out
    seat: str


def ticket_for(session_key: str, campaign: str) -> Ticket | Close:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    user = get_user(request)
    if not isinstance(user, User):
        return Close.SIGNED_OUT
    seat = Seat.objects.filter(campaign_id=campaign, user=user).first()
    return Ticket(session_key, user.pk, user.password, seat.id) if seat else Close.NO_SEAT


def lapsed(tickets: Collection[Ticket]) -> set[Ticket]:
    live = alive_among({ticket.session for ticket in tickets})
    seats = Seat.objects.filter(id__in=[ticket.seat for ticket in tickets], user__is_active=True)
    held = set(seats.values_list("id", "user_id", "user__password"))
    return {t for t in tickets if t.session not in live or (t.seat, t.user, t.password) not in held}
