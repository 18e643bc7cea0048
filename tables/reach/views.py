"""The choice in the invitation panel, its own page, and the admin's reminder of it."""

from dataclasses import dataclass

from asgiref.sync import async_to_sync
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_GET, require_POST

from tables.campaigns.access import signed_in_admin
from tables.funnel.driver import PROGRESS
from tables.funnel.steps import Step
from tables.reach.choice import Reach
from tables.reach.listeners import is_from_this_computer
from tables.reach.switch import SWITCH

ADMIN_ONLY = "Only this site's admin can choose who can join."
THERE_ONLY = "Who can join is chosen on the computer that runs Parley."
SET_BY_HOST = "Who can join was set when Parley was started."


@dataclass(frozen=True)
class ReachView:
    chosen: Reach
    origin: str
    trouble: str
    step: Step  # on the way to the internet
    local_origin: str
    is_admin: bool
    may_choose: bool


def reach_view(request: HttpRequest) -> ReachView | None:
    """Nothing where flags, variables or another server decide."""
    if not SWITCH.port:
        return None
    is_admin = request.user.is_superuser
    return ReachView(
        chosen=SWITCH.choice.reach,
        origin=SWITCH.shared_origin,
        trouble=SWITCH.trouble,
        step=PROGRESS.step,
        local_origin=f"http://127.0.0.1:{SWITCH.port}",
        is_admin=is_admin,
        may_choose=is_admin and is_from_this_computer(request),
    )


@require_GET
def who_can_join(request: HttpRequest, template: str = "reach/page.html") -> HttpResponse:
    signed_in_admin(request, ADMIN_ONLY)
    return render(request, template, {"reach": reach_view(request)})


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    signed_in_admin(request, ADMIN_ONLY)
    if not is_from_this_computer(request):
        raise PermissionDenied(THERE_ONLY)
    if not SWITCH.port:
        raise PermissionDenied(SET_BY_HOST)
    if request.POST.get("reach") not in list(Reach):
        raise BadRequest("There is no such choice.")
    try:
        async_to_sync(SWITCH.choose)(Reach(request.POST["reach"]))
    except ValidationError as refusal:
        messages.error(request, refusal.message)
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "who-can-join")
