"""Rolls for which another dice tool would give another number. Each is refused, with advice."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from rules.dice.errors import DiceError, quoted
from rules.dice.modifiers.kinds import CHOOSING, SCORING, THROWING, Family, Modifier

_TAKES_A_LIMIT_IN_FOUNDRY = ("x", "xo", "rr")
_LARGEST_BURNING_WHEEL_POOL = 10


def check_agreed(written: Sequence[Modifier], faces: range, count: int | None) -> None:
    """The modifiers are in the order in which they were typed."""
    for earlier, later in pairwise(written):
        _check_limit(earlier, later)
    for earlier, later in combinations(written, 2):
        _check_order(earlier, later)
        _check_choices(earlier, later)
        _check_clamp(earlier, later)
    kept = [modifier.target.number for modifier in written if modifier.family is Family.KEEP]
    for modifier in written:
        if modifier.name == "cs" and len(faces) == 20 and 1 in (count, *kept):
            raise DiceError(
                f"{quoted(modifier.typed)} only marks a critical hit in Roll20, and counts a "
                "success in Foundry. Leave it out, or write a target such as 1d20>=15."
            )


def check_lone_letter(letter: str, faces: range) -> None:
    if letter == "W" and len(faces) <= _LARGEST_BURNING_WHEEL_POOL:
        size = len(faces)
        raise DiceError(
            f"{quoted(f'W{size}')} can be read in two ways. Write 1W{size} for one die, "
            f"or {size}d6>=2 for Burning Wheel's white dice."
        )


def _check_limit(earlier: Modifier, later: Modifier) -> None:
    is_numbered = earlier.typed.removeprefix(earlier.name).isdigit()
    if earlier.name in _TAKES_A_LIMIT_IN_FOUNDRY and is_numbered and not later.name:
        raise DiceError(
            f"In {quoted(earlier.typed + later.typed)}, Foundry takes the first number for a limit "
            f"on extra dice. To count successes, write {earlier.typed}cs{later.typed}."
        )


def _check_order(earlier: Modifier, later: Modifier) -> None:
    chooses_early = earlier.family in CHOOSING and later.family in THROWING
    # Foundry counts at once, and adds the face of any die that it rolls afterwards.
    counts_early = earlier.name in ("cs", "df") and later.family in (*THROWING, Family.CLAMP)
    deducts_early = earlier.name == "df" and later.family is Family.SUCCESS
    if chooses_early or counts_early or deducts_early:
        raise DiceError(
            f"Dice tools disagree on whether {quoted(earlier.typed)} or {quoted(later.typed)} "
            f"comes first. Write {later.typed}{earlier.typed}, which all read alike."
        )


def _check_choices(earlier: Modifier, later: Modifier) -> None:
    keeps_twice = earlier.family is later.family is Family.KEEP
    drops_one_end_twice = earlier.family is Family.DROP and earlier.kind is later.kind
    # Among equal dice, Avrae can pick the same one as the highest and as the lowest.
    if keeps_twice or drops_one_end_twice or {earlier.name, later.name} == {"ph", "pl"}:
        raise DiceError(
            f"Avrae applies {quoted(earlier.typed)} and {quoted(later.typed)} together, and other "
            "tools in turn. Say once at each end how many to drop, as in 5d6dl1dh2."
        )


def _check_clamp(earlier: Modifier, later: Modifier) -> None:
    looks_again = later.family in (*THROWING, *SCORING) or later.kind is earlier.kind
    if earlier.name in ("min", "max") and looks_again:
        changed = earlier.typed.replace(earlier.name, earlier.name[:2])
        raise DiceError(
            f"In Foundry, {quoted(later.typed)} sees a die as it fell, before "
            f"{quoted(earlier.typed)}. Write {changed} for it to see the changed die."
        )
