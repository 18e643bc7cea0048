"""What a rule set asks about a new NPC: its own secrets, and a sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.cast.actors import Actor
from rules.core.cast.sheets import Sheet
from rules.core.rulebook import Rulebook
from rules.engine.forms.fields import Field, Option, Pick, named
from rules.engine.play import Play
from rules.engine.world import Draft, World

NEWCOMER = Actor("", 1, id="newcomer")
BY_HAND = Option("", "Set by hand")


@dataclass(frozen=True)
class NpcSheet:
    """Its fields are named `rules.<key>.…`, so that one form can hold several rule sets' fields."""

    key: str
    kind: type[Sheet]

    def fields(self, world: World, when: str = "") -> Iterator[Field]:
        for field in self.kind.secret_fields(world):
            yield replace(field, name=f"rules.{self._name(field.name)}", when=when, only="GM only")
        ratings = self._ratings(world)
        # Those that set nothing which an NPC has are for player characters.
        ready = [name for name, sets in self.kind.ready_made.items() if sets.keys() & ratings]
        if ready:
            pick, label = f"rules.{self._name('ready_made')}", f"{self.kind.title} sheet"
            yield Pick(pick, label, (BY_HAND, *named(ready)), BY_HAND.value, when=when)
            when = f"{pick}={BY_HAND.value}"
        for name, field in ratings.items():
            yield replace(
                field,
                name=f"rules.{self._name(field.name)}",
                when=when,
                extra=name not in (self.kind.npc_ratings or ratings),
                fold=f"The rest of the {self.kind.title} sheet",
            )

    def save(self, play: Play, actor: str, answers: Mapping[str, object]) -> None:
        """A sheet that is left as offered is not stored, and so follows the house values."""
        if ready := answers.get(self._name("ready_made")):
            values = self.kind.ready_made[str(ready)]
        else:
            values = {
                name: value
                for name, field in self._ratings(play).items()
                if (value := answers[self._name(field.name)]) != field.clean(field.default)
            }
        if values:
            self.kind.of(play, actor).revised(play, values).save(play)
        secrets = {f.name: answers[self._name(f.name)] for f in self.kind.secret_fields(play)}
        self.kind.save_secrets(play, actor, secrets)

    def _name(self, field: str) -> str:
        return f"{self.key}.{field}"

    def _ratings(self, world: World) -> dict[str, Field]:
        """A sheet can ask other things of an NPC than of a player character."""
        arrived = Draft(world, [NEWCOMER])
        fields = self.kind.of(arrived, NEWCOMER.id).fields(arrived)
        return {field.name.removeprefix("values."): field for field in fields}


def npc_sheet(world: World, system: str) -> NpcSheet | None:
    in_use = Rulebook.of(world).in_use(world)
    return next((NpcSheet(s.key, s.sheet) for s in in_use if s.key == system and s.sheet), None)
