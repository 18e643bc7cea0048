"""Filling in an offer, knowing nothing but the offer and what any player knows of a character."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from rules.engine.forms.fields import Choice, Field, Pick, Picks, Text, Value
from rules.engine.forms.offers import Offer

ANY_WORDS = ("whatever seems best",)
KEEN = 0.7  # the chance of ticking each of several options
FRESH_STARTS = 2  # tries with new random text, in case the first is refused


class StockAnswers(dict[str, tuple[str, ...]]):
    """By a field's name: the words that a bot types there, or the options that it keeps to."""


def seeded_random(seed: str) -> Random:
    """For a bot's choices, never for dice. It is seeded so that all processes choose alike."""
    return Random(seed)  # noqa: S311


@dataclass
class Chooser:
    """It uses its best ratings, turns to NPCs, and leaves amounts and ticks as offered."""

    random: Random
    stock: StockAnswers
    ratings: Mapping[str, int]
    npcs: Collection[str]

    def ways_to_fill_in(self, offer: Offer) -> Iterator[dict[str, Value]]:
        """Ways to fill in a form: the preferred one, each change of one pick, then random ones."""
        first = self.values(offer)
        yield first
        for field in offer.fields:
            if isinstance(field, Pick) and self.changes(field):
                others = (each for each in self.candidates(field) if each != first[field.name])
                yield from (first | {field.name: other} for other in others)
        yield from (self.values(offer) for _ in range(FRESH_STARTS))

    def values(self, offer: Offer) -> dict[str, Value]:
        return {
            field.name: self.choose(field) if self.changes(field) else field.default
            for field in offer.fields
        }

    def changes(self, field: Field) -> bool:
        if is_needed(field) or field.name in self.stock:
            return True
        if not isinstance(field, Pick) or field.extra or field.when:
            return False
        return field.value is None or self._is_of_ratings(field)

    def choose(self, field: Field) -> Value:
        match field:
            case Pick():
                return self._pick(field)
            case Picks():
                return [value for value in self.candidates(field) if self.random.random() < KEEN]
            case Text():
                return self.random.choice(self.stock.get(field.name) or ANY_WORDS)
        return field.default

    def candidates(self, field: Choice) -> list[str]:
        open_ = [option.value for option in field.options if not option.barred]
        liked = self.stock.get(field.name) or self.npcs
        return [value for value in open_ if value in liked] or open_

    def _pick(self, field: Pick) -> str:
        candidates = self.candidates(field) or [""]
        if self._is_of_ratings(field):
            return max(candidates, key=lambda name: (self.ratings[name], name == field.default))
        chosen = self.random.choice(candidates)
        # An offer lists the likeliest option first.
        return chosen if field.name in self.stock else self.random.choice((candidates[0], chosen))

    def _is_of_ratings(self, field: Pick) -> bool:
        return all(value in self.ratings for value in self.candidates(field) or [""])


def is_needed(field: Field) -> bool:
    return isinstance(field, Text | Picks) and field.required and not field.default
