"""Any offer as a form: in a dialog at the table, or as a page of its own."""

from collections.abc import Mapping
from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import trigger_client_event
from django_htmx.middleware import HtmxDetails
from msgspec import to_builtins

from rules.codec import encode
from rules.engine.forms.offers import Submission
from rules.engine.intended_audience import audience_of
from rules.engine.refusal import Refusal
from tables.campaigns.access import seat_or_404
from tables.live.access import look, offered
from tables.models import Seat
from tables.play.creations import Creation, creation
from tables.play.forms import OfferForm, form_id
from tables.play.saving import save

UNPROCESSABLE = 422
# Dialogs that hold several related forms.
TOOLBOXES = {
    "scene": ("Change or end the scene", ("end-scene", "change-kind", "set-aside")),
    "clock": ("The story clock", ("pass-time", "set-clock")),
}


@never_cache
@require_http_methods(["GET", "POST"])
def do(request: HttpRequest, campaign_id: str, command: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    about = request.GET.get("about", "")
    try:
        if request.method == "GET":
            form = _opened(seat, command, about)
        elif sent_back := save(seat, command, about, request.POST, request.FILES):
            form = sent_back
        else:
            made = creation(seat, command, about, form_id(request.POST))
            return _another(request, seat, command, made) or done(request, seat, command, made)
    except Refusal as refusal:
        return refused(request, seat, refusal)
    return _editor(request, seat, form.offer.label, [form])


@never_cache
@require_GET
def toolbox(request: HttpRequest, campaign_id: str, name: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    if name not in TOOLBOXES:
        raise Http404
    title, (main, *others) = TOOLBOXES[name]
    about = request.GET.get("about", "")
    try:
        forms = [_opened(seat, main, about)]
    except Refusal as refusal:
        return refused(request, seat, refusal)
    for command in others:
        with suppress(Refusal):
            forms.append(_opened(seat, command, about))
    return _editor(request, seat, title, forms)


def _opened(seat: Seat, command: str, about: str) -> OfferForm:
    offer, sent = offered(seat, command, about), Submission(command, about)
    audience = look(seat, lambda world, viewer: audience_of(world, viewer, sent))
    return OfferForm(offer, audience=audience)


def _another(
    request: HttpRequest, seat: Seat, command: str, made: Creation | None
) -> HttpResponse | None:
    """A fresh form, if "Add another" was pressed and there is room for another."""
    if not (made and "x_another" in request.POST):
        return None
    try:
        form = _opened(seat, command, made.about)
    except Refusal:
        return None
    form.follow(request.POST)
    return _editor(request, seat, form.offer.label, [form], made=made)


def _draft_key(seat: Seat, command: str, about: str) -> str:
    """The name under which a browser keeps an editor's unsaved words."""
    return f"{seat.id}:{command}:{about}"


def _editor(
    request: HttpRequest,
    seat: Seat,
    title: str,
    forms: list[OfferForm],
    made: Creation | None = None,
) -> HttpResponse:
    context = {
        "title": title,
        "forms": forms,
        "draft_key": _draft_key,
        "made": made,
        "made_json": encode(made),
    }
    status = UNPROCESSABLE if forms[0].is_bound else 200
    return dialog(request, seat, "table/dialogs/editor.html", context, status)


def refused(request: HttpRequest, seat: Seat, refusal: Refusal) -> HttpResponse:
    """A form that was being sent stays on the screen, so that nothing typed is lost."""
    if request.method == "POST" and HtmxDetails(request):
        response = HttpResponse(status=204)
        return trigger_client_event(response, "refused", {"refusal": str(refusal)})
    context = {"title": "Not now", "refusal": str(refusal)}
    return dialog(request, seat, "table/dialogs/refused.html", context, 403)


def done(
    request: HttpRequest, seat: Seat, command: str, made: Creation | None = None
) -> HttpResponse:
    if HtmxDetails(request):
        draft = _draft_key(seat, command, request.GET.get("about", ""))
        saved = {"command": command, "draft": draft, "made": to_builtins(made)}
        return trigger_client_event(HttpResponse(status=204), "saved", saved)
    back = request.GET.get("next", "")
    if url_has_allowed_host_and_scheme(back, allowed_hosts=None) and back.startswith("/"):
        return redirect(back)
    return redirect("table", seat.campaign_id)


def dialog(
    request: HttpRequest,
    seat: Seat,
    template: str,
    context: Mapping[str, object],
    status: int = 200,
) -> HttpResponse:
    layout = "table/dialogs/dialog.html" if HtmxDetails(request) else "table/dialogs/page.html"
    return render(request, template, {**context, "layout": layout, "seat": seat}, status=status)
