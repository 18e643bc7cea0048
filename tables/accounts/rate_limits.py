"""How often one seat or one address may do something. Each process keeps its own count."""

from collections.abc import Hashable
from time import monotonic

from django.conf import settings

SWEEP_AT = 10_000


class RateLimit:
    """A steady rate, of which a few seconds' worth can be saved up and spent at once."""

    def __init__(self, per_second: float, saved_for: float) -> None:
        self.at_once = per_second * saved_for
        self._interval = 1 / per_second
        self._saved_for = saved_for
        self._paid_off: dict[Hashable, float] = {}
        self._sweep_at = SWEEP_AT

    def spend(self, who: Hashable, cost: float = 1) -> bool:
        """False, at no cost, if they have too little left."""
        now = monotonic()
        paid_off = max(self._paid_off.get(who, now), now) + cost * self._interval
        if paid_off > now + self._saved_for:
            return False
        self._paid_off[who] = paid_off
        if len(self._paid_off) > self._sweep_at:
            self._paid_off = {key: at for key, at in self._paid_off.copy().items() if at > now}
            self._sweep_at = max(SWEEP_AT, 2 * len(self._paid_off))
        return True

    def refund(self, who: Hashable) -> None:
        self.spend(who, cost=-1)


COMMANDS = RateLimit(settings.COMMANDS_PER_SECOND, saved_for=10)  # by seat
# By address, since anyone with an invitation can take many seats.
COMMANDS_BY_ADDRESS = RateLimit(10 * settings.COMMANDS_PER_SECOND, saved_for=10)
TYPING = RateLimit(1, saved_for=5)  # by seat. Each signal goes to every page in the scene.
REQUESTS = RateLimit(settings.REQUESTS_PER_SECOND, saved_for=10)  # by address
ARRIVALS = RateLimit(settings.ARRIVALS_PER_MINUTE / 60, saved_for=120)  # by address
WRONG_PHRASES = RateLimit(1 / 60, saved_for=600)  # by address
# By session. If the database is locked, each try holds a page up.
RENEWALS = RateLimit(1 / 600, saved_for=600)
TEST_NOTICES = RateLimit(1 / 20, saved_for=100)  # by seat

TOO_FAST = "That is too much at once, so it did not happen. Wait a few seconds and try again."
