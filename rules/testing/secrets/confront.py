"""Whether anything contradicts a statement is a secret until a player shows it."""

from random import Random

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.casebook.statements import Statement
from rules.core.table_rules import TableRules
from rules.engine.seats import GMS
from rules.engine.world import StoredWorld
from rules.testing.secrecy import MARKER, Run, Twist, one_of


def a_prepared_contradiction(world: StoredWorld, random: Random) -> Twist | None:
    statement, clue = one_of(world.filed(Statement), random), one_of(world.filed(Evidence), random)
    if not statement or not clue or clue in statement.against(world):
        return None
    if TableRules.of(world).shows_links:
        return None
    rank = world.last_rank + 1
    link = Link(clue.id, statement.id, "contradicts", reaction=MARKER, id="prepared", rank=rank)

    def made(one: Run, other: Run) -> bool:
        return (other.world.find(Link, link.id) or link).known_to != GMS

    return Twist({link.id: link}, disclosed=made)
