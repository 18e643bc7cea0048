"""What one player has on the board alone must leave no mark on anyone else's."""

from random import Random

from rules.core.casebook.board.layout import Spot
from rules.core.casebook.board.pins import Pin
from rules.core.casebook.links import Link
from rules.core.casebook.theories import Theory
from rules.core.cast.actors import Actor
from rules.engine.seats import EVERYONE, Seat, gms_and
from rules.engine.world import StoredWorld
from rules.testing.secrecy import MARKER, Twist, one_of


def a_private_theory(world: StoredWorld, random: Random) -> Twist | None:
    """It has been moved, and is linked to someone by a link that anyone might see."""
    seat = one_of((each for each in world.filed(Seat) if each.role == "player"), random)
    actor = one_of(world.filed(Actor), random)
    if not seat or not actor:
        return None
    theory = Theory(MARKER, seat.name, gms_and([seat.id]), id="private-theory")
    link = Link(theory.id, actor.id, label=MARKER, known_to=EVERYONE, by=seat.name, id="its-link")
    pin = Pin(shifts={"": Spot(270, 170)}, id=Pin.of(world, theory.id).id, owner=theory.id)
    return Twist({part.id: part for part in (theory, link, pin)}, (seat.id,))
