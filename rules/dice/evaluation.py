"""Working out a syntax tree, from left to right."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from lark import Token, Tree
from lark.exceptions import VisitError
from lark.visitors import Transformer, v_args

from rules.dice import arithmetic
from rules.dice.arithmetic import Term
from rules.dice.bundles import bundled
from rules.dice.errors import DiceError, quoted
from rules.dice.limits import MAX_DICE, MAX_SIDES, Allowance, Draw
from rules.dice.modifiers.disagreements import check_lone_letter
from rules.dice.modifiers.kinds import Family, Modifier
from rules.dice.modifiers.parser import read_modifier
from rules.dice.modifiers.sequence import arrange
from rules.dice.notation import Expression
from rules.dice.pool import FATE_FACES, Pool

_ONE = Term(Fraction(1), "1")
_ANY_FACES = range(1, MAX_SIDES + 1)
_NAMED_SIZES = {"%": Term(Fraction(100), "100"), "f": None}


@v_args(inline=True)
class Evaluation(Transformer[Token, Term]):
    """One method for each rule of the grammar. With no `draw`, it checks and throws nothing."""

    def __init__(self, expression: Expression, allowance: Allowance, draw: Draw | None) -> None:
        super().__init__(visit_tokens=False)
        self._expression = expression
        self._allowance = allowance
        self._draw = draw

    def result(self) -> Term:
        try:
            return self.transform(self._expression.tree)
        except VisitError as error:
            raise error.orig_exc from None

    def sum(self, result: Term, *rest: Token | Term) -> Term:
        signs = (each for each in rest if isinstance(each, Token))
        terms = (each for each in rest if isinstance(each, Term))
        for sign, term in zip(signs, terms, strict=True):
            result = arithmetic.combine(result, sign, term)
        return result

    def product(self, first: Term, *rest: Token | Term) -> Term:
        return self.sum(first, *rest)

    def signed(self, sign: Token, term: Term) -> Term:
        return arithmetic.negate(term) if sign == "-" else term

    def labelled(self, term: Term, label: Token) -> Term:
        return term.read_as(f"{term.operand} [{self._expression.spelling(label)[1:-1].strip()}]")

    def number(self, digits: Token) -> Term:
        return Term(Fraction(digits), str(digits))

    def rating(self, token: Token) -> Term:
        name, value = self._expression.ratings[token.start_pos]
        return Term(Fraction(value), f"{name} ({value})")

    def group(self, term: Term) -> Term:
        return term.read_as(f"({term.reading})")

    def call(self, name: Token, term: Term) -> Term:
        return arithmetic.call(name, term)

    def bundle(self, *parts: Term | Tree[Token]) -> Term:
        members = [each for each in parts if isinstance(each, Term)]
        written = [each for each in parts if isinstance(each, Tree)]
        return bundled(members, self._modifiers(written, _ANY_FACES))

    def dice(
        self, amount: Term | None, letter: Token, sides: Term | Token, *written: Tree[Token]
    ) -> Term:
        is_uncounted = amount is None
        amount = amount or _ONE
        size = _NAMED_SIZES[sides] if isinstance(sides, Token) else sides
        name = f"{amount.reading}d{size.reading if size else 'F'}"
        count, faces = _count(amount, name), faces_of(size, name) if size else FATE_FACES
        if is_uncounted:
            check_lone_letter(self._expression.spelling(letter), faces)
        self._allowance.spend_dice(count or 0)
        modifiers = arrange(self._modifiers(written, faces), faces, count)
        scores = any(modifier.family is Family.SUCCESS for modifier in modifiers)
        term = Term(None, ", ".join([name, *map(str, modifiers)]), has_clauses=bool(modifiers))
        if pool := self._throw(count, faces, modifiers):
            dice = (*amount.dice, *(size.dice if size else ()), *pool.rolled)
            term = replace(term, value=Fraction(pool.total), dice=dice)
        return replace(term, adds_faces=not scores, counts_successes=scores)

    def _modifiers(self, written: Iterable[Tree[Token]], faces: range) -> list[Modifier]:
        tokens = ([each for each in tree.children if isinstance(each, Token)] for tree in written)
        return [read_modifier(each, faces, self._expression) for each in tokens]

    def _throw(self, count: int | None, faces: range, modifiers: list[Modifier]) -> Pool | None:
        source = self._draw
        if source is None or count is None:
            return None

        def draw(sides: int) -> int:
            self._allowance.spend_draw()
            return source(sides)

        pool = Pool(count, faces, draw)
        for modifier in modifiers:
            modifier.kind.apply(pool, modifier.target)
        return pool


def _count(amount: Term, name: str) -> int | None:
    if amount.value is None:
        return None
    if amount.value < 0 or amount.value.denominator != 1:
        raise DiceError(f"{quoted(name)} needs a whole number of dice, from 0 to {MAX_DICE}.")
    return int(amount.value)


def faces_of(size: Term, name: str) -> range:
    if size.value is None:
        # The sides are yet to be rolled, so check the modifiers against the largest die.
        return _ANY_FACES
    if not 1 <= size.value <= MAX_SIDES or size.value.denominator != 1:
        raise DiceError(f"{quoted(name)} needs a whole number of sides, from 1 to {MAX_SIDES:,}.")
    return range(1, int(size.value) + 1)
