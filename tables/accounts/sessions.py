"""Signing a browser in and out. An open socket outlives its session unless it is told."""

from django.contrib import auth, messages
from django.db import transaction
from django.http import HttpRequest

from tables.campaigns.access import visitor
from tables.live.processes.bulletins import recheck_user
from tables.models import User
from tables.notices.subscriptions import end_signed_out, keeping_subscriptions

REPLACED_USER = "replaced_user"


def sign_in_as(request: HttpRequest, user: User) -> None:
    before = visitor(request)
    with keeping_subscriptions(request, user):
        auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
    if before:
        request.session[REPLACED_USER] = before.pk


def close_replaced_sockets(request: HttpRequest) -> None:
    """Closes the old sockets after the new cookie is set, so that they reconnect signed in."""
    if replaced := request.session.pop(REPLACED_USER, None):
        recheck_user(replaced)


def end_session(request: HttpRequest) -> None:
    user = visitor(request)
    auth.logout(request)
    # The sign-in page, seeing this tag, clears the drafts that the browser has kept.
    messages.success(request, "You have signed out.", extra_tags="signed-out")
    if user:
        recheck_user(user.pk)


def revoke_old_keys(user: User) -> None:
    """After a new password or a ban, no link made before it works, and no socket stays open."""
    user.links.all().delete()
    end_signed_out(user)
    transaction.on_commit(lambda: recheck_user(user.pk))
