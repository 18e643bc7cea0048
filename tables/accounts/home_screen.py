"""The table as an app on a phone's Home Screen.

On an iPhone such an app may share no cookies with the browser. It is then installed from an address
whose fragment is a second-device link's token: browsers send a fragment to no server or cache.
"""

import re
from contextlib import suppress

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from tables.accounts.link_views import LinkSpent, spend
from tables.accounts.sessions import sign_in_as
from tables.campaigns.access import seat_or_404, visitor
from tables.models import Link, Seat
from tables.models.links import LIFETIMES, Purpose

BACKGROUND = "#141219"  # --bg in css/tokens.css
ICON_SIZES = (192, 512)
TOKEN = re.compile(r"(?:#|/link/)([\w-]+)/?$", re.ASCII)
INVITATION = re.compile(r"/join/([0-9a-f]+)/?$")
LAPSED = "That link has been used or has expired. Make a new one, as below."


@never_cache
@require_GET
def manifest(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = _seat_if_any(request, campaign_id)
    app = {
        "id": reverse("table", args=[campaign_id]),
        "name": seat.campaign.name if seat else "Parley",
        "scope": reverse("home"),
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {"src": static(f"icons/app-{n}.png"), "sizes": f"{n}x{n}", "purpose": "any maskable"}
            for n in ICON_SIZES
        ],
    }
    # With no start_url, an app starts at the address that it was installed from, fragment and all.
    if "here" not in request.GET:
        app["start_url"] = reverse("open-app", args=[campaign_id])
    return JsonResponse(app, content_type="application/manifest+json")


@require_POST
def prepare(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat_or_404(request, campaign_id)
    path = Link.objects.issue(Purpose.DEVICE, visitor(request))
    token = path.split("/")[-2]
    return redirect(f"{reverse('open-app', args=[campaign_id])}?install#{token}")


@never_cache
def open_app(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Where the app starts. It tells a stranger nothing, not even that the campaign exists."""
    if _seat_if_any(request, campaign_id):
        if "install" not in request.GET:
            return redirect("table", campaign_id)
        context = {"campaign_id": campaign_id, "minutes": LIFETIMES[Purpose.DEVICE].seconds // 60}
        return render(request, "accounts/install.html", context)
    pasted = request.POST.get("link", "").strip()
    if invitation := INVITATION.search(pasted):
        return redirect("join", invitation[1])
    if pasted and _sign_in_by(request, pasted):
        return redirect("table", campaign_id)
    refusal = LAPSED if request.method == "POST" else ""
    return render(request, "accounts/open_app.html", {"campaign_id": campaign_id, "error": refusal})


def _sign_in_by(request: HttpRequest, address: str) -> bool:
    token = TOKEN.search(address)
    link = Link.objects.find(token[1]) if token else None
    if link and link.purpose == Purpose.DEVICE:
        with suppress(LinkSpent):
            spend(link)
            sign_in_as(request, link.holder)
            return True
    return False


def _seat_if_any(request: HttpRequest, campaign_id: str) -> Seat | None:
    user = visitor(request)
    return user.seats.filter(campaign_id=campaign_id).first() if user else None
