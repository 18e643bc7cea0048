"""The table page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from rules.core.chat.messages import MESSAGE_LIMIT
from tables.campaigns.access import seat_or_404, signed_in_user
from tables.live.access import table_page
from tables.models import Bookmark
from tables.notices.owners import has_fault
from tables.play.recovery_offer import would_lose_something
from tables.reach.views import reach_view
from tables.storage.log import PAGE


@never_cache
@require_GET
def table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    page = table_page(seat, request.GET.get("as", ""))
    if not page:
        raise Http404
    viewpoint, regions, rule_set = page
    bookmark = Bookmark.objects.filter(seat=seat).first()
    user = signed_in_user(request)
    offers_phrase = viewpoint.in_person and user.may_be_offered_a_phrase()
    context = {
        "campaign": seat.campaign,
        "seat": seat,
        "viewpoint": viewpoint,
        "regions": regions,
        "bookmark": bookmark.entry if bookmark and viewpoint.in_person else "",
        "needed": rule_set,
        "notices_fail": has_fault(seat),
        "offers_phrase": offers_phrase,
        "phrase_is_due": offers_phrase and would_lose_something(user, seat),
        "reach": reach_view(request),
        "log_page": PAGE,
        "message_limit": MESSAGE_LIMIT,
    }
    return render(request, "table/table.html", context)
