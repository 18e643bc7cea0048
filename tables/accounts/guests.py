"""A guest signs in to an account, old or new, and what they have comes along."""

from django.contrib import auth
from django.http import HttpRequest

from tables.accounts.session_store import SessionStore, sessions_of
from tables.accounts.sessions import sign_in_as
from tables.campaigns.access import visitor
from tables.campaigns.handover import carry_to_account, forget_if_empty
from tables.demo.campaign import share_demo_with
from tables.models import Recovery, User

FORMER_GUEST = "former_guest"


def sign_in_to_account(request: HttpRequest, account: User, *, bring_seats: bool) -> None:
    """The account may be another guest's, whose recovery phrase they have typed."""
    guest = _guest(request) if bring_seats and visitor(request) != account else None
    if guest:
        carry_to_account(guest, account)
        if not account.is_guest:  # The guest may linger, with a seat still to be merged.
            Recovery.objects.filter(user=guest).delete()
    sign_in_as(request, account)
    if guest:
        request.session[FORMER_GUEST] = guest.pk
        forget_if_empty(guest)


def sign_in_to_new_account(request: HttpRequest, account: User) -> None:
    """A guest's other devices come too. Only its password opens an admin's account, though."""
    guest = _guest(request)
    if guest and guest.is_demo_gm:
        share_demo_with(account)
    elif guest and not account.is_superuser:
        for session in sessions_of(guest):
            _sign_over(SessionStore(session.session_key), account)
    sign_in_to_account(request, account, bring_seats=True)


def former_guest(request: HttpRequest) -> User | None:
    """Who this browser was before it signed in, for as long as a seat is left with them."""
    pk = request.session.get(FORMER_GUEST)
    return User.objects.filter(pk=pk).first() if pk else None


def _guest(request: HttpRequest) -> User | None:
    user = visitor(request)
    return user if user and user.is_guest else None


def _sign_over(session: SessionStore, account: User) -> None:
    """Moves another device's session to the account. The key stays, as no cookie can be set."""
    session[auth.SESSION_KEY] = str(account.pk)
    session[auth.HASH_SESSION_KEY] = account.get_session_auth_hash()
    session.save()
