"""Who was there for a hidden roll, and so is shown it if the GM makes it public."""

from msgspec.structs import replace

from rules.core.scenes.scene import scene_seen
from rules.engine.entries import Card
from rules.engine.play import Play
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer
from rules.engine.world import World


def note_hidden_rolls(play: Play) -> None:
    """It is recorded now, since the scene may be over by the time that the roll is shown."""
    for place, entry in enumerate(play.written):
        whole, *others = entry.tellings
        if isinstance(whole.body, Card) and whole.body.rows and not whole.audience.everyone:
            # A command that changes scenes may have rolled in either.
            present = _present(play.base, play.viewer) & _present(play, play.viewer)
            for telling in others:
                present |= telling.audience
            if not whole.audience.covers(present):
                play.written[place] = replace(entry, witnesses=present | whole.audience | GMS)


def _present(world: World, viewer: Viewer) -> Audience:
    scene = scene_seen(world, viewer)
    return scene.audience(world) if scene else EVERYONE
