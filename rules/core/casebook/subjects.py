"""Everything in the casebook under one shape, and which of it each seat knows."""

from collections.abc import Iterable
from typing import Literal

from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.casebook.sightings import Sightings, in_order_learned
from rules.core.casebook.statements import Statement
from rules.core.casebook.theories import Theory
from rules.core.cast.actors import Actor
from rules.core.emblems.matcher import emblem_for
from rules.core.pictures import Picture, portrait_of
from rules.engine.parts import Frozen, Part
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Viewer
from rules.engine.text.plain_text import plain_text
from rules.engine.world import GONE, World

Sort = Literal["person", "place", "clue", "statement", "theory", "conclusion"]
KINDS = (Actor, Location, Evidence, Statement, Theory, Conclusion)


class Subject(Frozen):
    """Only what anyone who knows of it may read."""

    id: str
    sort: Sort
    name: str
    caption: str = ""  # a person's title, or who said or wrote it
    portrait: str = ""  # an upload's id, or an emblem's name
    colour: int = 0


def subject(world: World, id: str) -> Subject | None:
    match part := world.part(id):
        case Actor():
            return Subject(
                id, "person", part.name, part.title, portrait_of(world, part), part.colour
            )
        case Location():
            emblem = part.emblem or emblem_for(part.name, "clue")
            return Subject(id, "place", part.name, "", Picture.of(world, id).image or emblem)
        case Evidence():
            return Subject(
                id, "clue", part.name, "", Picture.of(world, id).image or part.shown_emblem
            )
        case Statement():
            speaker = world.need(Actor, part.speaker)
            return Subject(id, "statement", part.quote, speaker.name, colour=speaker.colour)
        case Theory():
            return Subject(id, "theory", plain_text(part.text), part.by)
        case Conclusion():
            return Subject(id, "conclusion", plain_text(part.text))
    return None


def knowers(world: World, part: Part | None) -> Audience:
    match part:
        case Actor(pc=True, retired=False):
            return EVERYONE
        case Actor() | Location():
            return Sightings.of(world, part.id).audience
        case Evidence() | Theory():
            return part.known_to
        case Statement():
            return part.heard_by or GMS
    return GMS


def knows(world: World, viewer: Viewer, id: str) -> bool:
    """Whether it is in this seat's casebook. A GM's has all that any player knows, and no more."""
    audience = knowers(world, world.part(id))
    return audience != GMS and viewer.hears(audience)


def known_subject(world: World, viewer: Viewer, id: str) -> Subject:
    """What a seat does not know is refused in the same words as what does not exist."""
    if knows(world, viewer, id) and (known := subject(world, id)):
        return known
    raise Refusal(GONE)


def subject_ids(world: World) -> list[str]:
    return [part.id for kind in KINDS for part in world.filed(kind)]


def known_subjects(
    world: World, viewer: Viewer, kinds: Iterable[type[Part]] = KINDS
) -> tuple[Subject, ...]:
    """In the order in which this seat learned of them. The order of preparing is a secret."""
    known = [p for kind in kinds for p in world.filed(kind) if knows(world, viewer, p.id)]
    ordered = sorted(in_order_learned(world, viewer, known), key=lambda p: isinstance(p, Theory))
    return tuple(filter(None, (subject(world, part.id) for part in ordered)))


def sees_link(world: World, viewer: Viewer, link: Link) -> bool:
    is_made = link.known_to != GMS and viewer.hears(link.known_to)
    return is_made and knows(world, viewer, link.source) and knows(world, viewer, link.target)


def known_links(world: World, viewer: Viewer, of: str = "") -> tuple[Link, ...]:
    """Of one subject, or all. Their `reaction` is the GM's, so views must leave that out."""
    return tuple(link for link in world.filed(Link, of) if sees_link(world, viewer, link))
