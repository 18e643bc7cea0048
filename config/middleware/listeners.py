"""What Django's settings fix for a whole site, decided for each request by where it arrived."""

from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.http.request import split_domain_port, validate_host
from django.utils.deprecation import MiddlewareMixin

from tables.reach.listeners import Listener, listener_of
from tables.reach.switch import SWITCH


def own_origin(listener: Listener, host: str) -> str:
    """Empty for a name that is not this listener's, as after DNS rebinding."""
    if listener is Listener.MAIN:
        domain, _ = split_domain_port(host)
        return f"http://{host}" if validate_host(domain, settings.DIRECT_HOSTS) else ""
    origin = SWITCH.origin_of(listener)
    return origin if origin.partition("://")[2] == host else ""


class PerListener(MiddlewareMixin):
    """CSRF needs nothing more: Django compares a form's origin with the scheme and the host."""

    def __init__(self, get_response: Any) -> None:
        if not settings.REACH_IS_A_CHOICE:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        listener = listener_of(request)
        origin = own_origin(listener, request.get_host())
        if not origin:
            raise DisallowedHost(f"The {listener} listener does not have that name.")
        if listener is Listener.TUNNEL and not request.is_secure():
            return HttpResponsePermanentRedirect(origin + request.get_full_path())
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.is_secure():
            response["Strict-Transport-Security"] = f"max-age={settings.HSTS_SECONDS}"
            for cookie in response.cookies.values():
                cookie["secure"] = True
        elif listener_of(request) is Listener.NETWORK:
            del response["Cross-Origin-Opener-Policy"]  # Over plain HTTP, browsers complain of it.
        return response
