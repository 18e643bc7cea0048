"""Where a site is: the address that it listens on, and the one that people open."""

from typing import NamedTuple, Self
from urllib.parse import urlsplit

from tables.reach.network import LOOPBACK_HOSTS, network_address

EVERY_INTERFACE = ("0.0.0.0", "::")  # noqa: S104 - recognised here, never a default
DEFAULT_PORTS = {"http": 80, "https": 443}


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def direct_hosts(listening_on: str) -> list[str]:
    """The names that a browser may use when no proxy stands in between."""
    if listening_on in EVERY_INTERFACE:
        return ["*"]
    return [*LOOPBACK_HOSTS, in_url(listening_on)]


def local_origin(listening_on: str, port: int) -> str:
    host = network_address() if listening_on in EVERY_INTERFACE else listening_on
    return f"http://{in_url(host)}:{port}"


class PublicUrl(NamedTuple):
    origin: str
    host: str
    prefix: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read an address, spelling its origin as browsers do in their Origin header."""
        url = urlsplit(text.strip())
        if url.scheme not in DEFAULT_PORTS or not url.hostname or url.query or url.fragment:
            raise ValueError(f"{text!r} is not an address like https://example.org/rpg/")
        host = in_url(url.hostname.encode("idna").decode())
        port = "" if url.port in (None, DEFAULT_PORTS[url.scheme]) else f":{url.port}"
        return cls(f"{url.scheme}://{host}{port}", host, url.path.rstrip("/"))
