"""The campaign's story clock, in seconds since the start of day 1."""

import re
from typing import Self

from rules.engine.forms.fields import Field, Number, Option, Pick, Text, plain_signs
from rules.engine.history.steps import Step
from rules.engine.parts import Part
from rules.engine.text.wording import counted
from rules.engine.world import Attached

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
UNITS = {"minute": MINUTE, "hour": HOUR, "day": DAY}
LAST_DAY = 999_999


class Clock(Attached, tag="clock"):
    shared_fields = ("seconds",)

    seconds: int = 8 * HOUR

    def reconciled(self, expected: Self, wanted: Self, *, overtaken: bool) -> Self:
        """It is never wound back past another scene's move."""
        return self if overtaken and self.seconds > wanted.seconds else wanted


def clock_before(step: Step[Part]) -> Clock:
    """For a step that moved it."""
    return next((part for part in step.before.values() if isinstance(part, Clock)), Clock(id=""))


def time_of_day(seconds: int) -> str:
    return f"{seconds % DAY // HOUR:02}:{seconds % HOUR // MINUTE:02}"


def _day(seconds: int) -> str:
    """There is no day 0: earlier days are counted back from the first."""
    days = seconds // DAY
    if days >= 0:
        return f"Day {days + 1}"
    return "The day before" if days == -1 else f"{-days} days before"


def moment(seconds: int) -> str:
    return f"{_day(seconds)}, {time_of_day(seconds)}"


def span(seconds: int) -> str:
    amounts = (seconds // DAY, seconds % DAY // HOUR, seconds % HOUR // MINUTE)
    parts = (counted(n, unit) for n, unit in zip(amounts, reversed(UNITS), strict=True) if n)
    return " ".join(parts) or "a moment"


class TimeOfDay(Text):
    def parse(self, text: str) -> int:
        match = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", plain_signs(text))
        if not match:
            raise self.refuse("give it on the 24-hour clock, as in 21:40.")
        return int(match[1]) * HOUR + int(match[2]) * MINUTE


def moment_fields(seconds: int, when: str = "") -> tuple[Field, ...]:
    return (
        Number("day", "Day", min(seconds // DAY + 1, LAST_DAY), 1, LAST_DAY, when=when),
        TimeOfDay("time", "Time", time_of_day(seconds), when=when),
    )


def at_moment(day: int, time: int) -> int:
    return (day - 1) * DAY + time


def span_fields(amount: int, unit: str) -> tuple[Field, ...]:
    units = tuple(Option(name, f"{name.capitalize()}s") for name in UNITS)
    return Number("amount", "How long", amount, 1, 999), Pick("unit", "In", units, unit)
