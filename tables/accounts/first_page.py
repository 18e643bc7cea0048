"""The pages that the launcher leads to, for someone who has no console to copy a link from."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from tables.accounts.link_views import LinkSpent, dead_link, spend
from tables.accounts.sessions import sign_in_as
from tables.accounts.views import create_account
from tables.demo.campaign import NAME, demo_gm, ready_demo
from tables.models import Campaign, Link, User
from tables.models.campaigns import DemoState
from tables.models.links import Purpose
from tables.reach.listeners import is_from_this_computer

# In the session of the browser that spent the launcher's link on the demo.
MAY_BECOME_ADMIN = "may_become_admin"
RESET_MINUTES = 10


def first_secret_path() -> str | None:
    """The single-use link that a launch should open, if the home page will not do."""
    admin = User.objects.filter(is_superuser=True, is_active=True).order_by("pk").first()
    if admin is None:
        return Link.objects.issue(Purpose.ADMIN, page="welcome")
    return Link.objects.issue(Purpose.RESET, admin) if _take_reset_request() else None


def welcome(request: HttpRequest, token: str) -> HttpResponse:
    """An admin link, which can be spent on the demo and leave the account for later."""
    link = Link.objects.find(token)
    if link and link.purpose == Purpose.ADMIN:
        if request.method != "POST":
            context = {"token": token, "demo": NAME}
            return render(request, "accounts/welcome.html", context)
        with suppress(LinkSpent):
            spend(link)
            demo = ready_demo()
            sign_in_as(request, demo_gm())
            request.session[MAY_BECOME_ADMIN] = True
            return redirect("table", demo.id)
    return dead_link(request)


def become_admin(request: HttpRequest) -> HttpResponse:
    def check() -> None:
        if User.objects.has_admin():
            raise PermissionDenied("This site has an admin already.")
        if not request.session.get(MAY_BECOME_ADMIN):
            raise PermissionDenied("Start the launcher again, and use the page that it opens.")

    def save(user: User) -> None:
        check()  # Again, now that nobody else can write.
        user.invited = user.is_staff = user.is_superuser = True
        user.save()

    check()
    demo = Campaign.objects.filter(demo=DemoState.READY, deleted=False).first()
    is_inviting = "invite" in request.GET
    then = reverse("campaign-settings", args=[demo.id]) if demo and is_inviting else "home"
    return create_account(request, "Create the admin's account", save, then)


@require_POST
def ask_for_reset(request: HttpRequest) -> HttpResponse:
    """Grants nothing: the link goes to whoever can start the launcher, and so owns the data."""
    if not (settings.LAUNCHED and is_from_this_computer(request)):
        raise PermissionDenied("Ask the site's admin for a reset link.")
    _reset_request().touch(mode=0o600)
    return render(request, "accounts/reset_asked.html", {"minutes": RESET_MINUTES})


def _reset_request() -> Path:
    return Path(settings.DATA_DIR) / "reset-wanted"


def _take_reset_request() -> bool:
    try:
        asked = _reset_request().stat().st_mtime
    except FileNotFoundError:
        return False
    _reset_request().unlink()
    return timezone.now().timestamp() - asked < RESET_MINUTES * 60
