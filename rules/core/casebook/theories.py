"""A player's guess, written on a card of its own."""

from typing import Self

from msgspec.structs import replace

from rules.engine.annotations import Name
from rules.engine.parts import Part
from rules.engine.seats import Audience


class Theory(Part, tag="theory"):
    as_typed = hides_links = True

    text: Name
    by: str  # its writer's name
    known_to: Audience

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        return replace(self, known_to=self.known_to.handed_over(old_seat, new_seat))
