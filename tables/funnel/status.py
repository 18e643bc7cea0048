"""What Tailscale says of itself, in JSON."""

import re
from typing import TypeVar

import msgspec

from tables.funnel.command import CommandFailed, output_of

T = TypeVar("T")

HOST_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+")


class Node(msgspec.Struct):
    dns_name: str = msgspec.field(default="", name="DNSName")


class Status(msgspec.Struct):
    state: str = msgspec.field(name="BackendState")
    sign_in_url: str = msgspec.field(default="", name="AuthURL")
    node: Node | None = msgspec.field(default=None, name="Self")

    @property
    def host(self) -> str:
        """This computer's name on the internet, if it is connected and has one."""
        name = self.node.dns_name.removesuffix(".").lower() if self.node else ""
        return name if self.state == "Running" and HOST_NAME.fullmatch(name) else ""


class Served(msgspec.Struct):
    """Whatever runs in the foreground has a configuration of its own, inside the lasting one."""

    tcp: dict[int, object] = msgspec.field(default_factory=dict, name="TCP")
    foreground: dict[str, "Served"] = msgspec.field(default_factory=dict, name="Foreground")

    @property
    def ports(self) -> set[int]:
        return set(self.tcp).union(*(each.ports for each in self.foreground.values()))


async def read_status(program: str) -> Status:
    return _decoded(await output_of(program, "status", "--json", "--peers=false"), Status)


async def ports_in_use(program: str) -> set[int]:
    printed = await output_of(program, "serve", "status", "--json")
    return set() if printed.strip() == b"null" else _decoded(printed, Served).ports


def _decoded(printed: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(printed, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise CommandFailed(printed.decode(errors="replace")) from error
