"""Who is really asking, when a proxy stands in between."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings

from tables.reach.listeners import Listener, listener_in


def is_proxy(address: str) -> bool:
    with suppress(ValueError):
        return any(ip_address(address) in network for network in settings.PROXIES)
    return False


def subscriber(address: str) -> str:
    """One home or phone has a whole /64 of IPv6 addresses to choose from."""
    with suppress(ValueError):
        if ":" in address and "." not in address and not ip_address(address).is_loopback:
            return str(ip_network(f"{address}/64", strict=False).network_address)
    return address


def header(scope: Any, name: bytes) -> str:
    return b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")


class Forwarded(BaseMiddleware):
    """Believes X-Forwarded-For and X-Forwarded-Proto, from the proxy or the tunnel alone."""

    inner: Any

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        address, port = scope.get("client") or ("", 0)
        # Daphne takes a root path from a header, which anyone can send.
        scope = scope | {"root_path": ""}
        tunnelled = listener_in(scope) is Listener.TUNNEL
        believed = tunnelled or is_proxy(address)
        if scope["type"] == "http" and (tunnelled or settings.PUBLIC_ORIGIN.startswith("https:")):
            in_clear = believed and header(scope, b"x-forwarded-proto") == "http"
            scope["scheme"] = "http" if in_clear else "https"
        # Each proxy appends whom it heard from. Whatever comes before that, the client wrote.
        hops = header(scope, b"x-forwarded-for").split(",")
        with suppress(ValueError):
            while hops and believed:
                address = str(ip_address(hops.pop().strip()))
                believed = is_proxy(address)
        return await self.inner(scope | {"client": (subscriber(address), port)}, receive, send)
