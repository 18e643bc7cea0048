"""Rolls against STR, AGI or WIT. A die at or under the score passes."""

from fractions import Fraction
from typing import ClassVar

from msgspec.structs import replace

from rules import api
from rules.sets.zones.house import ZoneHouse
from rules.sets.zones.sheet import score


class Holdup(api.Wait, kw_only=True):
    """Those whom it involves can do nothing else until it is settled."""

    waiting_for: ClassVar[str] = "the roll"

    def filed_under(self) -> tuple[str, ...]:
        # A secret one blocks only the first actor, or the others would notice it.
        held = self.involves[:1] if self.secret else self.involves
        return (*super().filed_under(), *(f"{self.scene} holds {actor}" for actor in held))


def why_held_up(world: api.World, scene: str, actor: api.Actor) -> str:
    holdups = world.filed(Holdup, f"{scene} holds {actor.id}")
    return f"{actor.name} must wait for {holdups[0].waiting_for}." if holdups else ""


class Check(api.Roll, Holdup, kw_only=True):
    outcomes = api.SUCCESS_OR_FAILURE
    verdicts: ClassVar[tuple[str, str]] = ("Failed", "Passed")

    title: str
    rating: str

    def conclude(self, play: api.Play, card: api.Card, *, passed: bool) -> None:
        """Plays out the result, and announces the card."""
        raise NotImplementedError

    def prompt(self, world: api.World, viewer: api.Viewer) -> str:
        return f"{self.title}\n{self.rating} roll: {self._needed(world)} or under passes."

    def resolve(self, play: api.Play, ruled: str) -> None:
        (throw,) = self.throws
        needed, row = self._needed(play), throw.row()
        passed = ruled == "success" if ruled else throw.faces[0] <= needed
        verdict = self.verdicts[passed] + (", as the GM rules" if ruled else "")
        roller = play.need(api.Actor, throw.actor)
        rated = f"{roller.name}'s {self.rating} {needed - throw.bonus}"
        parts = f"{needed} or under: {', '.join(filter(None, (rated, row.parts)))}"
        row = replace(row, parts=parts, total=str(throw.faces[0]))
        # The card's colour says whether this is good for the party, whoever rolled.
        card = api.Card(
            self.title, verdict, "success" if passed == roller.pc else "failure", (row,)
        )
        self.conclude(play, card, passed=passed)

    def announce(self, play: api.Play, card: api.Card, *lines: str) -> None:
        # Even the die, beside the verdict, would narrow down an NPC's score.
        only = "" if play.need(api.Actor, self.throws[0].actor).is_open else api.GMS.label(play)
        rows = tuple(replace(row, only=only) for row in card.rows)
        api.tell_roll(play, self.audience(play), replace(card, rows=rows, lines=lines))

    def _needed(self, world: api.World) -> int:
        """A modifier changes the score, so that a plus always helps."""
        (throw,) = self.throws
        return score(world, self.scene, throw.actor, self.rating) + throw.bonus


def one_die(world: api.World, scene: str, actor: str) -> tuple[api.Throw]:
    return (api.Throw(actor, (ZoneHouse.of(world, scene).die,)),)


def chance(world: api.World, scene: str, actor: str, rating: str) -> Fraction:
    sides = ZoneHouse.of(world, scene).die
    return Fraction(min(score(world, scene, actor, rating), sides), sides)
