"""The conversation as a picture: the floor, the carry, and what each actor has built up."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from msgspec.structs import replace

from rules import api
from rules.sets.maneuvers.attempts.reports import reach
from rules.sets.maneuvers.dice.carry import CARRY
from rules.sets.maneuvers.encounter.bearing import Bearing, Edge
from rules.sets.maneuvers.encounter.floor import INTERRUPT, Floor
from rules.sets.maneuvers.encounter.setting import Setting
from rules.sets.maneuvers.house import house_of
from rules.sets.maneuvers.moves.impress import HOLLOW_THREAT
from rules.sets.maneuvers.moves.maneuver import BOREDOM
from rules.sets.maneuvers.people.relationships import DISPOSITIONS, Rapport
from rules.sets.maneuvers.people.secrets import Secret
from rules.sets.maneuvers.ring import Spot, ring
from rules.sets.maneuvers.sheet import WILLPOWER, ManeuversSheet


class Modifier(api.Frozen):
    dice: int
    cause: str
    reach: str = ""
    only: str = ""  # who can see it, if that is not all who see the actor's other modifiers
    tie: str = ""


class SecretCard(api.Frozen):
    id: str
    topic: str
    text: str
    only: str
    privacy: int | None  # for those who keep it


class Talker(api.Frozen):
    id: str
    name: str
    colour: int
    portrait: str
    pc: bool
    willpower: tuple[int, int] | None  # what is left and the most, for whoever plays them
    place: str  # "speaker", "subject", "bystander" or "gone"
    responses: tuple[str, ...]
    modifiers: tuple[Modifier, ...]
    banked: int
    braced: int
    secrets: tuple[SecretCard, ...]

    @property
    def has_built_up(self) -> bool:
        return bool(self.modifiers or self.banked or self.braced)

    @property
    def hides_something(self) -> bool:
        is_marked = any(each.only for each in self.modifiers) or any(s.only for s in self.secrets)
        return is_marked or (self.has_built_up and not self.pc)


class ManeuversBoard(api.Frozen):
    scene: str
    talkers: tuple[Talker, ...]
    carry: tuple[int, ...] | None  # None is not for this viewer to know
    carry_only: str
    environment: tuple[Modifier, ...]
    crowd: int
    crowd_ratings: tuple[int, int] | None  # its Grit, and its shift to Blend

    @property
    def spots(self) -> tuple[Spot, ...]:
        return ring(len(self.talkers))

    @property
    def seating(self) -> Iterable[tuple[Talker, Spot | None]]:
        return zip_longest(self.talkers, self.spots)

    def at(self, place: str) -> list[Talker]:
        return [talker for talker in self.talkers if talker.place == place]


def board(world: api.World, viewer: api.Viewer, scene: api.Scene) -> ManeuversBoard:
    floor, setting = Floor.of(world, scene.id), Setting.of(world, scene.id)
    knowers = _know_the_carry(world, floor)
    carry_known = floor.speaker and viewer.hears(knowers)
    only = knowers.label(world) if carry_known else ""
    # A plain carry is shown beside the speaker. Any other needs its cause and reach too.
    special = (edge for edge in floor.carry if carry_known and edge != Edge(CARRY, edge.dice))
    carried = tuple(_edge(world, edge, only) for edge in special)
    talkers = viewer.recall(world, _off_the_floor, scene.id)
    return ManeuversBoard(
        scene.id,
        tuple([_on_the_floor(viewer, floor, talker, carried) for talker in talkers]),
        tuple(edge.dice for edge in floor.carry) if carry_known else None,
        only,
        tuple(Modifier(part.value, part.name) for part in setting.environment),
        setting.crowd,
        (setting.grit_of_crowd(world), setting.cover) if viewer.is_gm else None,
    )


def _know_the_carry(world: api.World, floor: Floor) -> api.Audience:
    if floor.net_is_secret:
        return api.GMS
    speaker = world.find(api.Actor, floor.speaker)
    return speaker.confidants if speaker and (floor.veiled or not speaker.pc) else api.EVERYONE


def _on_the_floor(
    viewer: api.Viewer, floor: Floor, talker: Talker, carried: tuple[Modifier, ...]
) -> Talker:
    if talker.id == floor.speaker:
        place = "speaker" if talker.place != "gone" else "gone"
        return replace(talker, place=place, modifiers=carried + talker.modifiers)
    if talker.place == "gone":
        return talker
    place = "subject" if talker.id in floor.subjects else "bystander"
    return replace(talker, place=place, responses=_responses(viewer, floor, talker.id))


def _off_the_floor(world: api.World, viewer: api.Viewer, scene_id: str) -> tuple[Talker, ...]:
    """The cast as if nobody were speaking. The floor changes with every move, and this seldom."""
    scene = world.need(api.Scene, scene_id).lined_up(world)
    return tuple(_talker(world, viewer, scene, actor) for actor in scene.actors(world))


def _talker(world: api.World, viewer: api.Viewer, scene: api.Scene, actor: api.Actor) -> Talker:
    bearing, known = Bearing.at(world, scene.id, actor.id), actor.pc or viewer.is_gm
    is_own = actor.pc and not viewer.is_gm and viewer.hears(actor.confidants)
    modifiers = _lasting(world, scene, actor.id, viewer.is_gm) if known else ()
    if known and bearing.banters:
        modifiers = (*modifiers, *_boredom(world, viewer, bearing))
    return Talker(
        actor.id,
        actor.name,
        actor.colour,
        api.portrait_of(world, actor),
        actor.pc,
        _willpower(world, scene, actor) if is_own else None,
        "gone" if bearing.gone else "bystander",
        (),
        modifiers,
        bearing.banked if known else 0,
        bearing.braced if known else 0,
        tuple(secrets_of(world, viewer, actor)),
    )


def _willpower(world: api.World, scene: api.Scene, actor: api.Actor) -> tuple[int, int]:
    sheet, house = ManeuversSheet.of(world, actor.id), house_of(world, scene)
    return sheet.willpower_left(house), sheet.rating(house, WILLPOWER)


def _responses(viewer: api.Viewer, floor: Floor, listener: str) -> tuple[str, ...]:
    responses = floor.responses(listener)
    if responses and floor.hides_interrupts and not viewer.is_gm:
        return tuple(each for each in responses if each != INTERRUPT)
    return responses


@api.summary
def _lasting(
    world: api.World, scene: api.Scene, actor: str, secret_too: bool
) -> tuple[Modifier, ...]:
    found = (*_built_up(world, Bearing.at(world, scene.id, actor)), *_ties(world, scene, actor))
    return tuple(each for each in found if each.dice and (secret_too or not each.only))


def _edge(world: api.World, edge: Edge, only: str = "") -> Modifier:
    return Modifier(edge.dice, edge.cause, reach(world, edge), only)


def _boredom(world: api.World, viewer: api.Viewer, bearing: Bearing) -> Iterator[Modifier]:
    """Banter with a player character was veiled, and this would tell it from Converse."""
    bored = {world.need(api.Actor, id): banters for id, banters in bearing.banters.items()}
    knowers = world.need(api.Actor, bearing.actor).confidants if bearing.veiled else api.EVERYONE
    for subject, banters in bored.items():
        if banters and viewer.hears(knowers):
            where = f"on more Banter with {subject.name}"
            yield Modifier(BOREDOM * banters, "boredom", where, knowers.label(world))


def _built_up(world: api.World, bearing: Bearing) -> Iterator[Modifier]:
    def name(id: str) -> str:
        return world.need(api.Actor, id).name

    for edge in bearing.edges:
        yield _edge(world, edge, api.GMS.label(world) if edge.secret else "")
    yield Modifier(HOLLOW_THREAT * bearing.threats, "earlier threats", "on Intimidate only")
    yield Modifier(bearing.disguise or 0, "disguise", "to Blend")
    yield Modifier(bearing.act or 0, "Acting", "against a bad disposition")
    for id, net in bearing.noted.items():
        yield Modifier(net // 2, "Watch", f"to Read {name(id)}", api.GMS.label(world))
    for id, points in bearing.insight.items():
        yield Modifier(points, "Read", f"cancelled with {name(id)}", api.GMS.label(world))


def _ties(world: api.World, scene: api.Scene, actor: str) -> Iterator[Modifier]:
    # In the order of the cast, since the order in which ties were made could tell of a secret one.
    ties = {tie.toward: tie for tie in world.filed(Rapport, actor)}
    for tie in (ties[id] for id in scene.cast if id in ties):
        house, other = house_of(world, scene), world.need(api.Actor, tie.toward).name
        where = f"with {other}"
        regard, bond, grudge = tie.regard(house), tie.bond(house), tie.grudge_in(scene.id)
        only = "" if tie.shown else api.GMS.label(world)
        yield Modifier(regard.value, f"{other} is {DISPOSITIONS[tie.disposition]}", only=only)
        yield Modifier(bond.value, bond.name, where, tie=tie.id)
        yield Modifier(grudge.value, grudge.name, where, tie=tie.id)
        yield Modifier(
            -tie.grudge - grudge.value, "an insult", f"{where}, in later scenes", tie=tie.id
        )


def secrets_of(world: api.World, viewer: api.Viewer, keeper: api.Actor) -> Iterator[SecretCard]:
    for secret in world.filed(Secret, keeper.id):
        knowers: api.Audience = secret.told | keeper.confidants
        if viewer.hears(knowers):
            privacy = secret.privacy if viewer.hears(keeper.confidants) else None
            yield SecretCard(secret.id, secret.topic, secret.text, knowers.label(world), privacy)
