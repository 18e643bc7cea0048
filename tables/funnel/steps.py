"""The steps towards an open tunnel, and telling the present one from Tailscale's output."""

import re
import sys
from dataclasses import dataclass
from typing import Literal

Name = Literal[
    "looking",
    "install",
    "start",
    "connect",
    "sign_in",
    "approve",
    "permit",
    "enable",
    "busy",
    "failed",
    "checking",
    "unanswered",
    "open",
]

MOST_QUOTED = 600  # characters
# Only these become links. A computer can be set to use another control server, with any words.
OWN_URL = re.compile(r"(?<!\S)https://(?:(?:login|console)\.)?tailscale\.com/[\w/?=&%.~-]*[\w/]")
SIGNS: tuple[tuple[str, Name], ...] = (
    ("access denied", "permit"),
    ("failed to connect to local tailscale", "start"),
    ("to approve your machine", "approve"),
    ("to authenticate", "sign_in"),
    ("is not enabled", "enable"),
    ("funnel not available", "enable"),
    ("tailscale.com/f/", "enable"),
)
# Each stage of the four that the page lists, and the steps that belong to it.
STAGES: tuple[tuple[Name, ...], ...] = (
    ("install", "start"),
    ("connect", "permit", "sign_in", "approve"),
    ("enable", "busy"),
    ("checking", "unanswered"),
)


@dataclass(frozen=True)
class Step:
    name: Name
    link: str = ""  # a page of Tailscale's at which to take the step
    detail: str = ""  # what Tailscale printed, or what the check met
    origin: str = ""  # the tunnel's, once there is one

    on_linux = sys.platform == "linux"  # where Tailscale has no window of its own

    @property
    def stage(self) -> int:
        """From 1, or 0 if it is in none."""
        return next((n for n, names in enumerate(STAGES, 1) if self.name in names), 0)

    @property
    def is_for_the_admin(self) -> bool:
        return 0 < self.stage < len(STAGES)


def own_link(printed: str) -> str:
    """The last one, since a command that waits prints each step after the one before."""
    links: list[str] = OWN_URL.findall(printed)
    return links[-1] if links else ""


def step_after(printed: str) -> Step:
    """What a command that has not done its job is asking for."""
    detail = printed.strip()[-MOST_QUOTED:]
    for sign, name in SIGNS:
        if sign in printed.lower():
            return Step(name, own_link(printed), detail)
    return Step("failed", detail=detail)
