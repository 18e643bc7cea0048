"""Turns and rounds. They belong to the scene, so they carry on when its kind changes."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from rules.core.cast.actors import Actor, ActorId, actor_options
from rules.core.house_values import House, house_value
from rules.core.kinds.lookup import awaited_side, kind_of
from rules.core.rolls.roll import Roll, Throw, tell_roll
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.scene import FEW, Scene, SceneState
from rules.core.time.effects import count_round
from rules.engine.annotations import TurnId
from rules.engine.entries import Card
from rules.engine.forms.fields import Number, Pick
from rules.engine.forms.modifiers import Bonus
from rules.engine.forms.offers import Offer
from rules.engine.parts import Frozen
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.world import World


class ActionHouse(House, tag="action-house"):
    title = "Action Scenes"

    dice: Annotated[int, house_value("Initiative: how many dice", 1, 10)] = 1
    sides: Annotated[int, house_value("Initiative: sides of each die", 2, 100)] = 12


class TurnPlace(Frozen):
    actor: ActorId
    score: int


class Initiative(SceneState, tag="initiative"):
    order: Annotated[tuple[TurnPlace, ...], FEW] = ()
    round: int = 0  # 0 until everyone has rolled
    acting: str = ""
    turn: TurnId = ""  # new for every turn, so that a move cannot land in a later one
    modifiers: tuple[tuple[str, Bonus], ...] = ()  # by actor, for the next call to roll
    blind: tuple[str, ...] = ()  # the actors whose modifiers only the GM may know

    @property
    def actors(self) -> tuple[str, ...]:
        return tuple([place.actor for place in self.order])

    @property
    def whose_turn(self) -> tuple[str, ...]:
        return (self.acting,) if self.acting else ()


def in_turn_order(world: World, scene: Scene) -> tuple[Actor, ...]:
    """The cast, with those who have no place yet at the end."""
    order = dict.fromkeys((*Initiative.of(world, scene.id).actors, *scene.cast))
    return tuple(world.need(Actor, id) for id in order)


class InitiativeRoll(Roll, tag="initiative-roll"):
    name = "Initiative"

    def prompt(self, world: World, viewer: Viewer) -> str:
        return f"{world.need(Actor, self.throws[0].actor).name} rolls for initiative."

    def resolve(self, play: Play, ruled: str) -> None:
        (throw,) = self.throws
        title = f"{play.need(Actor, throw.actor).name}'s initiative"
        row = replace(throw.row(), only=GMS.label(play) * throw.blind)
        tell_roll(play, self.audience(play), Card(title, row.total * throw.blind, rows=(row,)))
        self._take_place(play, throw.total)

    def skipped(self, play: Play) -> None:
        self._take_place(play, 0)

    def _take_place(self, play: Play, score: int) -> None:
        scene = play.need(Scene, self.scene)
        set_places(play, scene, [TurnPlace(self.throws[0].actor, score)])
        start_when_ready(play, scene)


def set_places(play: Play, scene: Scene, new: Iterable[TurnPlace]) -> None:
    """Highest first. A tie goes to whom the kind favours, and then to whoever joined first."""
    initiative, kind = Initiative.of(play, scene.id), kind_of(play, scene)

    def turn_order(place: TurnPlace) -> tuple[int, bool, int]:
        favoured = kind.wins_ties(play, scene, place.actor)
        return -place.score, not favoured, scene.cast.index(place.actor)

    places = {place.actor: place for place in (*initiative.order, *new)}
    play.change(initiative, order=tuple(sorted(places.values(), key=turn_order)))


def roll_initiative(play: Play, scene: Scene) -> None:
    """Calls on those of the cast who have no place in the order and have not been called yet."""
    house = ActionHouse.of(play, scene.id)
    called = {roll.throws[0].actor for roll in play.filed(InitiativeRoll, scene.id)}
    initiative = Initiative.of(play, scene.id)
    called.update(initiative.actors)
    if initiative.modifiers:
        play.change(initiative, modifiers=(), blind=())
    for id in (id for id in scene.cast if id not in called):
        bonuses = tuple(bonus for actor, bonus in initiative.modifiers if actor == id)
        throw = Throw(id, (house.sides,) * house.dice, bonuses, blind=id in initiative.blind)
        roll = InitiativeRoll(id=play.new_id(), scene=scene.id, involves=(id,), throws=(throw,))
        roll.request(play)
    start_when_ready(play, scene)


def modify_initiative(
    play: Play, scene: Scene, actor: Actor, bonus: Bonus, *, secret: bool = False
) -> None:
    """Moves an actor's place in the order or, if it has none yet, its roll for one.

    With a `secret` bonus, that roll is made out of sight and players are told only its total.
    """
    initiative = Initiative.of(play, scene.id)
    if actor.id not in initiative.actors:
        modifiers = (*initiative.modifiers, (actor.id, bonus))
        play.change(initiative, modifiers=modifiers, blind=initiative.blind + (actor.id,) * secret)
        return
    (old,) = (place for place in initiative.order if place.actor == actor.id)
    set_places(play, scene, [TurnPlace(actor.id, old.score + bonus.value)])
    play.tell(f"{actor.name}'s initiative: {bonus}.", GMS if secret else scene.audience(play))


def start_when_ready(play: Play, scene: Scene) -> None:
    initiative = Initiative.of(play, scene.id)
    everyone_rolled = len(initiative.order) == len(scene.cast)
    if not initiative.acting and everyone_rolled and not awaited_side(play, scene):
        _begin_round(play, scene, initiative)


def next_turn(play: Play, scene: Scene, without: Iterable[str] = ()) -> None:
    """Passes the turn down the order, past any who are leaving it."""
    initiative, gone = Initiative.of(play, scene.id), set(without)
    later = initiative.actors[initiative.actors.index(initiative.acting) + 1 :]
    initiative = _without(play, initiative, gone)
    if acting := next((id for id in later if id not in gone), ""):
        play.change(initiative, acting=acting, turn=play.new_id())
    elif initiative.order:
        _begin_round(play, scene, initiative)
    else:
        play.change(initiative, acting="", turn="")


def leave_initiative(play: Play, scene: Scene, left: tuple[str, ...]) -> None:
    initiative = Initiative.of(play, scene.id)
    if initiative.acting in left:
        next_turn(play, scene, without=left)
    elif initiative.order:
        _without(play, initiative, set(left))


def _without(play: Play, initiative: Initiative, gone: set[str]) -> Initiative:
    return play.change(initiative, order=tuple(p for p in initiative.order if p.actor not in gone))


def _begin_round(play: Play, scene: Scene, initiative: Initiative) -> None:
    if initiative.round:
        count_round(play, scene)
    number = initiative.round + 1
    play.change(initiative, round=number, acting=initiative.actors[0], turn=play.new_id())
    play.tell(f"Round {number} begins.", scene.audience(play))


class EditInitiative(SceneMove, tag="edit-initiative"):
    action = "Edit the initiative"

    scores: dict[str, int]
    acting: str
    round: int

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        initiative = Initiative.of(world, cls.scene(world, viewer, about).id)
        if not initiative.acting:
            raise Refusal("Turns are not being counted.")
        actors = [world.need(Actor, id) for id in initiative.actors]
        return cls.offering(
            about,
            *(
                Number(f"scores.{actor.id}", actor.name, place.score, -9999, 9999)
                for actor, place in zip(actors, initiative.order, strict=True)
            ),
            Number("round", "Round", initiative.round, 1, 9999),
            Pick("acting", "Whose turn", actor_options(actors), initiative.acting),
            button="Save",
        )

    def apply(self, play: Play) -> None:
        initiative, scene = Initiative.of(play, self.about), play.need(Scene, self.about)
        # Ties keep their order, which the kind may have decided by its own rule.
        places = (TurnPlace(id, self.scores[id]) for id in initiative.actors)
        play.change(
            initiative,
            order=tuple(sorted(places, key=lambda place: -place.score)),
            round=self.round,
            acting=self.acting,
            turn=initiative.turn if self.acting == initiative.acting else play.new_id(),
        )
        play.tell("The GM edits the initiative.", scene.audience(play))
        kind_of(play, scene).initiative_edited(play, scene)
