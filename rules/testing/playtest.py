"""What a rule set tells the property tests about one of its kinds of scene."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from rules.core.cast.actors import Actor
from rules.engine.parts import Part
from rules.engine.world import StoredWorld
from rules.testing.ruses import Ruse
from rules.testing.secrecy import Twist
from rules.testing.table import Person, Table

# `PARLEY_SEEDS=100` makes a long hunt of it.
SEEDS = range(int(os.environ.get("PARLEY_SEEDS", "1")))

Secret = Callable[[StoredWorld, Random], Twist | None]  # None if this world has no such secret
# Given a player, their character and another's.
FindRuse = Callable[[Person, Actor, Actor, Random], Ruse | None]


def stage(table: Table, kind: str) -> None:
    """Starts a scene with a guard and the party, beside some things that are the GM's secrets."""
    table.gm.prepare_scene(title="Traitor's lair", newcomers="The traitor")
    table.start(kind, cast=[], newcomers="A guard")
    party = [actor.id for actor in table.world.filed(Actor) if actor.pc][:3]
    table.gm.change_cast(cast=[*table.running_scene.cast, *party])
    table.gm.add_effect(name="Cursed", bearers=[table.running_scene.cast[0]], secret=True)
    table.gm.write_handout(title="A letter")


@dataclass(frozen=True)
class Playtest:
    kind: str
    secrets: tuple[Secret, ...] = ()
    ruses: tuple[FindRuse, ...] = ()
    stage: Callable[[Table, str], None] = stage
    check: Callable[[Table], None] = lambda table: None  # asserts what must hold after any move
    split: bool = False  # two scenes of the kind are played at once, which part and rejoin
    public: tuple[type[Part], ...] = ()  # kinds of part that even a private scene shows to everyone
