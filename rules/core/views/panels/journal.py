"""What a seat has written, the episodes so far, and the table's lines and veils."""

from rules.core.chat.safety_tools import Limit
from rules.core.journal.episodes import Episode
from rules.core.journal.notes import JournalNote
from rules.core.panels import Page, Query
from rules.engine.parts import Frozen
from rules.engine.seats import Viewer
from rules.engine.world import World


class JournalItem(Frozen):
    id: str
    title: str
    text: str
    only: str


class Journal(Frozen):
    writes: bool
    contents: Page[JournalItem]
    episodes: tuple[tuple[str, str], ...]


def journal(world: World, viewer: Viewer, query: Query) -> Journal:
    notes = [
        JournalItem(note.id, note.title, note.text, note.audience.label(world))
        for note in reversed(world.filed(JournalNote))
        if query.about in ("", note.id)
        and viewer.hears(note.audience)
        and query.matches(note.title, note.text)
    ]
    return Journal(
        viewer.role != "spectator",
        query.page_of(notes),
        tuple((episode.id, episode.name) for episode in reversed(world.filed(Episode))),
    )


class LinesAndVeils(Frozen):
    is_gm: bool
    limits: tuple[Limit, ...]


def lines_and_veils(world: World, viewer: Viewer, query: Query) -> LinesAndVeils:
    return LinesAndVeils(viewer.is_gm, world.filed(Limit))
