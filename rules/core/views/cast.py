"""The cast of the viewer's scene, and who else is at the table."""

from msgspec.structs import replace

from rules.core.cast.actor_commands import unclaimed
from rules.core.cast.actors import PARTY, Actor
from rules.core.kinds.kind import Badge
from rules.core.kinds.lookup import kind_of, whose_turn
from rules.core.pictures import portrait_of
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene, scene_seen
from rules.engine.parts import Frozen
from rules.engine.seats import Presence, Seat, Viewer
from rules.engine.world import World, summary


class Member(Frozen):
    id: str
    name: str
    colour: int
    title: str
    pc: bool
    player: str
    online: bool
    acting: bool
    badges: tuple[Badge, ...]
    notes: str
    portrait: str


class Person(Frozen):
    name: str
    role: str
    online: bool


class Cast(Frozen):
    scene: str
    is_gm: bool
    members: tuple[Member, ...]
    others: tuple[Person, ...]
    wings: tuple[Actor, ...]
    bots: str  # the GM's button for them, if any character is free for one


def cast(world: World, viewer: Viewer) -> Cast:
    """Between scenes, and for those outside a private one, it lists the party."""
    still = viewer.recall(world, _at_rest, "")
    acting = _acting_alone(world, still.scene) if still.scene else ""
    members = [replace(m, acting=True) if m.id == acting else m for m in still.members]
    return replace(still, members=tuple(members))


@summary
def _acting_alone(world: World, scene: str) -> str:
    """When several act at once, the dock says who is still awaited."""
    turn = whose_turn(world, world.need(Scene, scene))
    return turn[0] if len(turn) == 1 else ""


def _at_rest(world: World, viewer: Viewer, about: str) -> Cast:
    """The cast without whose turn it is. That changes often, and this is worth caching."""
    scene = scene_seen(world, viewer)
    kind = kind_of(world, scene) if scene else None
    actors = kind.lineup(world, scene) if scene and kind else world.filed(Actor, PARTY)
    online = (world.find(Presence, "presence") or Presence()).online
    worn = [
        rules.badges
        for rules in (*Rulebook.of(world).in_use(world), Rulebook.of(world).core)
        if rules.badges
    ]
    members = tuple(
        Member(
            actor.id,
            actor.name,
            actor.colour,
            actor.title,
            actor.pc,
            player.name if (player := actor.player(world)) else "",
            online=actor.is_bot or actor.seat in online,
            acting=False,
            badges=(
                *(kind.badges(world, viewer, scene, actor) if scene and kind else ()),
                *(badge for badges in worn for badge in badges(world, viewer, actor)),
            ),
            notes=actor.notes if viewer.is_gm else "",
            portrait=portrait_of(world, actor),
        )
        for actor in actors
    )
    listed = {actor.seat for actor in actors if actor.player(world)}
    others = tuple(
        Person(seat.name, seat.role, seat.id in online)
        for seat in world.filed(Seat)
        if seat.id not in listed
    )
    wings = tuple(world.need(Actor, id) for id in scene.wings) if scene and viewer.is_gm else ()
    free = unclaimed(world) if viewer.is_gm else ()
    bots = "Bots" if any(actor.is_bot for actor in free) else "Try it alone" if free else ""
    return Cast(scene.id if scene else "", viewer.is_gm, members, others, wings, bots)
