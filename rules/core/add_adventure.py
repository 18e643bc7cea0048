"""Adding an adventure to a campaign, in one step."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from rules.core.cast.actors import MOST_ACTORS, Actor
from rules.core.cast.definitions import Definition
from rules.core.house_values import House
from rules.core.rule_choices import turn_on, turned_on
from rules.core.rulebook import Rulebook, RuleSet
from rules.core.scenes.scene import Scene
from rules.core.table_rules import TableRules
from rules.engine.commands import Edit
from rules.engine.entries import Note
from rules.engine.forms.fields import Text, Value
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.text.wording import quoted
from rules.engine.world import World


class CheckedAdventure(str):
    """An adventure's title, with parts that have passed every check.

    Checking is too slow for the room. No frame or form can make one of these, and so skip it.
    """

    __slots__ = ("parts",)
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, title: str, parts: Iterable[Part]) -> Self:
        checked = cls(title)
        checked.parts = tuple(parts)
        return checked


class _AdventureField(Text):
    def clean(self, sent: Value) -> CheckedAdventure:
        if not isinstance(sent, CheckedAdventure):
            raise self.refuse("upload its file, under Export and import.")
        return sent


class AddAdventure(Edit, tag="add-adventure"):
    action = "Add an adventure"

    adventure: CheckedAdventure

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, _AdventureField("adventure", "Adventure"))

    def apply(self, play: Play) -> None:
        parts = self.adventure.parts
        actors = [part for part in parts if isinstance(part, Actor)]
        if len(play.filed(Actor)) + len(actors) > MOST_ACTORS:
            raise Refusal(f"A campaign holds up to {MOST_ACTORS:,} actors.")
        book = Rulebook.of(play)
        before = book.in_use(play)
        turn_on(play, _needed(play, parts))
        reports = [part.report_on_adding(play) for part in parts if isinstance(part, Definition)]
        for part in parts:
            play.change(_fitted(play, part), rank=0)
        added = f"{play.seat.name} adds an adventure: {quoted(self.adventure)}."
        play.tell(f"{added} {turned_on(before, book.in_use(play))}".rstrip(), GMS)
        for report in filter(None, reports):
            play.tell(Note(report), GMS)


def _needed(world: World, parts: tuple[Part, ...]) -> list[RuleSet]:
    """The rule sets of its scenes, and of its sheets unless the group's own game is among those."""
    book, held = Rulebook.of(world), {type(part) for part in parts}
    of_scenes = book.owners_of({part.kind for part in parts if isinstance(part, Scene)})
    of_the_rest = [rules for rules in book.sets if held.intersection(rules.stored)]
    chosen = TableRules.of(world).rule_sets or ()
    is_served = any(rules.key in chosen for rules in of_the_rest)
    return of_scenes if is_served else [*of_scenes, *of_the_rest]


def _fitted(world: World, part: Part) -> Part:
    """A scene of one of the core's kinds is played with a rule set that is in use."""
    if isinstance(part, Scene):
        keys = [rules.key for rules in Rulebook.of(world).in_use(world)]
        return part if part.system in keys else replace(part, system=keys[0])
    return part.added_to(world) if isinstance(part, House | Definition) else part
