"""One actor's dice in a roll that was asked for."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from msgspec.structs import replace

from rules.core.cast.sheets import Sheet
from rules.core.rolls.asked.methods import RATING, RollMethod
from rules.core.rolls.free_rolls import refusing_bad_dice
from rules.core.rolls.roll import Throw
from rules.dice.fixed_rolls import FixedRoll, fixed_roll
from rules.dice.notation import parse
from rules.dice.odds.distributions import Ways, ways_to_roll
from rules.engine.annotations import Name, SmallNumber
from rules.engine.entries import Die, Row
from rules.engine.forms.modifiers import Bonus
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.text.wording import MINUS, gist, signed
from rules.engine.world import World


class AskedThrow(Throw, kw_only=True):
    """Its dice, odds and row leave out its secret modifiers, until it is `revealed`."""

    method: RollMethod
    rating: Name = ""
    value: SmallNumber = 0  # the rating's
    ratings: tuple[Bonus, ...] = ()  # those that the formula names, as they stood when asked
    secret_bonuses: tuple[Bonus, ...] = ()

    @classmethod
    def of_rating(
        cls,
        world: World,
        sheet: Sheet,
        rating: str,
        bonuses: tuple[Bonus, ...] = (),
        secret_bonuses: tuple[Bonus, ...] = (),
    ) -> Self:
        ratings = sheet.ratings(world)
        method = sheet.method(world, rating) if rating in ratings else None
        if not method:
            raise Refusal(f"{rating} is not rolled from that sheet.")
        value = ratings[rating]
        others = {name: each for name, each in ratings.items() if gist(name) != RATING}
        throw = cls.of_dice(sheet.owner, method, others | {RATING: value}, bonuses)
        return replace(throw, rating=rating, value=value, secret_bonuses=secret_bonuses)

    @classmethod
    def of_dice(
        cls,
        actor: str,
        method: RollMethod,
        ratings: Mapping[str, int],
        bonuses: tuple[Bonus, ...] = (),
    ) -> Self:
        with refusing_bad_dice():
            named = parse(method.formula, ratings).ratings.values()
        used = tuple(Bonus(*rating) for rating in dict.fromkeys(named))
        return cls(actor, (), method=method, ratings=used).with_bonuses(bonuses)

    @property
    def plan(self) -> FixedRoll:
        with refusing_bad_dice():
            return _plan(self.method.formula, self.ratings, self.bonus)

    def with_bonuses(self, bonuses: tuple[Bonus, ...]) -> Self:
        """In a pool they add dice or take some away. The dice that have fallen stay."""
        throw = replace(self, bonuses=self.bonuses + bonuses)
        dice = throw.plan.dice
        return replace(throw, dice=dice, faces=self.faces[: len(dice)])

    def revealed(self) -> Self:
        return replace(self.with_bonuses(self.secret_bonuses), secret_bonuses=())

    def completed(self, play: Play) -> Self:
        """Any dice that a secret modifier adds are the server's to roll, out of sight."""
        throw = self.revealed()
        return replace(throw, faces=(*throw.faces, *map(play.draw, throw.dice[len(throw.faces) :])))

    @property
    def score(self) -> int:
        """How well it went: higher is better, whichever way the game rolls."""
        return self._score(self.plan.result(self.faces)[0], self._flat_bonus)

    def scores(self) -> Ways:
        with refusing_bad_dice():
            totals, bonus = ways_to_roll(self.plan), self._flat_bonus
        return {self._score(total, bonus): ways for total, ways in totals.items()}

    def _score(self, total: int, bonus: int) -> int:
        over = total - (self.value if self.method.against == "rating" else 0)
        return (-over if self.method.at_most else over) + bonus

    @property
    def _flat_bonus(self) -> int:
        return 0 if self.plan.is_pool else self.bonus

    def formula(self) -> str:
        plan, method = self.plan, self.method
        names = {RATING: self.rating}
        named = ((value, names.get(name, name)) for name, value in plan.numbers)
        numbers = (f"{signed(value)} {name}" for value, name in named if value or name)
        bonuses = (_as_dice(bonus) if plan.is_pool else str(bonus) for bonus in self.bonuses)
        parts = ", ".join((str(plan), *map(str.strip, numbers), *bonuses))
        if method.against != "rating":
            return parts
        needed = self.value + (self._flat_bonus if method.at_most else 0)
        side = "under" if method.at_most else "over"
        rated = f" ({self.rating} {self.value})" if self.rating else ""
        return f"{parts}, for {needed} or {side}{rated}"

    def row(self) -> Row:
        """Where low is good, a modifier raises what is needed, so that a plus always helps."""
        total, dice = self.plan.result(self.faces)
        shown = str(total + (0 if self.method.at_most else self._flat_bonus)).replace("-", MINUS)
        if self.plan.groups[0].counts_successes:
            shown += " success" if shown == "1" else " successes"
        parts = ", ".join(filter(None, (self.formula(), self.how)))
        return Row(tuple(Die(die.sides, die.shown, die.note) for die in dice), parts, shown)


@lru_cache(maxsize=512)
def _plan(formula: str, ratings: tuple[Bonus, ...], more_dice: int) -> FixedRoll:
    return fixed_roll(formula, {rating.name: rating.value for rating in ratings}, more_dice)


def _as_dice(bonus: Bonus) -> str:
    return f"{signed(bonus.value)} {'die' if abs(bonus.value) == 1 else 'dice'} for {bonus.name}"
