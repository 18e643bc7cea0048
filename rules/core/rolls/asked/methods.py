"""How a game rolls: its dice, what they are held against, and the names of the results."""

import re
from typing import Annotated, Literal

from rules.dice.ratings import at_name
from rules.engine.annotations import Name, SmallNumber, bounded
from rules.engine.entries import Tone
from rules.engine.parts import Frozen

RATING = "rating"  # `@rating` in a formula
MOST_BANDS = 8
LARGEST = 999  # of a target, or of where a band starts


class Band(Frozen):
    """A named result, which runs up to where the next one starts."""

    name: Name
    # A total or, if the roll is held against something, by how much it is beaten: 0 just meets it.
    start: SmallNumber = 0  # The worst band has no start, and takes all that is below the next.
    tone: Tone = ""  # for the roller. With none, it is a mixed result.
    ticks: SmallNumber = 0  # what it feeds a clock or a track


PASS_OR_FAIL = (Band("Failure", tone="failure"), Band("Success", 0, "success", 1))
CONTEST = (Band("Loses", tone="failure"), Band("Ties", 0), Band("Wins", 1, "success", 1))


class RollMethod(Frozen):
    formula: Name  # such as `2d6+@rating`, `(@rating)d6kh1` or `(@rating)d10>=8`
    against: Literal["nothing", "target", "rating"] = "target"
    at_most: bool = False  # whether the roll must be at or under that, and not at or over
    bands: Annotated[tuple[Band, ...], bounded(items=MOST_BANDS)] = PASS_OR_FAIL  # the worst first
    target: SmallNumber | None = None  # the usual one, for when the GM gives none

    def formula_for(self, rating: str) -> str:
        """As a free roll, from a sheet that has this rating."""
        return re.sub(f"@{RATING}", lambda _: at_name(rating), self.formula, flags=re.IGNORECASE)

    def band_for(self, total: int, rating: int) -> Band | None:
        """The result of a roll that nobody asked for. It has none if it needs a target."""
        needed = {"nothing": 0, "target": self.target, "rating": rating}[self.against]
        if needed is None:
            return None
        return band_of(self.bands, needed - total if self.at_most else total - needed)

    def words(self) -> str:
        usual = "" if self.target is None else f" (usually {self.target})"
        held = {"nothing": "", "target": f"a target{usual}", "rating": "the rating"}[self.against]
        against = f", at or {'under' if self.at_most else 'over'} {held}" if held else ""
        start = " (by {})" if held else " (from {})"
        results = (
            band.name + (start.format(band.start) if place and band.start else "")
            for place, band in enumerate(self.bands)
        )
        return f"{self.formula}{against}: {', '.join(results)}"


def band_of(bands: tuple[Band, ...], margin: int) -> Band:
    return next((band for band in reversed(bands) if margin >= band.start), bands[0])
