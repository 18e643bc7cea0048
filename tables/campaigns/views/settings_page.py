"""The GM's settings page, and the buttons on it."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tables.accounts.share_links import SharedLink
from tables.accounts.submissions import submitted
from tables.campaigns import admission, lifecycle, seating
from tables.campaigns.access import gm_seat_or_404
from tables.campaigns.forms import CampaignNameForm
from tables.models import Seat
from tables.models.campaigns import Role
from tables.reach.views import reach_view

P = ParamSpec("P")


def campaign_settings(request: HttpRequest, campaign_id: str) -> HttpResponse:
    gm = gm_seat_or_404(request, campaign_id)
    campaign = gm.campaign
    form = CampaignNameForm(submitted(request), initial={"name": campaign.name})
    if form.is_valid():
        lifecycle.rename(campaign, form.cleaned_data["name"])
        messages.success(request, "The name is saved.")
        return redirect("campaign-settings", campaign_id)
    return render(request, "campaigns/settings.html", {"form": form, **people_of(request, gm)})


def people(request: HttpRequest, campaign_id: str) -> HttpResponse:
    gm = gm_seat_or_404(request, campaign_id)
    return render(request, "campaigns/people.html", people_of(request, gm))


def people_of(request: HttpRequest, gm: Seat) -> dict[str, object]:
    """The part of the settings page that is polled, since another GM may change it."""
    return {
        "gm": gm,
        "campaign": gm.campaign,
        "seats": gm.campaign.seats.select_related("user"),
        "admissions": gm.campaign.admissions.select_related("old_seat"),
        "roles": list(Role),
        "invitation": SharedLink.to(request, gm.campaign.invitation_path),
        "reach": reach_view(request),
    }


def button(act: Callable[Concatenate[HttpRequest, Seat, P], str]) -> Callable[..., HttpResponse]:
    """A GM's POST. It leads back to the settings, which say what happened or why it did not."""

    @require_POST
    @wraps(act)
    def view(
        request: HttpRequest, campaign_id: str, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        gm = gm_seat_or_404(request, campaign_id)
        try:
            messages.success(request, act(request, gm, *args, **kwargs))
        except ValidationError as refusal:
            messages.error(request, refusal.message)
        return redirect("campaign-settings", campaign_id)

    return view


@button
def replace_invitation(request: HttpRequest, gm: Seat) -> str:
    lifecycle.replace_invitation(gm.campaign)
    return "The old link no longer works. Everyone who has a seat keeps it."


@button
def ask_first(request: HttpRequest, gm: Seat) -> str:
    asking = "ask_first" in request.POST
    lifecycle.set_ask_first(gm.campaign, asking)
    return "Newcomers now wait for a GM." if asking else "Anyone with the link now gets a seat."


@button
def archive(request: HttpRequest, gm: Seat) -> str:
    if not gm.is_owner:
        raise PermissionDenied("Only the campaign's owner can archive or restore it.")
    archived = "archived" in request.POST
    lifecycle.set_archived(gm.campaign, archived)
    return "The campaign is archived." if archived else "The campaign is open for play again."


@button
def answer(request: HttpRequest, gm: Seat, admission_id: str) -> str:
    asked = gm.campaign.admissions.filter(pk=admission_id).first()
    if asked is None:
        raise ValidationError(admission.ALREADY_ANSWERED)
    if "admit" in request.POST:
        admission.admit(asked)
        return f"{asked} has a seat."
    admission.turn_away(asked)
    return f"{asked} was turned away."


@button
def change_role(request: HttpRequest, gm: Seat, seat_id: str) -> str:
    if request.POST.get("role") not in Role.values:
        raise BadRequest("There is no such role.")
    seat = another_seat(gm, seat_id)
    seating.change_role(seat, Role(request.POST["role"]))
    return f"{seat}'s role is saved."


@button
def remove_seat(request: HttpRequest, gm: Seat, seat_id: str) -> str:
    seat = another_seat(gm, seat_id)
    if "keep_invitation" in request.POST:
        seating.remove_seat(seat)
        return f"{seat} was removed. The invitation link still works, for them too."
    seating.remove_seat(seat, replace_invitation=True)
    gm.campaign.refresh_from_db()
    link = SharedLink.to(request, gm.campaign.invitation_path)
    return f"{seat} was removed, and the old invitation no longer works. The new one is {link.url}"


def another_seat(gm: Seat, seat_id: str) -> Seat:
    if not Seat.objects.filter(pk=seat_id).exists():
        raise ValidationError(seating.ALREADY_GONE)
    return get_object_or_404(gm.campaign.seats.exclude(pk=gm.pk), pk=seat_id)
