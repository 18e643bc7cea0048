"""What belongs to the plot, and which of its links still join two such things."""

from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.world import World

PLOT_KINDS = (Conclusion, Evidence, Statement, Actor, Location)


def is_in_plot(part: Part | None) -> bool:
    """A deleted actor and its links are left out until it is restored."""
    return isinstance(part, PLOT_KINDS) and not (isinstance(part, Actor) and part.retired)


def plot_parts(world: World) -> list[Part]:
    return [part for kind in PLOT_KINDS for part in world.filed(kind) if is_in_plot(part)]


def plot_links(world: World, of: str) -> list[Link]:
    links = (link for link in world.filed(Link, of) if not link.by)
    return [link for link in links if is_in_plot(world.part(link.other_end(of)))]


def drop_loose_links(play: Play) -> None:
    """What is deleted takes its plot links with it. What Undo removes keeps them, for Redo."""
    if not play.has_restored:
        for id in [id for id, part in play.changes.items() if part is None]:
            play.remove(*(link for link in play.filed(Link, id) if not link.by))
