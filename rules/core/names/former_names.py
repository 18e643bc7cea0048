"""What things were called before, so that a link outlasts a renaming without any text changing."""

from collections.abc import Iterator

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.places import Location
from rules.core.casebook.statements import Statement
from rules.core.casebook.subjects import knowers
from rules.core.cast.actors import Actor
from rules.core.gauges.gauge import Gauge
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import Scene
from rules.engine.annotations import FreeText
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.seats import GMS
from rules.engine.text.wiki_links import linked_names, name_key
from rules.engine.world import Attached, World

MOST_KEPT = 20


class FormerNames(Attached, tag="former-names"):
    in_adventure = True

    names: tuple[FreeText, ...] = ()
    # Those that no player was to read, such as "The murderer". Their links work for a GM alone.
    secret: tuple[FreeText, ...] = ()


def link_name(part: Part | None) -> str:
    """Empty for a part that no link can lead to."""
    match part:
        case Actor() | Location() | Evidence():
            return str(part.name)
        case Handout() | Scene():
            return str(part.title)
        case JournalNote() if part.keeper == GMS:
            return str(part.title)
    return ""


def note_renamings(play: Play) -> None:
    """After every edit, so that no form has to remember to."""
    if not play.is_housekeeping:
        return
    for id, part in tuple(play.changes.items()):
        old, new = link_name(before := play.base.part(id)), link_name(part)
        if not old or old == new:
            continue
        former = FormerNames.of(play, id)
        if not part:
            play.remove(former)
        elif name_key(old) != name_key(new):
            field = "names" if _is_for_players(play.base, before) else "secret"
            kept = (name for name in getattr(former, field) if name != old)
            play.change(former, **{field: (*kept, old)[-MOST_KEPT:]})


def _is_for_players(world: World, part: Part | None) -> bool:
    if part.is_shown if isinstance(part, Handout) else knowers(world, part) != GMS:
        return True
    key = name_key(link_name(part))
    return any(key in linked_names(text) for text in _texts_for_players(world))


def _texts_for_players(world: World) -> Iterator[str]:
    yield from (actor.description for actor in world.filed(Actor))
    yield from (place.description for place in world.filed(Location))
    yield from (clue.detail for clue in world.filed(Evidence))
    yield from (statement.text for statement in world.filed(Statement))
    yield from (passage.text for passage in world.filed(Passage))
    yield from (text for gauge in world.filed(Gauge) for text in (gauge.at_low, gauge.at_high))
    yield from (handout.text for handout in world.filed(Handout))
