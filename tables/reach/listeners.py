"""Where a request arrived. The server says so, and no header can."""

from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from tables.reach.network import LOOPBACK_HOSTS

LISTENER = "parley.listener"  # a key of the ASGI scope
FORWARDING_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "tailscale-")


class Listener(StrEnum):
    MAIN = "main"
    NETWORK = "network"
    TUNNEL = "tunnel"


def listener_in(scope: Mapping[str, Any]) -> Listener:
    return Listener(scope.get(LISTENER, Listener.MAIN))


def listener_of(request: HttpRequest) -> Listener:
    return listener_in(getattr(request, "scope", {}))


def is_from_this_computer(request: HttpRequest) -> bool:
    """Only ever a second condition: any user or program on this computer passes it."""
    domain, _ = split_domain_port(request.headers.get("Host", ""))
    return (
        listener_of(request) is Listener.MAIN
        and not settings.PUBLIC_ORIGIN
        and _is_loopback(request.META.get("REMOTE_ADDR", ""))
        and domain in LOOPBACK_HOSTS
        and not any(name.lower().startswith(FORWARDING_HEADERS) for name in request.headers)
    )


def _is_loopback(address: str) -> bool:
    with suppress(ValueError):
        return ip_address(address).is_loopback
    return False
