"""A roll that was asked for: what it is held against, its odds, and what comes of it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Literal, cast

from msgspec import Meta
from msgspec.structs import replace

from rules.core.cast.actors import Actor
from rules.core.gauges.gauge import Gauge, move_gauge
from rules.core.rolls.asked.methods import CONTEST, Band, RollMethod, band_of
from rules.core.rolls.asked.throws import AskedThrow
from rules.core.rolls.roll import Roll, Throw
from rules.core.scenes.scene import FEW
from rules.core.scenes.waits import CAMPAIGN
from rules.core.table_rules import TableRules
from rules.dice.odds.distributions import chance_of_margin
from rules.dice.pool import FATE_FACES
from rules.engine.annotations import FreeText, SmallNumber
from rules.engine.entries import Card, Row, Tone
from rules.engine.forms.fields import Option, named
from rules.engine.forms.modifiers import Bonus
from rules.engine.forms.offers import Forecast, Prospect
from rules.engine.parts import Frozen
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer
from rules.engine.text.wording import MINUS, listed
from rules.engine.world import World

FATE_BY_HAND = f"With your own dice, type 1 for {MINUS}, 2 for a blank and 3 for +."
REVERSED: dict[Tone, Tone] = {"success": "failure", "failure": "success", "": ""}


class Feed(Frozen):
    """What a result does to a clock or a track."""

    gauge: str  # it may have been removed by the time that the dice fall
    on: Literal["ticks", "success", "failure", "always"] = "ticks"  # a mixed result is a success
    by: SmallNumber = 1  # on "ticks", for each of the band's

    def steps(self, band: Band) -> int:
        failed = band.tone == "failure"
        times = {"ticks": band.ticks, "success": not failed, "failure": failed, "always": 1}
        return self.by * times[self.on]


class AskedRoll(Roll, tag="asked-roll", kw_only=True):
    name = "Roll"

    throws: Annotated[tuple[AskedThrow, ...], FEW, Meta(min_length=1)]
    title: FreeText = ""  # what it is for
    target: SmallNumber | None = None  # if not the method's usual one
    secret_target: bool = False
    opposed: bool = False  # by the last throw
    feeds: Annotated[tuple[Feed, ...], FEW] = ()

    def concluded(self, play: Play, actor: Actor, band: Band) -> None:
        """For a rule set's subclass. A roller's result has been told, and its gauges fed."""

    @property
    def method(self) -> RollMethod:
        return self.throws[0].method

    @property
    def contenders(self) -> tuple[AskedThrow, ...]:
        """The throws that get a result."""
        return self.throws[:-1] if self.opposed else self.throws

    @property
    def needed(self) -> int | None:
        if self.opposed or self.method.against != "target":
            return None
        return self.method.target if self.target is None else self.target

    @property
    def bands(self) -> tuple[Band, ...]:
        """An opponent's total stands for a target. With neither, there may be only a total."""
        if self.method.against != "target":
            return CONTEST if self.opposed else self.method.bands
        return self.method.bands if self.opposed or self.needed is not None else ()

    @property
    def _target_score(self) -> int:
        return (self.needed or 0) * (-1 if self.method.at_most else 1)

    def results(self) -> tuple[Option, ...]:
        return named(band.name for band in reversed(self.bands))

    def confidants(self, world: World) -> Audience:
        return EVERYONE if self.scene == CAMPAIGN and not self.secret else GMS

    def modified(self, throw: Throw, bonuses: tuple[Bonus, ...]) -> Throw:
        return cast("AskedThrow", throw).with_bonuses(bonuses)

    def name_of(self, throw: Throw) -> str:
        return cast("AskedThrow", throw).rating or self.name

    def check(self) -> None:
        """Raises a `Refusal` that says why, if it cannot be rolled as it stands."""
        for throw in self.throws:
            throw.revealed().scores()
        if len({(t.method.against == "rating", t.method.at_most) for t in self.throws}) > 1:
            raise Refusal("Those are rolled in different ways, and cannot be compared.")
        if self.target is not None and self.needed is None:
            why = (
                "An opposed roll has" if self.opposed else f"{self.throws[0].rating} is rolled with"
            )
            raise Refusal(f"{why} no target. Use a modifier to make it harder.", "target")
        if self.feeds and not self.bands:
            raise Refusal("Give a target or an opponent, so that there is a result.", "target")

    def request(self, play: Play) -> None:
        self.check()
        Roll.request(replace(self, involves=tuple(throw.actor for throw in self.throws)), play)

    def skipped(self, play: Play) -> None:
        """Those who have rolled get their results, unless it is the opponent who is skipped."""
        absent = {actor.id for actor in self.deciders(play)}
        rest = replace(self, throws=tuple(t for t in self.throws if t.actor not in absent))
        if rest.contenders and not (self.opposed and self.throws[-1].actor in absent):
            rest.request(play)

    def prompt(self, world: World, viewer: Viewer) -> str:
        heading, terms = self._heading(world, self.contenders), self._terms(for_gm=viewer.is_gm)
        return "\n".join(filter(None, (self.title, heading, terms)))

    def _heading(self, world: World, throws: Sequence[AskedThrow]) -> str:
        names = listed([world.need(Actor, throw.actor).name for throw in throws])
        heading = f"{names} {'roll' if throws[1:] else 'rolls'} {throws[0].rating or 'the dice'}"
        if not self.opposed:
            return heading
        opponent, rating = world.need(Actor, self.throws[-1].actor), self.throws[-1].rating
        return f"{heading} against {opponent.name}" + (f"'s {rating}" if rating else "")

    def _terms(self, for_gm: bool) -> str:
        terms = []
        if self.needed is not None:
            needed = f"{self.needed} or {'under' if self.method.at_most else 'over'}"
            secret = f"Secret target: {needed}." if for_gm else "The target is secret."
            terms.append(secret if self.secret_target else f"Target: {needed}.")
        if unseen := [str(bonus) for throw in self.throws for bonus in throw.secret_bonuses]:
            listing = f"Secret modifiers: {', '.join(dict.fromkeys(unseen))}."
            terms.append(listing if for_gm else "Secret modifiers may apply.")
        return " ".join(terms)

    def chances(self, throw: AskedThrow) -> dict[Band, Fraction]:
        """The exact odds of each band, secrets and all."""
        against = self.throws[-1].revealed().scores() if self.opposed else {self._target_score: 1}
        scores, starts = throw.revealed().scores(), [band.start for band in self.bands[1:]]
        better = (chance_of_margin(scores, against, min(starts[n:])) for n in range(len(starts)))
        reached = pairwise((Fraction(1), *better, Fraction(0)))
        return {
            band: this - above for band, (this, above) in zip(self.bands, reached, strict=False)
        }

    def forecast(self, world: World, viewer: Viewer, place: int = 0) -> Forecast:
        throw = self.throws[place]
        text = throw.formula()
        has_fate_dice = any(group.faces == FATE_FACES for group in throw.plan.groups)
        if has_fate_dice and TableRules.of(world).physical_dice:
            text += f"\n{FATE_BY_HAND}"
        if place >= len(self.contenders) or (not viewer.is_gm and self._has_secrets(world, throw)):
            return Forecast(text)
        odds = (Prospect(b.name, chance, tone=b.tone) for b, chance in self.chances(throw).items())
        return Forecast(text, outcomes=tuple(odds))

    def _has_secrets(self, world: World, throw: AskedThrow) -> bool:
        sides = (throw, self.throws[-1]) if self.opposed else (throw,)
        unseen = any(t.secret_bonuses or not world.need(Actor, t.actor).is_open for t in sides)
        return unseen or (self.secret_target and self.needed is not None)

    def resolve(self, play: Play, ruled: str) -> None:
        overridden = play.amendment.throw if ruled and play.amendment else None
        if overridden == len(self.contenders):
            raise Refusal("The result is not the opponent's. Choose whose it is.", "throw")
        whole = [throw.completed(play) for throw in self.throws]
        against = whole[-1].score if self.opposed else self._target_score
        for place, throw in enumerate(self.contenders):
            band = band_of(self.bands, whole[place].score - against) if self.bands else None
            if place == overridden:
                band = next(band for band in self.bands if band.name == ruled)
            self._tell(play, place, whole, band, is_ruled=place == overridden)
            if band:
                self._feed(play, band)
                self.concluded(play, play.need(Actor, throw.actor), band)

    def _tell(
        self, play: Play, place: int, whole: list[AskedThrow], band: Band | None, *, is_ruled: bool
    ) -> None:
        throw, band = self.throws[place], band or Band("")
        is_party = play.need(Actor, throw.actor).pc
        sides = (place, -1) if self.opposed else (place,)
        # A clock's end sums up the rolls that fed it. A secret clock must make no difference.
        fed = (play.find(Gauge, feed.gauge) for feed in self.feeds)
        is_outcome = self.title and not any(gauge and not gauge.secret for gauge in fed)

        def card(rows: Sequence[Row], *, for_gm: bool) -> Card:
            return Card(
                self._heading(play, [throw]),
                band.name + (", as the GM rules" if is_ruled else ""),
                band.tone if is_party else REVERSED[band.tone],
                tuple(rows),
                tuple(filter(None, (self.title, self._terms(for_gm=for_gm)))),
                occasion="outcome" if is_outcome else "",
            )

        seen, for_gm = [], []
        for side in sides:
            is_open = play.need(Actor, whole[side].actor).is_open
            only = "" if is_open and not self.throws[side].secret_bonuses else GMS.label(play)
            for_gm.append(replace(whole[side].row(), opposing=side < 0, only=only))
            if is_open:
                seen.append(replace(self.throws[side].row(), opposing=side < 0))
        shown, full = card(seen, for_gm=False), card(for_gm, for_gm=True)
        play.tell(shown, self.audience(play), gm=None if shown == full else full)

    def _feed(self, play: Play, band: Band) -> None:
        for feed in self.feeds:
            if (gauge := play.find(Gauge, feed.gauge)) and (steps := feed.steps(band)):
                move_gauge(play, gauge, steps)
