"""The board: zones with whoever and whatever is in them. Players share one."""

from collections import defaultdict

from rules import api
from rules.sets.zones.area.ground import Ground
from rules.sets.zones.area.objects import Fixture
from rules.sets.zones.area.turns import rounds_are_counted
from rules.sets.zones.belongings.items import Item
from rules.sets.zones.belongings.kits import Kit, Thing, kit, thing


class Figure(api.Frozen):
    id: str
    name: str
    colour: int
    portrait: str
    acting: bool
    unaware: bool
    pc: bool


class Usable(api.Frozen):
    id: str
    name: str
    emblem: str
    state: str
    ways: tuple[tuple[str, str], ...]  # each one's key, and what it takes
    notes: str


class Zone(api.Frozen):
    id: str
    name: str
    figures: tuple[Figure, ...]
    objects: tuple[Usable, ...]
    things: tuple[Thing, ...]


class ZoneBoard(api.Frozen):
    layout: api.Layout
    zones: tuple[Zone, ...]


def board(world: api.World, viewer: api.Viewer, scene: api.Scene) -> ZoneBoard:
    return _board(world, scene, viewer.is_gm)


@api.summary
def _board(world: api.World, scene: api.Scene, is_gm: bool) -> ZoneBoard:
    ground, acting = Ground.of(world, scene.id), api.Initiative.of(world, scene.id).acting
    figures = defaultdict(list)
    for actor in scene.actors(world):
        # Hidden on a player character, since it would warn of a theft.
        unaware = actor.id in ground.unaware and (is_gm or not actor.pc)
        face = (actor.id, actor.name, actor.colour, api.portrait_of(world, actor))
        figure = Figure(*face, actor.id == acting, unaware, actor.pc)
        figures[ground.zone_of(actor.id)].append(figure)
    objects, things = defaultdict(list), defaultdict(list)
    for fixture in world.filed(Fixture, scene.id):
        objects[ground.zone(fixture.zone)].append(_usable(fixture, is_gm))
    for item in world.filed(Item, scene.id):
        things[ground.zone(item.zone)].append(thing(world, item, is_gm))
    zones = (
        Zone(each.id, each.name, (*figures[each.id],), (*objects[each.id],), (*things[each.id],))
        for each in ground.board.places
    )
    return ZoneBoard(api.layout(world, scene.id, ground.board), tuple(zones))


def _usable(fixture: Fixture, is_gm: bool) -> Usable:
    ways = tuple((key, str(way)) for key, way in fixture.open_ways.items())
    notes = fixture.notes if is_gm else ""
    return Usable(fixture.id, fixture.name, fixture.shown_emblem, fixture.state, ways, notes)


class Inventory(api.Frozen):
    """All that is in a scene, for the GM's column and for preparing it."""

    board: ZoneBoard
    kits: tuple[Kit, ...]  # NPCs first
    counted: bool
    turn: str


def inventory(world: api.World, viewer: api.Viewer, scene: api.Scene) -> Inventory:
    cast = sorted(scene.actors(world), key=lambda actor: actor.pc)
    return Inventory(
        board(world, viewer, scene),
        tuple(kit(world, viewer, actor, scene.id) for actor in cast),
        rounds_are_counted(world, scene.id),
        api.Initiative.of(world, scene.id).turn,
    )


class Preparation(api.Frozen):
    title: str
    picture: api.Backdrop
    inventory: Inventory


def preparation(world: api.World, viewer: api.Viewer, query: api.Query) -> Preparation:
    scene = api.unfinished_scene(world, query.about)
    return Preparation(scene.title, api.backdrop_of(world, scene), inventory(world, viewer, scene))
