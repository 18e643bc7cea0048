"""Who and what is in which scene, and what contradicts or supports what."""

from typing import NamedTuple

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.casebook.statements import Statement
from rules.core.casebook.subjects import knowers
from rules.core.cast.actors import Actor
from rules.core.import_notes import NotedTie, TieKind
from rules.core.kinds.lookup import kind_of
from rules.core.scenes.scene import MOST_IN_SCENE, Scene
from rules.core.table_rules import TableRules
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS
from rules.engine.text.wording import listed, quoted
from rules.engine.world import World
from rules.files.notes import markup
from rules.files.notes.directory import Directory, name_of
from rules.files.notes.guesses.columns import Columns
from rules.files.notes.items import Item
from rules.files.notes.sorts import CLUE, CONCLUSION, NPC, PLACE, SCENE, STATEMENT, Sort


class Listing(NamedTuple):
    relation: TieKind
    sorts: tuple[Sort, ...]  # of what it lists
    lists_sources: bool


LISTS = {
    "scenes": Listing("in", (SCENE,), False),
    "cast": Listing("in", (NPC,), True),
    "place": Listing("in", (PLACE,), True),
    "clues": Listing("in", (CLUE,), True),
    "statements": Listing("in", (STATEMENT,), True),
    "contradicts": Listing("contradicts", (STATEMENT,), False),
    "contradicted_by": Listing("contradicts", (CLUE, STATEMENT), True),
    "supports": Listing("supports", (CONCLUSION,), False),
    "supported_by": Listing("supports", (CLUE, STATEMENT), True),
}
# The lists that a note's links fill, by its sort.
_LINKED = {
    "scene": ("cast", "place", "clues", "statements"),
    "clue": ("scenes",),
    "statement": ("scenes",),
    "conclusion": ("supported_by",),
}
_PURPOSES = {"scene": "What is in the scene", "conclusion": "What supports it"}
_LIST_OF = {"in": "scenes", "supports": "supports"}  # in the note of a tie's source
_LIST_IN_SCENE = {CLUE.key: "clues", STATEMENT.key: "statements"}


def tie_for(
    directory: Directory, item: Item, field: str, name: str, *, loosely: bool = False
) -> NotedTie | None:
    relation, sorts, lists_sources = LISTS[field]
    other = next(filter(None, (directory.find(sort, name, loosely=loosely) for sort in sorts)), "")
    if other in ("", item.thing):
        return None
    return NotedTie(relation, *((other, item.thing) if lists_sources else (item.thing, other)))


def add_linked(items: list[Item], directory: Directory, columns: Columns) -> None:
    """Adds ties from the links in notes, unless either end lists those ties itself."""
    stated = {(item.thing, field) for item in items for field in item.stated}
    for item in items:
        fields = [field for field in _LINKED.get(item.sort.key, ()) if field not in item.stated]
        links = markup.links(markup.public(item.record.text)) if fields else []
        for field in fields:
            found = {tie: name for name in links if (tie := tie_for(directory, item, field, name))}
            ties = [
                tie
                for tie in found
                if (field == "cast" or (tie.source, _LIST_OF[tie.relation]) not in stated)
                and (tie.target, _LIST_IN_SCENE.get(item.sort.key)) not in stated
            ]
            purpose = _PURPOSES.get(item.sort.key, "The scenes that it is in")
            if ties and columns.uses(item.sort, "Links in the text", purpose, found[ties[0]]):
                item.ties += ties[:1] if field == "place" else ties
                if field == "cast" and item.status == "new":
                    names = listed([found[tie] for tie in ties])
                    item.remarks.append(
                        f"Its links put {names} in its cast, whom players will see."
                    )


def add_speakers(world: World, items: list[Item]) -> None:
    """A statement can be made only by someone who is there."""
    speakers = {s.id: s.speaker for s in world.filed(Statement)}
    speakers |= {i.thing: str(i.values["speaker"].value) for i in items if "speaker" in i.values}
    for item in items:
        said = [tie for tie in item.ties if tie.relation == "in" and tie.source in speakers]
        present = (NotedTie("in", speakers[tie.source], tie.target) for tie in said)
        item.ties = list(dict.fromkeys((*item.ties, *present)))


def holds(world: World, tie: NotedTie) -> bool:
    if tie.relation != "in":
        return bool(_links(world, tie))
    thing, scene = world.part(tie.source), world.find(Scene, tie.target)
    if isinstance(thing, Evidence | Statement | Location):
        return tie.target in thing.scenes
    return scene is not None and tie.source in (*scene.cast, *scene.wings)


def is_seen(world: World, tie: NotedTie) -> bool:
    """Whether making or breaking it could change what players see."""
    source, target = world.part(tie.source), world.part(tie.target)
    if isinstance(target, Scene):
        is_heard = isinstance(source, Statement) and source.heard_by is not None
        return is_heard or target.status != "prepared"
    both_known = GMS not in (knowers(world, source), knowers(world, target))
    is_shown = any(link.known_to != GMS for link in _links(world, tie))
    return is_shown or (both_known and TableRules.of(world).shows_links)


def check_changeable(world: World, tie: NotedTie) -> None:
    thing, scene = world.part(tie.source), world.find(Scene, tie.target)
    if isinstance(thing, Actor) and scene and scene.status != "prepared":
        raise Refusal(f"{quoted(scene.title)} has started, so its cast is left as it is.")
    if isinstance(thing, Evidence) and tie.target in thing.shown_in:
        raise Refusal(f"{quoted(thing.name)} stays in the scene where it was found.")


def set_tie(play: Play, tie: NotedTie, *, on: bool) -> None:
    """Raises a `Refusal` if its scene has no room."""
    if holds(play, tie) == on:
        return
    if tie.relation != "in":
        play.remove(*_links(play, tie))
        if on:
            play.put(Link(tie.source, tie.target, tie.relation, id=play.new_id()))
        return
    thing, scene = play.part(tie.source), play.need(Scene, tie.target)
    full = Refusal(f"{quoted(scene.title)} has no room for {quoted(name_of(thing))}.")
    if isinstance(thing, Evidence | Statement | Location):
        if (
            on
            and isinstance(thing, Evidence)
            and not kind_of(play, scene).has_room_for_clue(play, scene)
        ):
            raise full
        play.change(thing, scenes=_with(thing.scenes, scene.id, on=on))
    elif on and len(scene.cast) + len(scene.wings) >= MOST_IN_SCENE:
        raise full
    else:
        wings = _with(scene.wings, tie.source, on=False)
        play.change(scene, cast=_with(scene.cast, tie.source, on=on), wings=wings)


def _with(ids: tuple[str, ...], id: str, *, on: bool) -> tuple[str, ...]:
    return (*ids, id) if on else tuple(each for each in ids if each != id)


def _links(world: World, tie: NotedTie) -> list[Link]:
    return [
        link
        for link in world.filed(Link, tie.source)
        if link.relation == tie.relation
        and not link.by
        and link.other_end(tie.source) == tie.target
    ]
