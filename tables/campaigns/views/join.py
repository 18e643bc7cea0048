from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from tables.accounts.sessions import sign_in_as
from tables.accounts.submissions import submitted
from tables.campaigns import admission
from tables.campaigns.access import signed_in_user, visitor
from tables.campaigns.forms import JoinForm
from tables.models import Campaign, Seat, User
from tables.models.campaigns import DemoState
from tables.storage.reading import campaign_parts

NAME_TAKEN_ADVICE = (
    "Choose another name. If that is you, use your recovery phrase or, if you have none, press "
    "“I have played here before”."
)


def join(request: HttpRequest, invitation: str) -> HttpResponse:
    open_to_guests = ["", DemoState.READY] if settings.DEMO else [""]
    campaign = Campaign.objects.filter(invitation=invitation, demo__in=open_to_guests).first()
    if campaign is None or campaign.archived:
        context = {"archived": campaign is not None}
        return render(request, "campaigns/closed.html", context, status=HTTPStatus.NOT_FOUND)

    user = visitor(request)
    if user and (seat := campaign.seats.filter(user=user).first()):
        return welcome_back(request, seat)

    form = JoinForm(submitted(request))
    if form.is_valid() and (joined := knock(campaign, user, form)):
        if user is None:
            sign_in_as(request, joined)
        seated = campaign.seats.filter(user=joined).exists()
        return redirect("table" if seated else "waiting", campaign.id)
    welcome = RULEBOOK.welcome(StoredWorld(RULEBOOK, campaign_parts(campaign.id)))
    page = {"campaign": campaign, "form": form, "welcome": welcome}
    return render(request, "campaigns/join.html", page)


def welcome_back(request: HttpRequest, seat: Seat) -> HttpResponse:
    if seat.is_gm:  # They are trying out their own link, and would think it broken.
        return render(request, "campaigns/own_invitation.html", {"campaign": seat.campaign})
    return redirect("table", seat.campaign_id)


def knock(campaign: Campaign, user: User | None, form: JoinForm) -> User | None:
    name = form.cleaned_data["name"]
    try:
        if "returning" in form.data:
            return admission.ask_for_seat_back(campaign, user, name)
        return admission.join(campaign, user, name, form.role)
    except ValidationError as refusal:
        form.add_error("name", refusal)
        if refusal.code == "taken":
            form.add_error("name", NAME_TAKEN_ADVICE)
        return None


def waiting(request: HttpRequest, campaign_id: str) -> HttpResponse:
    user = signed_in_user(request)
    asked = user.admissions.filter(campaign_id=campaign_id).first()
    if HtmxDetails(request):
        as_shown = asked and asked.campaign.archived == ("archived" in request.GET)
        return (
            HttpResponse(status=HTTPStatus.NO_CONTENT) if as_shown else HttpResponseClientRefresh()
        )
    if user.seats.filter(campaign_id=campaign_id).exists():
        return redirect("table", campaign_id)
    return render(request, "campaigns/waiting.html", {"admission": asked})
