"""Five common ways to roll, each with a sheet to start from."""

from rules import api


class Preset(api.Frozen):
    detail: str
    method: api.RollMethod
    lines: tuple[api.DefinedLine, ...]


def _lines(
    group: str, names: str, low: int, high: int, start: int, counter: str
) -> tuple[api.DefinedLine, ...]:
    """No two presets share a rating, so a value is never carried to another scale."""
    return (
        *(api.DefinedLine(name, group, "rating", start, low, high) for name in names.split()),
        api.DefinedLine(counter, "Condition", "counter", high=6),
        *(api.DefinedLine(name, "Story", "text", high=0) for name in ("Belongings", "Notes")),
    )


def _three_bands(priced: int, clean: int) -> tuple[api.Band, ...]:
    return (
        api.Band("Setback", tone="failure"),
        api.Band("Success at a price", priced, ticks=1),
        api.Band("Clean success", clean, "success", 2),
    )


COUNTED = (
    api.Band("Failure", tone="failure"),
    api.Band("Success", 1, "success", 1),
    api.Band("Great success", 3, "success", 2),
)
PRESETS = {
    "A d20 against a difficulty": Preset(
        "add the rating, and reach the GM's number",
        api.RollMethod("1d20+@rating", target=12),
        _lines("Abilities", "Might Agility Learning Insight Presence", -5, 15, 0, "Wounds"),
    ),
    "2d6 in three bands": Preset(
        "add the rating: 7 succeeds at a price, 10 cleanly",
        api.RollMethod("2d6+@rating", "nothing", bands=_three_bands(7, 10)),
        _lines("Approaches", "Nerve Wits Charm Force Guile", -2, 4, 0, "Harm"),
    ),
    "The highest of a pool": Preset(
        "a d6 for each point: 4 succeeds at a price, 6 cleanly",
        api.RollMethod("(@rating)d6kh1", "nothing", bands=_three_bands(4, 6)),
        _lines("Actions", "Sneak Persuade Search Struggle Mend", 1, 6, 2, "Strain"),
    ),
    "Counted successes": Preset(
        "a d10 for each point: each 8 or more counts",
        api.RollMethod("(@rating)d10>=8", "nothing", bands=COUNTED),
        _lines("Traits", "Body Mind Heart Senses Standing", 1, 12, 3, "Fatigue"),
    ),
    "A percentile at or under": Preset(
        "a d100 against the rating",
        api.RollMethod("1d100", "rating", at_most=True),
        _lines("Skills", "Notice Research Convince Stealth Athletics", 0, 100, 40, "Shock"),
    ),
}
