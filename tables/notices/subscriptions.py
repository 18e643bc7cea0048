"""A browser's subscriptions. Each is deleted with its seat, or with the session that made it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.http import HttpRequest

from tables.models import PushSubscription, User


def of_browser(request: HttpRequest) -> QuerySet[PushSubscription]:
    return PushSubscription.objects.filter(session=request.session.session_key or "")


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
