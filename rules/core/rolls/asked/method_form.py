"""The fields in which a GM writes a way to roll."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from rules.core.rolls.asked.methods import LARGEST, MOST_BANDS, RATING, Band, RollMethod
from rules.core.rolls.free_rolls import refusing_bad_dice
from rules.dice.fixed_rolls import fixed_roll
from rules.dice.odds.distributions import ways_to_roll
from rules.engine.entries import Tone
from rules.engine.forms.fields import (
    NAME_LIMIT,
    PROSE_LIMIT,
    Field,
    OptionalNumber,
    Pick,
    Text,
    labelled,
    plain_signs,
)
from rules.engine.refusal import Refusal
from rules.engine.text.wording import counted, folded, quoted

SAMPLE_RATING = 4  # a formula is tried with it
TONES: dict[str, Tone] = {"failure": "failure", "mixed": "", "success": "success"}
AGAINST = {
    "nothing": "Nothing: the total decides",
    "target": "A target, or over",
    "target-at-most": "A target, or under",
    "rating": "The rating, or over",
    "rating-at-most": "The rating, or under",
}
_BAND = re.compile(
    r"(?:from (?P<start>[+-]?[0-9]{1,3}),? ?)?(?P<tone>failure|mixed|success)"
    r"(?:,? ?(?P<ticks>[+-]?[0-9]{1,2}) ticks?)?\.?"
)


class DiceText(Text):
    """A formula in dice notation."""


class Bands(Text):
    """One to a line: `Close call: from 7, mixed, 1 tick`."""

    def parse(self, text: str) -> tuple[Band, ...]:
        lines = [line for line in text.splitlines() if line.strip()]
        if not 1 < len(lines) <= MOST_BANDS:
            raise self.refuse(f"give from 2 to {MOST_BANDS}, one to a line.")
        bands = tuple(self._band(line, is_worst=not place) for place, line in enumerate(lines))
        if len({folded(band.name) for band in bands}) < len(bands):
            raise self.refuse("give each a name of its own.")
        for worse, better in pairwise(bands[1:]):
            if better.start <= worse.start:
                raise self.refuse(f"{quoted(better.name)} must start above {quoted(worse.name)}.")
        return bands

    def _band(self, line: str, *, is_worst: bool) -> Band:
        name, _, rest = (part.strip() for part in line.rpartition(":"))
        match = _BAND.fullmatch(" ".join(plain_signs(rest).lower().split()))
        if not match or not 0 < len(name) <= NAME_LIMIT:
            raise self.refuse(f"write {quoted(line)} like “Close call: from 7, mixed, 1 tick”.")
        if is_worst and match["start"]:
            raise self.refuse("the first is the worst, and has no “from”.")
        if not is_worst and not match["start"]:
            raise self.refuse(f"say where {quoted(name)} starts, as in “from 7”.")
        return Band(name, int(match["start"] or 0), TONES[match["tone"]], int(match["ticks"] or 0))


def _line(band: Band, *, is_worst: bool) -> str:
    start = "" if is_worst else f"from {band.start}, "
    ticks = f", {counted(band.ticks, 'tick')}" if band.ticks else ""
    return f"{band.name}: {start}{band.tone or 'mixed'}{ticks}"


def method_fields(method: RollMethod) -> tuple[Field, ...]:
    """A command gets their values as one dict, `method`, to hand to `method_from`."""
    against = method.against + ("-at-most" if method.at_most else "")
    bands = "\n".join(_line(band, is_worst=not place) for place, band in enumerate(method.bands))
    return (
        DiceText(
            "method.formula",
            "Dice",
            method.formula,
            hint="Such as 2d6+@rating, (@rating)d6kh1 or (@rating)d10>=8.",
        ),
        Pick("method.against", "Held against", labelled(AGAINST), against),
        OptionalNumber(
            "method.target",
            "Usual target",
            "" if method.target is None else str(method.target),
            low=-LARGEST,
            high=LARGEST,
            when="method.against=target|target-at-most",
        ),
        Bands(
            "method.bands",
            "Results",
            bands,
            PROSE_LIMIT,
            long=True,
            hint="One to a line, the worst first, as in “Close call: from 7, mixed, 1 tick”. "
            "Against a target or the rating, “from 0” just meets it and “from 5” beats it by 5.",
        ),
    )


def method_from(values: Mapping[str, Any]) -> RollMethod:
    """Raises a `Refusal` that says why, if it could not be rolled."""
    against, _, at_most = values["against"].partition("-")
    target = values["target"] if against == "target" else None
    method = RollMethod(values["formula"], against, bool(at_most), values["bands"], target)
    with refusing_bad_dice("method.formula"):
        ways_to_roll(fixed_roll(method.formula, {RATING: SAMPLE_RATING}))
    if against != "rating" and "@" not in plain_signs(method.formula):
        advice = "Put @rating in the dice, or hold them against the rating."
        raise Refusal(f"The rating would count for nothing. {advice}", "method.formula")
    return method


def check_method(method: RollMethod) -> None:
    """Refuses one from a file, if its form would."""
    fields = method_fields(method)
    method_from({field.name.partition(".")[2]: field.clean(field.default) for field in fields})
