"""What a saved form has made: its name, to say so, and its panel, to open it."""

from rules.engine.parts import Frozen, name_of
from rules.engine.seats import Viewer
from rules.engine.world import World, in_order
from rules.registry import RULEBOOK
from tables.live.access import look
from tables.models import Seat
from tables.storage.reading import parts_touched


class Creation(Frozen):
    id: str
    name: str
    panel: str  # the key of the panel that shows it, if one does
    about: str  # what the command was about, such as the scene that it was made for


def creation(seat: Seat, command: str, about: str, form_id: str) -> Creation | None:
    kind = RULEBOOK.command(command).makes
    if not kind:
        return None
    touched = parts_touched(seat.id, form_id) or ()
    panel = next((panel.key for panel in RULEBOOK.panels.values() if kind in panel.shows), "")

    def newest(world: World, viewer: Viewer) -> Creation | None:
        found = (part for id in touched if (part := world.find(kind, id)))
        part = max(found, key=in_order, default=None)
        return Creation(part.id, str(name_of(part)), panel, about) if part else None

    return look(seat, newest)
