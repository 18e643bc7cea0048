"""The log beyond its latest page: older and newer pages, search, and the bookmark."""

import re

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from rules.core.scenes.threads import other_threads
from rules.engine.forms.fields import CONTROL
from rules.engine.seats import Viewer
from rules.engine.world import World
from tables.campaigns.access import seat_or_404
from tables.live.access import look
from tables.live.pages.frames import lines_html
from tables.models import Bookmark, Seat
from tables.play.editors import dialog
from tables.storage.log import PAGE, Log

CONTEXT = 10  # entries before the one that a reader jumps to
SEARCH_LIMIT = 100


@never_cache
@require_GET
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The Log-End header says that nothing newer exists, so the page can follow pushes again."""
    log = log_of(seat_or_404(request, campaign_id), request.GET.get("as", ""))
    log.narrow_to(request.GET.get("only", ""))
    if before := _key(request.GET.get("before")):
        return HttpResponse(lines_html(log.before(before)))
    start = _key(request.GET.get("around") or request.GET.get("from"))
    lines = log.starting_at(start) if start else []
    at_end = len(lines) < PAGE
    if "from" not in request.GET:
        lines = [*log.before(start, PAGE if at_end else CONTEXT), *lines] if lines else log.latest()
    return HttpResponse(lines_html(lines), headers={"Log-End": "yes"} if at_end else {})


@never_cache
@require_GET
def search(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    text = CONTROL.sub("", request.GET.get("q", ""))[:SEARCH_LIMIT]
    found = log_of(seat, request.GET.get("as", "")).search(text)
    context = {"title": "Search the log", "text": text, "found": found, "most": PAGE}
    return dialog(request, seat, "table/dialogs/search.html", context)


@require_POST
def bookmark(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    if entry := _key(request.POST.get("entry")):
        Bookmark.objects.update_or_create(seat=seat, defaults={"entry": entry})
    return HttpResponse(status=204)


def log_of(seat: Seat, viewing_as: str = "") -> Log:
    def log(world: World, viewer: Viewer) -> Log:
        return Log(seat.campaign_id, viewer, other_threads(world, viewer))

    return look(seat, log, viewing_as)


def _key(sent: str | None) -> str:
    return sent if sent and re.fullmatch(r"[0-9a-z]{1,32}", sent) else ""
