from datetime import UTC, datetime, timedelta

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.timesince import timesince
from django.views.decorators.http import require_POST

from rules.core.emblems.matcher import stable_pick
from rules.core.scenes.backdrops import BACKDROPS
from rules.files.faults import BadFile
from tables.accounts.submissions import submitted
from tables.accounts.two_seats import seats_to_choose_between
from tables.campaigns.access import campaign_creator, signed_in_user
from tables.campaigns.activity import last_activity
from tables.campaigns.forms import NewCampaignForm
from tables.campaigns.lifecycle import create_campaign
from tables.demo.adventure import ADVENTURE
from tables.models import Admission, Campaign
from tables.play.awaited_seats import waits_for
from tables.play.unread import unread_counts
from tables.reach.views import reach_view
from tables.storage.log import MOST_UNREAD
from tables.transfer.imports import import_as_new
from tables.transfer.progress import unwatched


def home(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    seats = user.seats.select_related("campaign").annotate(active=last_activity("campaign"))
    seats = seats.prefetch_related("campaign__seats").order_by("-active")
    playing = [seat for seat in seats if not seat.campaign.archived]
    at_the_door = Admission.objects.filter(campaign__in=[s.campaign for s in playing if s.is_gm])
    waiting = waits_for(playing)
    context = {
        "playing": sorted(playing, key=lambda seat: seat.id not in waiting),
        "archived": [seat for seat in seats if seat.campaign.archived],
        "waiting": waiting,
        "unread": unread_counts(playing),
        "most_unread": MOST_UNREAD,
        "cover_of": _cover_of,
        "ago": _ago,
        "knocked_on": set(at_the_door.values_list("campaign", flat=True)),
        "admissions": user.admissions.select_related("campaign"),
        "two_seats": seats_to_choose_between(request),
        "reach": reach_view(request),
    }
    return render(request, "campaigns/home.html", context)


def _cover_of(campaign: Campaign) -> str:
    """Picked by its id, so that a copy looks unlike its original."""
    return stable_pick(campaign.id, tuple(BACKDROPS))


def _ago(seconds: float) -> str:
    then = datetime.fromtimestamp(seconds, UTC)
    is_recent = timezone.now() - then < timedelta(minutes=1)
    return "just now" if is_recent else f"{timesince(then, depth=1)} ago"


def new_campaign(request: HttpRequest) -> HttpResponse:
    user = campaign_creator(request)
    form = NewCampaignForm(submitted(request), initial={"gm_name": user.username})
    if form.is_valid():
        try:
            return redirect("campaign-settings", create_campaign(user, **form.cleaned_data).id)
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return render(request, "campaigns/new.html", {"form": form})


@require_POST
def start_adventure(request: HttpRequest) -> HttpResponse:
    try:
        with ADVENTURE.open("rb") as file:
            campaign = import_as_new(
                file, campaign_creator(request), unwatched, with_trial=False
            ).campaign
    except BadFile as refusal:
        messages.error(request, str(refusal))
        return redirect("home")
    return redirect("campaign-settings", campaign.id)
