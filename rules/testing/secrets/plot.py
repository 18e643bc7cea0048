"""The plot's secrets, for the secrecy test. The second world has more in its plot."""

from random import Random

from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.casebook.plot.members import plot_parts
from rules.core.casebook.sightings import Sightings
from rules.core.table_rules import TableRules
from rules.engine.seats import EVERYONE, GMS
from rules.engine.world import StoredWorld
from rules.testing.secrecy import MARKER, Twist, one_of, twisted


def a_conclusion(world: StoredWorld, random: Random) -> Twist | None:
    """Even a link to it that the GM has shown gives nothing away."""
    conclusion = Conclusion(MARKER, MARKER, id="secret-conclusion")
    clue = random.choice(plot_parts(world))
    link = Link(clue.id, conclusion.id, "supports", MARKER, known_to=EVERYONE, id="secret-link")
    return Twist({conclusion.id: conclusion, link.id: link})


def an_unseen_place(world: StoredWorld, random: Random) -> Twist | None:
    unseen = (p for p in world.filed(Location) if Sightings.of(world, p.id).audience == GMS)
    return twisted(
        one_of(unseen, random),
        lambda place, run: Sightings.of(run.world, place.id).audience != GMS,
        name=MARKER,
        description=MARKER,
    ) or Twist({"secret-place": Location(MARKER, MARKER, id="secret-place")})


def a_secret_link(world: StoredWorld, random: Random) -> Twist | None:
    if TableRules.of(world).shows_links:
        return None
    source, target = random.choices(plot_parts(world), k=2)
    link = Link(source.id, target.id, label=MARKER, reaction=MARKER, id="secret-link")
    return Twist({link.id: link})


PLOT_SECRETS = (a_conclusion, an_unseen_place, a_secret_link)
