"""Which of a campaign's parts each kind of file holds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.cast.actors import Actor
from rules.core.cast.import_character import by_name
from rules.core.cast.sheets import RatedSheet
from rules.core.missing_rule_sets import missing_rule_sets
from rules.core.names.former_names import FormerNames
from rules.core.scenes.scene import Scene
from rules.engine.history.steps import History
from rules.engine.parts import Part, words
from rules.engine.text.inline_notes import source_of
from rules.engine.text.nested_text import map_text
from rules.engine.world import StoredWorld, World, in_order

T = TypeVar("T")

LEFT_OUT = (History,)  # It points at the steps that Undo keeps, which no file holds.


def exported(parts: Iterable[Part], gm: str) -> Iterator[Part]:
    """Everything or, given a GM's seat, what that GM may see."""
    kept = sorted((part for part in parts if not isinstance(part, LEFT_OUT)), key=in_order)
    if not gm:
        return iter(kept)
    # A gap in the ranks would say that something was made there.
    seen = filter(None, (part.for_gm(gm) for part in kept))
    return (replace(part, rank=rank) for rank, part in enumerate(seen, 1))


def prepared(world: StoredWorld, *, party: bool) -> list[Part]:
    """An adventure's parts. Whatever belongs to something that is left out goes with it.

    The plot belongs to the campaign, so it outlasts the scenes that are left out.
    """
    kept: dict[str, Part] = {}
    gone: list[str] = []
    missing = missing_rule_sets(world)
    mentions: defaultdict[str, list[str]] = defaultdict(list)
    for part in sorted(world, key=in_order):
        wanted = part.in_adventure and (party or not (isinstance(part, Actor) and part.pc))
        is_unplayable = isinstance(part, Scene) and part.system in missing
        if wanted and not is_unplayable and (fresh := part.as_prepared()):
            kept[part.id] = _as_shown(world, fresh) if isinstance(fresh, RatedSheet) else fresh
            for word in set(words(fresh)):
                mentions[word].append(part.id)
        else:
            gone.append(part.id)
    ends = [end for link in world.filed(Link) for end in (link.source, link.target)]
    ends += (former.owner for former in world.filed(FormerNames))
    gone += (end for end in ends if not world.part(end))  # Undo has taken them back
    for lost in gone:
        for id in filter(kept.__contains__, mentions[lost]):
            rest = _without(kept[id], lost)
            stands_alone = isinstance(rest, Evidence | Location) or not kept[id].filed_under()
            if rest and (rest.filed_under() or stands_alone):
                kept[id] = rest
            else:
                del kept[id]
                gone.append(id)
    return [map_text(part, source_of) for part in kept.values()]  # with the GM's inline notes


def _as_shown(world: World, sheet: RatedSheet) -> RatedSheet:
    """Drops ratings in skills that have since been removed from the house values."""
    shown = by_name(world, sheet)
    return replace(sheet, values={name: n for name, n in sheet.values.items() if name in shown})


def _without(value: T, id: str) -> T | None:
    """A collection loses the items that name the id. Anything else that names it is None."""
    whole: Any = value
    if id not in words(whole):
        return value
    if isinstance(whole, Struct):
        fields = {name: _without(v, id) for name, v in asdict(whole).items() if v is not None}
        whole = None if None in fields.values() else replace(whole, **fields)
    elif isinstance(whole, dict):
        whole = dict(item for item in whole.items() if id not in words(item))
    elif isinstance(whole, tuple | frozenset):
        whole = type(whole)(item for item in whole if id not in words(item))
    else:
        whole = None
    rest: T | None = whole
    return rest
