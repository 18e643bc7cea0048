"""A browser's subscriptions. Each is deleted with its seat, or with the session that made it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.http import HttpRequest

from tables.accounts.session_store import is_signed_in_as
from tables.models import PushSubscription, User


def of_browser(request: HttpRequest) -> QuerySet[PushSubscription]:
    return PushSubscription.objects.filter(session=request.session.session_key or "")


def end_signed_out(user: User) -> None:
    """After a new password or a ban, which sign browsers out and leave their sessions' rows."""
    for each in PushSubscription.objects.filter(seat__user=user).select_related("session"):
        if not is_signed_in_as(each.session, user):
            each.delete()


@contextmanager
def keeping_subscriptions(request: HttpRequest, user: User) -> Iterator[None]:
    """Around a change of the session's key, after which the browser is signed in as this user."""
    ids = list(of_browser(request).filter(seat__user=user).values_list("pk", flat=True))
    kept = PushSubscription.objects.filter(pk__in=ids)
    kept.update(session=None)
    yield
    if ids:
        request.session.save()
        kept.update(session=request.session.session_key)
