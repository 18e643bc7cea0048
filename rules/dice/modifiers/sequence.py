"""Putting the modifiers of one pool in order, and refusing those that make no sense."""

from collections.abc import Sequence
from itertools import combinations

from rules.dice.errors import DiceError, quoted
from rules.dice.modifiers.disagreements import check_agreed
from rules.dice.modifiers.kinds import CHOOSING, SCORING, THROWING, Family, Modifier, Target


def arrange(written: Sequence[Modifier], faces: range, count: int | None) -> list[Modifier]:
    """The modifiers in the order that they apply. `count` is None while it is yet to be rolled."""
    check_agreed(written, faces, count)
    modifiers = _merged(sorted(written, key=lambda modifier: modifier.family in SCORING))
    for earlier, later in combinations(modifiers, 2):
        _check_pair(earlier, later)
    families = {modifier.family for modifier in modifiers}
    if Family.FAILURE in families and Family.SUCCESS not in families:
        raise DiceError("Failures come off successes, so give a target too, as in 5d10>=8f1.")
    for modifier in modifiers:
        if modifier.family in THROWING:
            _check_faces(modifier, faces)
        elif modifier.family in CHOOSING:
            _check_choice(modifier, None if Family.EXPLODE in families else count)
    return modifiers


def _merged(modifiers: list[Modifier]) -> list[Modifier]:
    """Read ro1ro2 as one reroll of ones and twos, so that no die is rerolled twice."""
    merged: list[Modifier] = []
    for modifier in modifiers:
        if merged and merged[-1].kind is modifier.kind and modifier.family in THROWING:
            first = merged.pop()
            target = Target(first.target.tests + modifier.target.tests)
            merged.append(Modifier(first.kind, target, first.typed + modifier.typed, first.name))
        else:
            merged.append(modifier)
    return merged


def _check_pair(earlier: Modifier, later: Modifier) -> None:
    if earlier.family is later.family and later.family in (Family.EXPLODE, *SCORING):
        raise DiceError(f"Use {quoted(earlier.typed)} or {quoted(later.typed)}, not both.")
    if {earlier.family, later.family} == set(SCORING) and earlier.target.overlaps(later.target):
        raise DiceError(
            f"A die could fit both {quoted(earlier.typed)} and {quoted(later.typed)}. "
            "Give successes and failures different faces."
        )


def _check_faces(modifier: Modifier, faces: range) -> None:
    ends = modifier.target.edges | {faces[0], faces[-1]}
    hits = [modifier.target.fits(face) for face in ends if face in faces]
    if all(hits) and modifier.kind.repeats:
        raise DiceError(f"{quoted(modifier.typed)} fits every face, so it would never stop.")
    if not any(hits):
        raise DiceError(f"{quoted(modifier.typed)} fits no face of that die.")


def _check_choice(modifier: Modifier, count: int | None) -> None:
    number = modifier.target.number
    keeps_none = modifier.family is Family.KEEP and number == 0
    drops_all = modifier.family is Family.DROP and count is not None and number >= count
    if keeps_none or drops_all:
        raise DiceError(f"{quoted(modifier.typed)} would leave no dice to count.")
