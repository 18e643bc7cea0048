"""Who is online at one table, whichever process their socket is in."""

import secrets
from collections.abc import Callable
from time import monotonic

from rules.engine.seats import Presence
from tables.live.processes.bulletins import Bulletin, Online

PROCESS = secrets.token_hex(8)
BELIEVED_FOR = 25  # seconds: a process that is killed says no goodbye


class Attendance:
    def __init__(self, campaign: str, announce: Callable[[Bulletin], None]) -> None:
        self._campaign = campaign
        self._announce = announce
        self._here: frozenset[str] = frozenset()
        self._elsewhere: dict[str, tuple[tuple[str, ...], float]] = {}

    @property
    def is_spread(self) -> bool:
        """Whether another process has a socket at this table."""
        return bool(self._elsewhere)

    def presence(self, here: frozenset[str]) -> Presence:
        if here != self._here:
            self._here = here
            self.announce()
        now = monotonic()
        self._elsewhere = {p: heard for p, heard in self._elsewhere.items() if heard[1] > now}
        return Presence(online=here.union(*(seats for seats, _ in self._elsewhere.values())))

    def announce(self) -> None:
        self._announce(Online(self._campaign, PROCESS, tuple(self._here)))

    def hear(self, online: Online) -> None:
        if online.seats:
            self._elsewhere[online.process] = (online.seats, monotonic() + BELIEVED_FOR)
        else:
            self._elsewhere.pop(online.process, None)
