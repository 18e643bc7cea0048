"""Roll requests. A rule says who rolls what, and is called back with the dice.

So physical dice, named modifiers, overrides and waiting are written once, here.
"""

from collections import deque
from typing import Annotated, Any, ClassVar

from msgspec.structs import replace

from rules.core.cast.actors import Actor, ActorId
from rules.core.scenes.scene import FEW
from rules.core.scenes.waits import Wait
from rules.core.table_rules import rolls_automatically
from rules.engine.annotations import bounded
from rules.engine.entries import Card, Die, Row
from rules.engine.forms.fields import Option
from rules.engine.forms.modifiers import Bonus
from rules.engine.forms.offers import Forecast
from rules.engine.history.steps import RollNote
from rules.engine.parts import Frozen
from rules.engine.play import Play
from rules.engine.seats import Audience, Viewer
from rules.engine.text.wording import MINUS
from rules.engine.world import World

SUCCESS_OR_FAILURE = (Option("success", "Success"), Option("failure", "Failure"))


class Throw(Frozen):
    """One actor's dice in a roll."""

    actor: ActorId
    dice: Annotated[tuple[int, ...], bounded(lowest=2, highest=100, items=500)]  # the sides of each
    bonuses: tuple[Bonus, ...] = ()
    blind: bool = False  # hidden from its roller, so always the server's to roll
    faces: tuple[int, ...] = ()
    how: str = ""  # anything unusual about how it was rolled

    @property
    def is_due(self) -> bool:
        return len(self.faces) < len(self.dice)

    @property
    def bonus(self) -> int:
        return sum(bonus.value for bonus in self.bonuses)

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    def formula(self) -> str:
        dice = (f"{self.dice.count(sides)}d{sides}" for sides in dict.fromkeys(self.dice))
        return ", ".join((" + ".join(dice), *map(str, self.bonuses)))

    def row(self) -> Row:
        dice = tuple(Die(s, str(face)) for s, face in zip(self.dice, self.faces, strict=True))
        parts = ", ".join(filter(None, (*map(str, self.bonuses), self.how)))
        return Row(dice, parts, str(self.total).replace("-", MINUS))


class Roll(Wait, kw_only=True):
    name: ClassVar[str]  # what Undo calls it
    outcomes: ClassVar[tuple[Option, ...]] = ()  # the results that the GM can impose

    throws: Annotated[tuple[Throw, ...], FEW]

    def resolve(self, play: Play, ruled: str) -> None:
        """Plays out the result. `ruled` is the outcome that the GM imposed, if any."""
        raise NotImplementedError

    def results(self) -> tuple[Option, ...]:
        """Its `outcomes`, for a roll whose results are not the same each time."""
        return self.outcomes

    def forecast(self, world: World, viewer: Viewer, place: int = 0) -> Forecast:
        """What a seat is told of one of its throws, before making it."""
        return Forecast(self.throws[place].formula())

    def modified(self, throw: Throw, bonuses: tuple[Bonus, ...]) -> Throw:
        """Adds the GM's named modifiers. A pool of dice overrides this to add dice."""
        return replace(throw, bonuses=throw.bonuses + bonuses)

    def name_of(self, throw: Throw) -> str:
        """What Override calls one of its throws."""
        return self.name

    def by_hand(self, world: World) -> tuple[Actor, ...]:
        """Those who have yet to roll, and whose dice Parley does not roll unasked."""
        return tuple(actor for actor in self._due(world) if not rolls_automatically(world, actor))

    def deciders(self, world: World) -> tuple[Actor, ...]:
        """Once a roll is waiting, a change to someone's dice settings does not reassign it."""
        return self.by_hand(world) or tuple(a for a in self._due(world) if a.player(world))

    def rollers(self, world: World, viewer: Viewer) -> dict[int, Actor]:
        """The throws that a seat can make, by their place.

        Those that the table waits for come first, and among them the GM's own before a player's.
        """
        deciders = self.deciders(world)
        due = [
            (index, actor)
            for index, throw in enumerate(self.throws)
            if throw.is_due and not throw.blind
            if (actor := world.need(Actor, throw.actor)).obeys(viewer)
        ]
        due.sort(key=lambda each: (each[1] not in deciders, each[1].player(world) is not None))
        return dict(due)

    def awaited(self, world: World, viewer: Viewer) -> dict[int, Actor]:
        """Of a seat's throws, those that the table waits for."""
        deciders = self.deciders(world)
        return {i: actor for i, actor in self.rollers(world, viewer).items() if actor in deciders}

    def _due(self, world: World) -> tuple[Actor, ...]:
        return tuple(world.need(Actor, t.actor) for t in self.throws if t.is_due and not t.blind)

    def request(self, play: Play) -> None:
        """Resolves at once, or waits for those who roll for themselves."""
        if self.by_hand(play):
            play.put(self)
        else:
            play.remove(self)
            self._finish(play)

    def roll_unasked(self, play: Play) -> None:
        """For a roll that play cannot go on without, when the GM skips it."""
        replace(self, throws=tuple(thrown(play, throw) for throw in self.throws)).request(play)

    def _finish(self, play: Play) -> None:
        throws = [thrown(play, throw) for throw in self.throws]
        ruled = ""
        if (amendment := play.amendment) and amendment.roll == len(play.rolls):
            # A die that the GM adds is a new one, or every later die would move along a place.
            later, play.redrawn = play.redrawn, deque()
            amended = self.modified(throws[amendment.throw], amendment.bonuses)
            throws[amendment.throw], play.redrawn = thrown(play, amended), later
            ruled = amendment.outcome
        names = (f"{play.need(Actor, throw.actor).name}: {self.name_of(throw)}" for throw in throws)
        play.rolls.append(RollNote(tuple(names), self.results(), tuple(t.faces for t in throws)))
        play.name = play.name or self.name
        replace(self, throws=tuple(throws)).resolve(play, ruled)


def thrown(play: Play, throw: Throw) -> Throw:
    rest = throw.dice[len(throw.faces) :]
    return replace(throw, faces=(*throw.faces[: len(throw.dice)], *map(play.draw, rest)))


def tell_roll(play: Play, audience: Audience, whole: Card, **for_players: Any) -> None:
    """The GM reads the whole card. Others read it without the rows that are marked as secret."""
    shown = replace(whole, rows=tuple(row for row in whole.rows if not row.only))
    shown = replace(shown, **for_players)
    play.tell(shown, audience, gm=None if shown == whole else whole)
