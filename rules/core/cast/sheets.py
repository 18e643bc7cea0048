"""An actor has one sheet per rule set. A missing sheet means the defaults."""

from collections.abc import Mapping
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.core.cast.definitions import Definition, LineSort
from rules.core.rolls.asked.methods import RollMethod
from rules.engine.forms.fields import Field, Number
from rules.engine.forms.struct_fields import fields_of
from rules.engine.parts import Frozen
from rules.engine.play import Play
from rules.engine.world import Attached, World


class SheetLine(Frozen):
    """One thing that a sheet shows. A counter is nudged through `revised`, by its name."""

    name: str
    value: int | str
    sort: LineSort = "rating"
    group: str = ""


class Sheet(Attached):
    in_adventure = True

    title: ClassVar[str]
    ready_made: ClassVar[Mapping[str, Mapping[str, object]]] = {}  # by name: values to revise by
    npc_ratings: ClassVar[tuple[str, ...]] = ()  # a new NPC's form folds the rest away, if any
    defined_by: ClassVar[type[Definition] | None] = None

    def filed_under(self) -> tuple[str, ...]:
        return (self.owner,)

    def fields(self, world: World) -> tuple[Field, ...]:
        """Its form. Every name starts with `values.`."""
        return fields_of(self)

    def revised(self, world: World, values: Mapping[str, object]) -> Self:
        return replace(self, **values)

    def save(self, play: Play) -> Self:
        """Puts a revised sheet in a campaign, with any parts that it keeps beside itself."""
        return play.put(self)

    def ratings(self, world: World) -> dict[str, int]:
        """Its numbers by name, for the sheet panel and for `@name` in a free roll."""
        return {f.label: f.value for f in self.fields(world) if isinstance(f, Number)}

    def lines(self, world: World) -> tuple[SheetLine, ...]:
        """What the sheet panel lists. Text is for the actor's player and the GM alone."""
        return tuple(SheetLine(name, value) for name, value in self.ratings(world).items())

    def remarks(self, world: World) -> tuple[str, ...]:
        """What the sheet shows besides its numbers."""
        return ()

    def hint(self, world: World) -> str:
        """A line above its form."""
        return ""

    def formula(self, world: World, name: str) -> str:
        """The free roll that a click on this rating makes, if it is one that is rolled."""
        return ""

    def method(self, world: World, name: str) -> RollMethod | None:
        """How this rating is rolled when the GM asks for it, if it can be."""
        return RollMethod(formula) if (formula := self.formula(world, name)) else None

    @classmethod
    def secret_fields(cls, world: World) -> tuple[Field, ...]:
        """What a new NPC's form asks for, if the rule set has secrets of its own."""
        return ()

    @classmethod
    def save_secrets(cls, play: Play, actor: str, values: Mapping[str, object]) -> None:
        """Stores the answers to `secret_fields`, which come by the fields' names."""


class RatedSheet(Sheet):
    """Its ratings are kept by name, and only once they are set."""

    values: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default

    def revised(self, world: World, values: Mapping[str, object]) -> Self:
        numbers = {name: value for name, value in values.items() if isinstance(value, int)}
        return replace(self, values=self.values | numbers)
