"""A player's link to something unshared stays with those who came across it together."""

from rules.core.casebook.links import Link
from rules.core.casebook.sightings import Sightings
from rules.core.casebook.subjects import knowers
from rules.engine.play import Play


def keep_guesses_private(play: Play) -> None:
    """A public link's author would reveal that the other half of the party has found its ends."""
    for link in () if play.viewer.is_gm else tuple(play.changes.values()):
        if isinstance(link, Link) and link.by and not play.base.part(link.id):
            readers = link.known_to
            for end in (link.source, link.target):
                sightings = Sightings.of(play, end)
                first = sightings.first_for(play.viewer)
                if first and not knowers(play, play.part(end)).everyone:
                    readers &= sightings.witnesses(first.occasion)
            play.change(link, known_to=readers)
