"""Several rolls in braces, whose totals are kept, dropped or counted: {1d8!!,1d6!!}kh1."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from msgspec import structs

from rules.dice.arithmetic import Term, combine
from rules.dice.errors import DiceError, quoted
from rules.dice.modifiers.kinds import CHOOSING, KINDS, SCORING, Family, Modifier
from rules.dice.modifiers.sequence import arrange
from rules.dice.results import RolledDie


def bundled(members: Sequence[Term], written: Sequence[Modifier]) -> Term:
    _check(members, written)
    modifiers = arrange(written, range(0), len(members))
    names = ", ".join(member.operand for member in members)
    reading = ", ".join((f"{{{names}}}", *map(str, modifiers)))
    whole = reduce(lambda left, right: combine(left, "+", right), members)
    term = replace(whole, reading=reading, has_clauses=bool(modifiers))
    if scoring := [modifier for modifier in modifiers if modifier.family in SCORING]:
        term = replace(term, adds_faces=False, counts_successes=True)
    if whole.value is None:
        return term
    kept = {place: member.value or Fraction() for place, member in enumerate(members)}
    for modifier in modifiers:
        if modifier.family in CHOOSING:
            kept = _chosen(kept, modifier)
    value = sum(_score(total, scoring) if scoring else total for total in kept.values())
    dice = (die if i in kept else _dropped(die) for i, m in enumerate(members) for die in m.dice)
    return replace(term, value=Fraction(value), dice=tuple(dice))


def _check(members: Sequence[Term], modifiers: Sequence[Modifier]) -> None:
    for modifier in modifiers:
        if modifier.family not in (*CHOOSING, *SCORING):
            raise DiceError(f"Put {quoted(modifier.typed)} after the dice, inside the braces.")
        if len(members) == 1:
            raise DiceError(
                f"With one roll in the braces, {quoted(modifier.typed)} applies to each die in "
                "Roll20, and to the total in Foundry. Put commas between the rolls."
            )


def _chosen(totals: dict[int, Fraction], modifier: Modifier) -> dict[int, Fraction]:
    highest = modifier.kind in (KINDS["kh"], KINDS["dh"])
    ranked = sorted(totals.items(), key=lambda item: item[1], reverse=highest)
    number = modifier.target.number
    return dict(ranked[:number] if modifier.family is Family.KEEP else ranked[number:])


def _score(total: Fraction, scoring: Sequence[Modifier]) -> int:
    return sum(1 if m.family is Family.SUCCESS else -1 for m in scoring if m.target.fits(total))


def _dropped(die: RolledDie) -> RolledDie:
    return structs.replace(die, note="dropped")
