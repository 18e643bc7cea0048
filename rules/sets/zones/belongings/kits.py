"""What a viewer may see of an actor's belongings."""

from msgspec.structs import replace

from rules import api
from rules.sets.zones.area.ground import Ground
from rules.sets.zones.belongings.items import Item, belongings, coins
from rules.sets.zones.house import ZoneHouse
from rules.sets.zones.sheet import ZoneSheet
from rules.sets.zones.talk.attitudes import Attitude
from rules.sets.zones.talk.debts import Debt
from rules.sets.zones.theft.losses import Shortfall


class Thing(api.Frozen):
    id: str
    name: str
    emblem: str
    bulk: int
    kind: str
    place: str
    secret: str = ""  # for the GM
    stolen: bool = False  # for the GM


class Owed(api.Frozen):
    id: str
    words: str
    since: str
    can_settle: bool


class Kit(api.Frozen):
    """All that an actor has, for its player and the GM."""

    actor: str
    name: str
    colour: int
    portrait: str
    sheet: str
    things: tuple[Thing, ...]
    money: int
    bulk: int
    most_bulk: int
    hands: int
    debts: tuple[Owed, ...] = ()
    # The rest is for the GM.
    shortfall: int = 0
    attitude: str | None = None  # None for a player character
    unaware: bool = False

    def placed(self, place: str) -> list[Thing]:
        return [thing for thing in self.things if thing.place == place]


def thing(world: api.World, item: Item, is_gm: bool) -> Thing:
    seen = (item.id, item.name, item.shown_emblem, item.bulk, item.kind, item.place)
    if not is_gm:
        return Thing(*seen)
    if thief := world.find(api.Actor, item.stolen_by):
        return Thing(*seen, f"stolen by {thief.name}, and not yet missed", stolen=True)
    marks = (item.value and coins(item.value), item.visible and "visible to others", item.notes)
    return Thing(*seen, " · ".join(str(mark) for mark in marks if mark))


def kit(world: api.World, viewer: api.Viewer, actor: api.Actor, scene: str = "") -> Kit:
    goods = _goods(world, actor, scene, viewer.is_gm)
    debts = tuple([_owed(world, viewer, debt) for debt in world.filed(Debt, actor.id)])
    unaware = viewer.is_gm and actor.id in Ground.of(world, scene).unaware
    return replace(goods, debts=debts, unaware=unaware) if debts or unaware else goods


@api.summary
def _goods(world: api.World, actor: api.Actor, scene: str, is_gm: bool) -> Kit:
    """Most of a kit. A move changes one at most, and the GM's column lists them all."""
    items, sheet = belongings(world, actor.id), ZoneSheet.of(world, actor.id)
    house = ZoneHouse.of(world, scene)
    return Kit(
        actor.id,
        actor.name,
        actor.colour,
        api.portrait_of(world, actor),
        sheet.id,
        tuple(thing(world, item, is_gm) for item in items),
        sheet.money,
        sum(item.bulk for item in items),
        house.bulk,
        house.hands,
        shortfall=Shortfall.of(world, actor.id).money if is_gm else 0,
        attitude=Attitude.of(world, actor.id).level if is_gm and not actor.pc else None,
    )


def _owed(world: api.World, viewer: api.Viewer, debt: Debt) -> Owed:
    can_settle = world.need(api.Actor, debt.creditor).obeys(viewer)
    return Owed(debt.id, debt.words(world), api.moment(debt.at), can_settle)


class LeftBehind(api.Frozen):
    scene: str
    things: tuple[Thing, ...]


class Belongings(api.Frozen):
    is_gm: bool
    kits: api.Page[Kit]
    left_behind: tuple[LeftBehind, ...] = ()


def belongings_panel(world: api.World, viewer: api.Viewer, query: api.Query) -> Belongings:
    """A player's own characters. For the GM, everyone, and what still lies in ended scenes."""
    if viewer.is_gm:
        actors = sorted(
            (a for a in world.filed(api.Actor) if not a.retired), key=lambda a: not a.pc
        )
    else:
        actors = list(world.filed(api.Actor, viewer.seat))
    page = query.page_of([actor for actor in actors if query.matches(actor.name)])
    kits = page.map(lambda actor: kit(world, viewer, actor))
    left_behind = tuple(
        LeftBehind(scene.title, tuple(thing(world, item, viewer.is_gm) for item in items))
        for scene in (world.filed(api.Scene, "ended") if viewer.is_gm else ())
        if (items := world.filed(Item, scene.id))
    )
    return Belongings(viewer.is_gm, kits, left_behind)
