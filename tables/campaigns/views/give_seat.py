"""The GM gives a seat to someone who has joined again under another name."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tables.accounts.submissions import submitted
from tables.campaigns.access import gm_seat_or_404
from tables.campaigns.forms import GiveSeatForm
from tables.campaigns.handover import give_to_seated, refuse_to_give
from tables.campaigns.seating import refuse_archived
from tables.campaigns.views.settings_page import another_seat


def give_seat(request: HttpRequest, campaign_id: str, seat_id: str) -> HttpResponse:
    gm = gm_seat_or_404(request, campaign_id)
    try:
        seat = another_seat(gm, seat_id)
        refuse_archived(gm.campaign)
        refuse_to_give(seat)
        form = GiveSeatForm(seat, submitted(request))
        if not form.is_valid():
            return render(request, "campaigns/give_seat.html", {"seat": seat, "form": form})
        give_to_seated(seat, heir := form.cleaned_data["to"])
        messages.success(request, f"{heir} now has {seat}'s characters.")
    except ValidationError as refusal:
        messages.error(request, refusal.message)
    return redirect("campaign-settings", campaign_id)
