"""Django's sessions in the database, except that a guest's has no last day on the server.

It is their only key, so it must outlast a clock that is set wrong. The browser still drops its
cookie a year after the last visit.
"""

from collections.abc import Set
from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils import timezone

from tables.models import User


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        session = Session.objects.filter(session_key=self.session_key).first()
        return session.get_decoded() if session and is_alive(session) else super().load()

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes a full or locked database for a session that has been deleted.
            if isinstance(error.__context__, OperationalError):
                raise error.__context__ from None
            raise

    @classmethod
    def clear_expired(cls) -> None:
        for session in Session.objects.filter(expire_date__lte=timezone.now()):
            if not is_alive(session):
                session.delete()


def is_alive(session: Session) -> bool:
    if session.expire_date > timezone.now():
        return True
    user = User.objects.filter(pk=session.get_decoded().get(SESSION_KEY, 0)).first()
    return user is not None and user.is_guest and user.has_something_to_lose()


def alive_among(keys: Set[str]) -> set[str]:
    """Builds only the sessions that are past their date: all of them would hold the tables up."""
    current = Session.objects.filter(session_key__in=keys, expire_date__gt=timezone.now())
    alive = set(current.values_list("session_key", flat=True))
    past = Session.objects.filter(session_key__in=keys - alive)
    return alive | {session.session_key for session in past if is_alive(session)}


def is_signed_in_as(session: Session | None, user: User | None) -> bool:
    """A session's row outlasts a new password or a ban, until its browser next comes."""
    if not (session and user and user.is_active and is_alive(session)):
        return False
    data = session.get_decoded()
    signed_in = data.get(SESSION_KEY), data.get(HASH_SESSION_KEY)
    return signed_in == (str(user.pk), user.get_session_auth_hash())


def sessions_of(user: User) -> list[Session]:
    """Whose a session is can be read only from its data, so this reads them all."""
    return [
        session
        for session in Session.objects.iterator()
        if session.get_decoded().get(SESSION_KEY) == str(user.pk) and is_alive(session)
    ]
