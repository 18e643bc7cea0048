"""Which network this computer is on. Nothing here sends a packet."""

import re
import secrets
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
NOWHERE = ("192.0.2.1", 9)  # Reserved for examples, so only the default route leads there.
HARDWARE_ADDRESS = r"(?:[0-9a-f]{1,2}[:-]){5}[0-9a-f]{1,2}"
THIS_RUN = secrets.token_hex(8)


class Network(NamedTuple):
    address: str  # this computer's
    identity: str


def network_address() -> str:
    """The address that this computer uses on its network, or localhost if it is on none."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
        try:
            unused.connect(NOWHERE)  # This sends nothing. It only makes the system pick a route.
        except OSError:
            return "localhost"
        return str(unused.getsockname()[0])


def current_network() -> Network | None:
    """A home and a café both hand out 192.168.1.x, so a network is known by its router too.

    One whose router is unknown is recognised only until Parley stops.
    """
    address = network_address()
    if address == "localhost":
        return None
    subnet = address.rpartition(".")[0]
    return Network(address, f"{subnet} {router(sys.platform) or THIS_RUN}")


def router(platform: str) -> str:
    """The default gateway's address and hardware address, from the system's own tables."""
    with suppress(OSError, subprocess.SubprocessError):
        gateway = _gateway(platform)
        neighbours = _read("/proc/net/arp") if platform == "linux" else _arp(platform)
        entry = rf"(?<![\d.]){re.escape(gateway)}(?![\d.]).*?\s({HARDWARE_ADDRESS})\b"
        hardware = _first(entry, neighbours)
        if gateway and hardware.strip("0:-"):
            return f"{gateway} {hardware}"
    return ""


def _gateway(platform: str) -> str:
    if platform == "linux":
        digits = _first(r"^\S+\s+0{8}\s+([0-9A-F]{8})\s", _read("/proc/net/route"))
        return digits and str(IPv4Address(int(digits, 16).to_bytes(4, sys.byteorder)))
    if platform == "win32":
        return _first(r"^\s*0\.0\.0\.0\s+0\.0\.0\.0\s+([\d.]+)", _run("route", "print", "-4"))
    return _first(r"gateway: ([\d.]+)", _run("/sbin/route", "-n", "get", "default"))


def _arp(platform: str) -> str:
    return _run("arp", "-a") if platform == "win32" else _run("/usr/sbin/arp", "-an")


def _first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.MULTILINE)
    return found[1] if found else ""


def _read(path: str) -> str:
    return Path(path).read_text("latin-1")


def _run(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, check=True, timeout=5)  # noqa: S603 - fixed
    return done.stdout.decode("latin-1")
