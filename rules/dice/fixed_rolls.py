"""Rolls whose dice are all known beforehand, so that they can be thrown by hand."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import cast

from lark import ParseTree, Token, Tree

from rules.dice.arithmetic import Term
from rules.dice.errors import DiceError, quoted
from rules.dice.evaluation import Evaluation, faces_of
from rules.dice.limits import Allowance
from rules.dice.modifiers.kinds import CHOOSING, KINDS, SCORING, THROWING, Modifier, Target
from rules.dice.modifiers.parser import read_modifier
from rules.dice.modifiers.sequence import arrange
from rules.dice.notation import Expression, parse
from rules.dice.pool import FATE_FACES, Pool
from rules.dice.results import RolledDie

MOST_DICE = 60
MOST_SIDES = 100
D20 = 20  # to keep one of two such dice is advantage, and no pool
_NAMED_FACES = {"%": range(1, 101), "f": FATE_FACES}


@dataclass(frozen=True)
class Group:
    """Like dice, such as the 3d6kh1 of 3d6kh1+2."""

    count: int
    faces: range
    modifiers: tuple[Modifier, ...] = ()
    sign: int = 1

    @property
    def counts_successes(self) -> bool:
        return any(modifier.family in SCORING for modifier in self.modifiers)

    def thrown(self, faces: Iterator[int]) -> Pool:
        pool = Pool(self.count, self.faces, lambda sides: next(faces))
        for modifier in self.modifiers:
            modifier.kind.apply(pool, modifier.target)
        return pool

    def __str__(self) -> str:
        dice = f"{self.count}d{'F' if self.faces == FATE_FACES else len(self.faces)}"
        return ", ".join((dice, *map(str, self.modifiers))) if self.count else "no dice"


@dataclass(frozen=True)
class FixedRoll:
    groups: tuple[Group, ...]
    numbers: tuple[tuple[str, int], ...]  # what is added, each with the name of any rating
    is_pool: bool

    @property
    def dice(self) -> tuple[int, ...]:
        return tuple(len(group.faces) for group in self.groups for _ in range(group.count))

    @property
    def added(self) -> int:
        return sum(value for _, value in self.numbers)

    def result(self, faces: Iterable[int]) -> tuple[int, tuple[RolledDie, ...]]:
        """The total, and each die as it counted. A face is from 1 to the sides of its die."""
        remaining = iter(faces)
        pools = [(group.sign, group.thrown(remaining)) for group in self.groups]
        total = self.added + sum(sign * pool.total for sign, pool in pools)
        return total, tuple(die for _, pool in pools for die in pool.rolled)

    def __str__(self) -> str:
        dice = (f"{'plus' if group.sign > 0 else 'less'} {group}" for group in self.groups)
        return " ".join(dice).removeprefix("plus ")


def fixed_roll(text: str, ratings: Mapping[str, int], more_dice: int = 0) -> FixedRoll:
    """Reads `text`, or raises DiceError. If it is a pool, it has `more_dice`."""
    expression = parse(text, ratings)
    terms = list(_terms(expression.tree, 1))
    dice = [(sign, tree) for sign, tree in terms if tree.data == "dice"]
    numbers = tuple(_number(expression, *term) for term in terms if term[1].data != "dice")
    if not dice:
        raise DiceError(f"{quoted(text)} has no dice. Start with some, such as 2d6+1.")
    groups = [_group(expression, *each) for each in dice]
    if len({group.counts_successes for group in groups}) > 1:
        raise DiceError("That would mix successes with a sum. Give all dice a target, or none.")
    is_pool = len(dice) == 1 and _is_pool(groups[0], dice[0][1], is_alone=not numbers)
    sized = tuple(_sized(group, group.count + more_dice * is_pool) for group in groups)
    if sum(group.count for group in sized) > MOST_DICE:
        raise DiceError(f"That is too many dice to ask for: the limit is {MOST_DICE}.")
    return FixedRoll(sized, numbers, is_pool)


def _terms(tree: ParseTree, sign: int) -> Iterator[tuple[int, ParseTree]]:
    """What is added up, each with its sign."""
    if tree.data in ("sum", "signed", "group", "labelled") and any(tree.find_data("dice")):
        next_sign = sign
        for child in tree.children:
            if isinstance(child, Tree):
                yield from _terms(child, next_sign)
            else:
                next_sign = -sign if child == "-" else sign
    else:
        yield sign, tree


def _constant(expression: Expression, tree: ParseTree) -> Term:
    if any(tree.find_data("dice")):
        raise DiceError(
            "Exact odds need dice that are only added or taken away. They cannot be multiplied, "
            "divided, put in braces, or used as a number of dice or sides."
        )
    return Evaluation(replace(expression, tree=tree), Allowance(), draw=None).result()


def _number(expression: Expression, sign: int, tree: ParseTree) -> tuple[str, int]:
    value = math.floor(sign * (_constant(expression, tree).value or 0))
    tokens = tree.scan_values(lambda each: isinstance(each, Token) and each.type == "RATING")
    return " and ".join(expression.ratings[token.start_pos].name for token in tokens), value


def _group(expression: Expression, sign: int, tree: ParseTree) -> Group:
    """Its count may be below zero, and its modifiers are as they were typed."""
    amount, _, sides, *written = tree.children
    count = (_constant(expression, amount).value or 0) if isinstance(amount, Tree) else 1
    if isinstance(sides, Token):
        faces = _NAMED_FACES[sides]
    else:
        size = _constant(expression, sides)
        faces = faces_of(size, f"d{size.reading}")
    if not 1 < len(faces) <= MOST_SIDES:
        raise DiceError(f"A die that is asked for has from 2 to {MOST_SIDES} sides.")
    tokens = (cast("Tree[list[Token]]", each).children for each in written)
    modifiers = [read_modifier(cast("list[Token]", each), faces, expression) for each in tokens]
    for modifier in modifiers:
        if modifier.family in THROWING:
            raise DiceError(
                f"With {quoted(modifier.typed)}, nobody knows beforehand how many dice to throw. "
                "Dice that explode or are rerolled can be rolled in the chat, with /r."
            )
    return Group(math.floor(count), faces, tuple(modifiers), sign)


def _is_pool(group: Group, tree: ParseTree, *, is_alone: bool) -> bool:
    amount = tree.children[0]
    is_worked_out = isinstance(amount, Tree) and amount.data != "number"
    chooses = any(modifier.family in CHOOSING for modifier in group.modifiers)
    is_best_of = chooses and is_alone and len(group.faces) < D20
    return is_worked_out or group.counts_successes or is_best_of


def _sized(group: Group, count: int) -> Group:
    """With no dice to keep the best of, the worse of two is kept. Any other empty pool is 0."""
    modifiers = arrange(group.modifiers, group.faces, count if count > 0 else None)
    choice = next((each for each in modifiers if each.family in CHOOSING), None)
    if count <= 0 and choice and not group.counts_successes:
        name = "kl" if choice.kind in (KINDS["kh"], KINDS["dl"]) else "kh"
        worse = Modifier(KINDS[name], Target((("=", 1),)), f"{name}1", name)
        count, modifiers = 2, [*(m for m in modifiers if m.family not in CHOOSING), worse]
    return replace(group, count=max(count, 0), modifiers=tuple(modifiers))
