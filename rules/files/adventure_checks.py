"""An adventure is written by hand, so it must pass all that the forms would have asked of it."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import asdict, replace

from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.links import Link
from rules.core.casebook.plot.members import PLOT_KINDS
from rules.core.cast.import_character import by_name
from rules.core.cast.sheets import Sheet
from rules.core.rulebook import Rulebook
from rules.engine.parts import Part
from rules.engine.refusal import Refusal
from rules.engine.text.wording import listed, quoted
from rules.engine.world import StoredWorld, World
from rules.files.adventures import Adventure
from rules.files.bounds import check_bounds
from rules.files.faults import Faults
from rules.files.references import loose_ends
from rules.files.toml_fields import distinct, key_of
from rules.files.trial import Tick, Trial, check_value
from rules.files.trial_moves import Draw


def checked_parts(
    adventure: Adventure,
    rulebook: Rulebook,
    houses: Iterable[Part],
    draw: Draw | None,
    tick: Tick,
) -> list[Part]:
    """Its parts, if each would pass its forms and each scene can start. `draw` asks for a trial."""
    world = StoredWorld(rulebook, houses)
    faults, parts = Faults(), []
    for part in adventure.parts:
        tick(0, "")
        with faults.at(adventure.places[part.id]):
            check_bounds(part)
            parts.append(_respelled(world, part) if isinstance(part, Sheet) else part)
    faults.raise_any()
    # What is deleted has no form, and yet may still be in use.
    world.commit({p.id: replace(p, deleted=False) if hasattr(p, "deleted") else p for p in parts})
    for part in parts:
        tick(0, "")
        with faults.at(adventure.places[part.id]):
            _check_whole(adventure.places, world, part)
    faults.raise_any()
    if draw:
        Trial(world, adventure.places, draw, tick).run(check_value)
    return parts


def _respelled(world: World, sheet: Sheet) -> Sheet:
    """Matches rating names to the sheet's, since a misspelt one would silently be ignored."""
    exact = by_name(world, sheet.of(world))
    names = {key_of(name): name for name in exact}
    tables = {field: value for field, value in asdict(sheet).items() if isinstance(value, dict)}
    for field, table in tables.items():
        if unknown := [quoted(name) for name in table if key_of(name) not in names]:
            raise Refusal(
                f"this campaign's {sheet.title} sheet has no {listed(unknown)}. "
                "Correct that, or add it to the house values, in the file or at the table."
            )
        tables[field] = distinct(
            (name if name in exact else names[key_of(name)], value) for name, value in table.items()
        )
    return replace(sheet, **tables)


def _as_written(places: Mapping[str, str], id: str) -> str:
    return places.get(id) or quoted(id)


def _check_ends(places: Mapping[str, str], world: World, link: Link) -> None:
    """Only in an adventure. A campaign keeps a link whose end was undone, in case of Redo."""
    for field, id in (("source", link.source), ("target", link.target)):
        if not isinstance(world.part(id), PLOT_KINDS):
            tags = ", ".join(kind.tag() for kind in PLOT_KINDS)
            raise Refusal(f"{field} names {_as_written(places, id)}, which is none of: {tags}.")
    if link.source == link.target:
        raise Refusal("its source and its target are the same.")


def _check_whole(places: Mapping[str, str], world: World, part: Part) -> None:
    for fault in loose_ends(world, part, partial(_as_written, places)):
        raise Refusal(fault)
    if getattr(part, "name", getattr(part, "title", None)) == "":
        raise Refusal(f"it needs a {'name' if hasattr(part, 'name') else 'title'}.")
    if isinstance(part, Conclusion) and not part.text:
        raise Refusal("it needs a text.")
    if isinstance(part, Link):
        _check_ends(places, world, part)
    fresh = part.as_prepared()
    if fresh != part:
        played = [
            name for name, value in asdict(part).items() if getattr(fresh, name, value) != value
        ]
        raise Refusal(f"an adventure holds no trace of play, such as {listed(played) or 'this'}.")
