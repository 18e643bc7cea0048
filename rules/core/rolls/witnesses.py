"""Who was there for a hidden roll, and so is shown it if the GM makes it public."""

from msgspec.structs import replace

from rules.engine.command_book import CommandBook
from rules.engine.entries import Card
from rules.engine.play import Play
from rules.engine.seats import GMS


def note_hidden_rolls(play: Play) -> None:
    """It is recorded now, since the scene may be over by the time that the roll is shown."""
    audience = CommandBook.of(play).present_audience
    for place, entry in enumerate(play.written):
        whole, *others = entry.tellings
        if isinstance(whole.body, Card) and whole.body.rows and not whole.audience.everyone:
            # A command that changes scenes may have rolled in either.
            present = audience(play.base, play.viewer) & audience(play, play.viewer)
            for telling in others:
                present |= telling.audience
            if not whole.audience.covers(present):
                play.written[place] = replace(entry, witnesses=present | whole.audience | GMS)
