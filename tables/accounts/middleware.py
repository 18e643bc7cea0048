import logging
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from tables.accounts.rate_limits import ARRIVALS, RENEWALS
from tables.accounts.sessions import close_replaced_sockets
from tables.campaigns.access import SignInRequired
from tables.storage.faults import cause_of

logger = logging.getLogger(__name__)

WAYS_IN = ("join", "link", "open-app", "password", "recover", "sign-in", "sign-up")


class LastingSessionMiddleware(SessionMiddleware):
    """Keeps people signed in, and serves their pages even while the database takes no writes."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_new = request.session.session_key != request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        if request.session.accessed:
            self._renew(request)
            if not is_new:
                close_replaced_sockets(request)
            if "Cache-Control" not in response:
                patch_cache_control(response, private=True, no_store=True)
        try:
            return super().process_response(request, response)
        except OperationalError as error:
            if is_new:
                raise  # They were signing in, and that did not happen.
            logger.warning("A session could not be saved. %s", cause_of(error))
            return response

    def _renew(self, request: HttpRequest) -> None:
        """Django renews a session only when it changes. Changing it daily spares other writes."""
        session, today = request.session, timezone.now().date().isoformat()
        is_due = SESSION_KEY in session and session.get("visited") != today
        if is_due and RENEWALS.spend((session.session_key, today)):
            session["visited"] = today


class SignInMiddleware(MiddlewareMixin):
    """Sends strangers to the sign-in page, and paces their attempts."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        """Each of these forms lets a stranger store a row, or makes the server hash a password."""
        match = request.resolver_match
        is_arrival = request.method == "POST" and match and match.view_name in WAYS_IN
        if is_arrival and not ARRIVALS.spend(request.META.get("REMOTE_ADDR")):
            context = {
                "heading": "Too many attempts",
                "advice": "Your network has tried to join or sign in too often. Wait a minute.",
            }
            return render(request, "refusal.html", context, status=HTTPStatus.TOO_MANY_REQUESTS)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, SignInRequired):
            return None
        if HtmxDetails(request):
            return HttpResponseClientRedirect(reverse("sign-in"))
        return redirect_to_login(request.get_full_path() if request.method == "GET" else "")
