"""Someone whom a seat has not met is a secret from it, whoever else has met them."""

from random import Random

from rules.core.casebook.links import Link
from rules.core.casebook.pages.notes import CaseNotes
from rules.core.casebook.sightings import Sighting, Sightings
from rules.core.casebook.statements import Statement
from rules.core.cast.actors import PARTY, Actor
from rules.engine.seats import EVERYONE, gms_and
from rules.engine.world import StoredWorld
from rules.testing.secrecy import MARKER, Twist, one_of


def someone_whom_one_player_has_met(world: StoredWorld, random: Random) -> Twist | None:
    """The second world has one more person, with a statement, a link and notes."""
    if not (pc := one_of(world.filed(Actor, PARTY), random)):
        return None
    met, stranger = gms_and([pc.seat]), Actor(MARKER, 1, description=MARKER, id="stranger")
    parts = (
        stranger,
        Sightings((Sighting(met, at=0),), id=Sightings.of(world, "stranger").id, owner="stranger"),
        Statement(stranger.id, MARKER, "true", heard_by=met, claimed_at=0, id="strangers-words"),
        Link(pc.id, stranger.id, label=MARKER, known_to=EVERYONE, id="strangers-link"),
        CaseNotes(stranger.id, MARKER, MARKER, met, id="strangers-notes"),
    )
    return Twist({part.id: part for part in parts}, met.seats)
