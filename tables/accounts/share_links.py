"""A link made ready to hand to someone: its whole address, its QR code, and who can open it."""

from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from typing import Literal, Self
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from markupsafe import Markup

from tables.reach.switch import SWITCH

LOOPBACK = ("localhost", "127.0.0.1", "::1")
HOME_NETWORK_NAMES = (".local", ".lan", ".internal", ".home.arpa")


@dataclass(frozen=True)
class SharedLink:
    url: str

    @classmethod
    def to(cls, request: HttpRequest, path: str) -> Self:
        origin = settings.PUBLIC_ORIGIN or SWITCH.shared_origin
        link = cls(request.build_absolute_uri(origin + path))
        if link.reach == "computer" and settings.NETWORK_ORIGIN:
            return cls(settings.NETWORK_ORIGIN + path)
        return link

    @property
    def qr_code(self) -> Markup:
        return _qr_code(self.url)

    @property
    def reach(self) -> Literal["computer", "network", "anyone"]:
        host = urlsplit(self.url).hostname or ""
        if host in LOOPBACK:
            return "computer"
        try:
            private = not ip_address(host).is_global
        except ValueError:
            private = "." not in host or host.endswith(HOME_NETWORK_NAMES)
        return "network" if private else "anyone"


@lru_cache(maxsize=64)  # An open settings page asks for its own every few seconds.
def _qr_code(url: str) -> Markup:
    svg = segno.make_qr(url).svg_inline(omitsize=True, light="#fff")
    return Markup(svg)  # noqa: S704 - only the squares, drawn by segno
