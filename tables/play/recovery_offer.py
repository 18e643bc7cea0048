"""When the table offers a guest a recovery phrase."""

from rules.core.cast.actors import Actor
from rules.core.journal.notes import JournalNote
from rules.engine.seats import Viewer
from rules.engine.world import World
from tables.live.access import look
from tables.models import Seat, User
from tables.play.log_views import log_of


def would_lose_something(guest: User, seat: Seat) -> bool:
    """Checked when the page loads. CSS shows the offer if a character or whisper comes later."""
    return guest.characters.exists() or look(seat, _owns_something) or log_of(seat).has_whispers()


def _owns_something(world: World, viewer: Viewer) -> bool:
    return bool(world.filed(Actor, viewer.seat)) or any(
        viewer.seat in note.keeper.seats for note in world.filed(JournalNote)
    )
