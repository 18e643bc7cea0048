"""The montage's board: the groups at their tasks, and the strip of shots told so far."""

from operator import attrgetter

from rules.core.actors import Actor
from rules.core.choosing import StockAnswers
from rules.core.offers import Submission
from rules.core.panels import Panel, Query
from rules.core.parts import Frozen
from rules.core.play import Play
from rules.core.scenes import Scene, unfinished_scene
from rules.core.seats import Viewer
from rules.core.world import World, summary
from rules.mystery.montage import state
from rules.mystery.montage.advice import advice
from rules.mystery.montage.groups import JoinTask, ProposeTask, WithdrawTask, drop_unplayed
from rules.mystery.montage.offering import OfferSkills
from rules.mystery.montage.shots import MOMENT, ChooseShot, RollMontage, ShowShot, verdict
from rules.mystery.montage.state import Approach, Shot, Task
from rules.mystery.moves import investigators
from rules.mystery.standing import MysteryKind


class Untold(Frozen):
    """A roll's result, before its shot is shown."""

    only: str
    text: str


class OwnRolls(Frozen):
    results: tuple[Untold, ...]


class Member(Frozen):
    name: str
    colour: int
    doing: str
    why: str = ""
    result: Untold | None = None
    stand_in: str = ""  # what the GM's choice for them would be about


class TaskCard(Frozen):
    id: str
    title: str
    hope: str
    approaches: tuple[Approach, ...]
    members: tuple[Member, ...]
    answer: str


class Frame(Frozen):
    number: int
    name: str
    colour: int
    verdict: str
    tone: str
    story: str
    learned: str


class MontageBoard(Frozen):
    scene: str
    title: str
    tasks: tuple[TaskCard, ...]
    idle: tuple[str, ...]
    frames: tuple[Frame, ...]
    joining: str  # what the viewer's move to join a group would be about


def _result(world: World, shot: Shot, actor: Actor) -> Untold | None:
    if not shot.rolled or shot.shown:
        return None
    return Untold(actor.confidants.label(world), f"{shot.rolled.total}: {verdict(shot)[0]}")


def _member(world: World, scene: Scene, actor: Actor, shot: Shot | None, is_gm: bool) -> Member:
    place = state.place_of(world, scene.id, actor.id)
    can_choose = is_gm and place.approaches and not place.is_fixed
    stand_in = ChooseShot.topic(world, scene, actor.id) if can_choose else ""
    if not shot:
        doing = "choosing…" if place.approaches else "waiting for the GM's offer"
        return Member(actor.name, actor.colour, doing, stand_in=stand_in)
    doing = shot.approach.skill if shot.approach else MOMENT
    if shot.shown or shot.rolled:
        doing += f" · shot {shot.shown}" if shot.shown else " · has rolled"
    result = _result(world, shot, actor) if is_gm else None
    return Member(actor.name, actor.colour, doing, shot.why, result, stand_in)


def _frame(world: World, shot: Shot) -> Frame:
    actor, story = world.need(Actor, shot.actor), shot.narration or shot.why
    return Frame(shot.shown, actor.name, actor.colour, *verdict(shot), story, shot.learned)


@summary
def _idle(world: World, scene: Scene) -> tuple[Actor, ...]:
    grouped = {id for task in world.filed(Task, scene.id) for id in task.members}
    return tuple(actor for actor in investigators(world, scene) if actor.id not in grouped)


@summary
def _cards(world: World, scene: Scene, is_gm: bool) -> tuple[TaskCard, ...]:
    party = investigators(world, scene)
    shots = {(shot.actor, shot.task): shot for shot in world.filed(Shot, scene.id)}

    def card(task: Task) -> TaskCard:
        group = (actor for actor in party if actor.id in task.members)
        members = tuple(_member(world, scene, a, shots.get((a.id, task.id)), is_gm) for a in group)
        answer = task.answer if is_gm else ""
        return TaskCard(task.id, task.title, task.hope, task.approaches, members, answer)

    return tuple(map(card, world.filed(Task, scene.id)))


@summary
def _frames(world: World, scene: str) -> tuple[Frame, ...]:
    shown = sorted((s for s in world.filed(Shot, scene) if s.shown), key=attrgetter("shown"))
    return tuple(_frame(world, shot) for shot in shown)


def _board(world: World, viewer: Viewer, scene: Scene) -> MontageBoard:
    idle = _idle(world, scene)
    own = (a.id for a in idle if not viewer.is_gm and a.obeys(viewer))
    return MontageBoard(
        scene.id,
        scene.title,
        _cards(world, scene, viewer.is_gm),
        tuple(actor.name for actor in idle),
        _frames(world, scene.id),
        next((JoinTask.topic(world, scene, actor) for actor in own), ""),
    )


@summary
def _untold(world: World, scene: str) -> dict[Actor, Untold]:
    rolled = ((world.need(Actor, s.actor), s) for s in world.filed(Shot, scene) if s.rolled)
    return {actor: result for actor, shot in rolled if (result := _result(world, shot, actor))}


@summary
def _own_rolls(world: World, scene: str, seat: str) -> OwnRolls | None:
    results = tuple(result for a, result in _untold(world, scene).items() if a.seat == seat)
    return OwnRolls(results) if results else None


@summary
def _whose_turn(world: World, scene: Scene) -> tuple[str, ...]:
    """Those with a choice to make: a skill or, until the dice are out, a group."""
    idle = tuple(actor.id for actor in _idle(world, scene))
    if idle and any(state.is_fixed(world, shot) for shot in world.filed(Shot, scene.id)):
        idle = ()
    return (*state.choosing(world, scene), *idle)


@summary
def _is_over(world: World, scene: Scene) -> bool:
    shots = world.filed(Shot, scene.id)
    return bool(shots) and all(s.shown for s in shots) and not state.choosing(world, scene)


class Montage(MysteryKind):
    key = state.KIND
    name = "Montage"
    moves = (ChooseShot, OfferSkills, RollMontage, ShowShot, ProposeTask, JoinTask, WithdrawTask)
    last_resorts = (ChooseShot, JoinTask, ProposeTask)
    stock_answers = StockAnswers(
        title=("Ask around",),
        hope=("what people have seen",),
        why=("I take my time over it.", "I know someone who can help."),
    )

    def view(self, world: World, viewer: Viewer, scene: Scene) -> MontageBoard:
        return _board(world, viewer, scene)

    def hand(self, world: World, viewer: Viewer, scene: Scene) -> OwnRolls | None:
        return None if viewer.is_gm else _own_rolls(world, scene.id, viewer.seat)

    def begin(self, play: Play, scene: Scene) -> None:
        """Whoever has gone leaves their group, and any shot that they have not rolled for."""
        for task in play.filed(Task, scene.id):
            play.change(task, members=tuple(id for id in task.members if id in scene.cast))
        drop_unplayed(play, scene.id)

    def cast_changed(
        self, play: Play, scene: Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        self.begin(play, scene)

    def whose_turn(self, world: World, scene: Scene) -> tuple[str, ...]:
        return _whose_turn(world, scene)

    def advice(self, world: World, scene: Scene, actor: str) -> Submission | None:
        return advice(world, scene, actor)

    def awaits_gm(self, world: World, scene: Scene) -> bool:
        return not self.is_over(world, scene)

    def is_over(self, world: World, scene: Scene) -> bool:
        return _is_over(world, scene)


def _prepare(world: World, viewer: Viewer, query: Query) -> MontageBoard:
    return _board(world, viewer, unfinished_scene(world, query.about))


MONTAGE_PANEL = Panel("montage-prepare", "Prepare a montage", _prepare, listed=False)
