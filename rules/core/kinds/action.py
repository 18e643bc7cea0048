"""Action Scenes count turns, rounds and, where the rule set has them, Action Points."""

from collections.abc import Iterable

from rules.core.bots.chooser import StockAnswers
from rules.core.cast.actors import Actor
from rules.core.cast.counters import counter_badges
from rules.core.kinds.kind import Badge, Kind
from rules.core.pictures import portrait_of
from rules.core.rulebook import Rulebook
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.scene import Scene, SceneState
from rules.core.time.initiative import Initiative, next_turn, roll_initiative
from rules.engine.annotations import SmallNumber, TurnId
from rules.engine.commands import PLAYERS
from rules.engine.entries import Note
from rules.engine.forms.fields import Number, Option, Pick, Text
from rules.engine.forms.offers import Offer
from rules.engine.forms.tips import KindSummary, Tip
from rules.engine.parts import Frozen
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.wording import counted
from rules.engine.world import World, summary

POINT = "Action Point"


class Points(SceneState, tag="action-points"):
    turn: TurnId = ""
    left: SmallNumber = 0
    system: str = ""  # during an interlude, the rule set whose Action Points it interrupts


def system_after(play: Play, scene: Scene, kind: str) -> str:
    """A fight that turns into a chase, and back, is played by the rules that it began with."""
    points = Points.of(play, scene.id)
    before = points.system or scene.system
    had_points = any(rules.action_points for rules in Rulebook.of(play).sets if rules.key == before)
    interrupted = before if had_points and Rulebook.of(play).kinds[kind].is_interlude else ""
    if interrupted != points.system:
        play.change(points, system=interrupted)
    return Rulebook.of(play).system(kind, before)


def points_left(world: World, scene: Scene) -> int | None:
    """None where the scene's rule set has no Action Points."""
    playing = (rules for rules in Rulebook.of(world).sets if rules.key == scene.system)
    allowance = next((rules.action_points for rules in playing), None)
    if not allowance:
        return None
    points = Points.of(world, scene.id)
    this_turn = points.turn and points.turn == Initiative.of(world, scene.id).turn
    return points.left if this_turn else allowance(world, scene)


@summary
def _turn_in(world: World, scene: str) -> tuple[str, Actor | None]:
    """The scene's turn, and whose that is."""
    initiative = Initiative.of(world, scene)
    return initiative.turn, world.find(Actor, initiative.acting)


class TurnMove(SceneMove):
    """A move by whoever's turn it is. Its `about` is the turn's id, so it cannot arrive late."""

    roles = PLAYERS

    @classmethod
    def topics_in(cls, world: World, scene: Scene) -> Iterable[str]:
        return [_turn_in(world, scene.id)[0]]

    @classmethod
    def turn(cls, world: World, viewer: Viewer, about: str) -> tuple[Scene, Actor]:
        scene = cls.scene(world, viewer)
        turn, actor = _turn_in(world, scene.id)
        if not actor or not about or turn != about:
            raise Refusal("That turn is over.")
        if not actor.obeys(viewer):
            raise Refusal(f"It is {actor.name}'s turn.")
        return scene, actor


class SpendPoints(TurnMove, tag="spend-points"):
    action = "Spend Action Points"
    scene_kind = "action"

    cost: str
    deed: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        left = points_left(world, cls.turn(world, viewer, about)[0])
        if not left:
            raise Refusal(f"There are no {POINT}s to spend.")
        return cls.offering(
            about,
            Text("deed", "On what?", required=False),
            Pick("cost", "Points", tuple(Option(str(n), str(n)) for n in range(1, left + 1))),
            button="Spend",
            hint="Roll an attack in the log, as in /r 1d12+2.",
        )

    def apply(self, play: Play) -> None:
        scene, actor = self.turn(play, play.viewer, self.about)
        left = (points_left(play, scene) or 0) - int(self.cost)
        play.change(Points.of(play, scene.id), turn=self.about, left=left)
        spends = f"{actor.acting(play)} spends {counted(int(self.cost), POINT)}"
        told = Note(f"{spends}: {self.deed}", occasion="outcome") if self.deed else f"{spends}."
        play.tell(told, scene.audience(play))


class SetPoints(TurnMove, tag="set-points"):
    action = "Edit Action Points"
    roles = TurnMove.roles - {"player"}
    scene_kind = "action"

    left: int

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        left = points_left(world, cls.turn(world, viewer, about)[0])
        if left is None:
            raise Refusal(f"This rule set has no {POINT}s.")
        return cls.offering(about, Number("left", "Left this turn", left, 0, 20), button="Save")

    def apply(self, play: Play) -> None:
        scene, actor = self.turn(play, play.viewer, self.about)
        play.change(Points.of(play, scene.id), turn=self.about, left=self.left)
        sets = f"The GM leaves {actor.name} with {counted(self.left, POINT)}."
        play.tell(sets, scene.audience(play))


class EndTurn(TurnMove, tag="end-turn"):
    action = "End turn"
    scene_kind = "action"

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        _, actor = cls.turn(world, viewer, about)
        hint = "Act in the log: say what you do, and roll with /r or a rating on the sheet."
        return cls.offering(about, label=f"End {actor.name}'s turn", hint=hint)

    def apply(self, play: Play) -> None:
        scene, actor = self.turn(play, play.viewer, self.about)
        play.tell(f"{actor.acting(play)} ends the turn.", scene.audience(play))
        next_turn(play, scene)


class Fighter(Frozen):
    id: str
    name: str
    colour: int
    portrait: str
    score: int | None  # None until they have rolled
    acting: bool
    counters: tuple[Badge, ...]
    has_more: bool  # whether the GM has counters of theirs behind the screen


class ActionBoard(Frozen):
    order: tuple[Fighter, ...]
    unrolled: tuple[Fighter, ...]
    points: int | None


class ActionColumn(Frozen):
    hidden_counters: tuple[tuple[str, tuple[Badge, ...]], ...]  # by actor's name
    turn: str
    has_points: bool


def _hidden_counters(world: World, viewer: Viewer, actor: Actor) -> tuple[Badge, ...]:
    """Those that the GM keeps behind the screen. A player's own stay on their board."""
    return tuple(c for c in counter_badges(world, viewer, actor) if c.only and viewer.is_gm)


class ActionScene(Kind):
    key = "action"
    name = "Action Scene"
    backdrops = ("street", "forest", "tavern")
    summary = KindSummary(
        "Keeps the order of turns in a fight or some other danger.",
        "Start it when it matters who acts first.",
        "End it once nobody needs to count turns, or go on as another kind of scene.",
    )
    tips = (
        Tip(
            "A round",
            "Everyone rolls initiative, and then acts from the highest down. Parley keeps the "
            "order, the round and the effects. Attacks are free rolls in the chat, by your own "
            "game's rules.",
        ),
    )
    moves = (SpendPoints, EndTurn)
    last_resorts = (EndTurn,)
    stock_answers = StockAnswers(deed=("Closes in.", "Takes cover.", "Tries to get a hold."))

    def view(self, world: World, viewer: Viewer, scene: Scene) -> ActionBoard:
        initiative = Initiative.of(world, scene.id)
        cast = {actor.id: actor for actor in scene.actors(world)}

        def fighter(actor: Actor, score: int | None = None) -> Fighter:
            hidden = _hidden_counters(world, viewer, actor)
            return Fighter(
                actor.id,
                actor.name,
                actor.colour,
                portrait_of(world, actor),
                score,
                actor.id == initiative.acting,
                tuple(c for c in counter_badges(world, viewer, actor) if c not in hidden),
                bool(hidden),
            )

        order = tuple(fighter(cast.pop(place.actor), place.score) for place in initiative.order)
        return ActionBoard(order, tuple(map(fighter, cast.values())), points_left(world, scene))

    def gm_column(self, world: World, viewer: Viewer, scene: Scene) -> ActionColumn:
        hidden = ((a.name, _hidden_counters(world, viewer, a)) for a in scene.actors(world))
        return ActionColumn(
            tuple((name, counters) for name, counters in hidden if counters),
            Initiative.of(world, scene.id).turn,
            points_left(world, scene) is not None,
        )

    def begin(self, play: Play, scene: Scene) -> None:
        roll_initiative(play, scene)

    def cast_changed(
        self, play: Play, scene: Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        roll_initiative(play, scene)

    def whose_turn(self, world: World, scene: Scene) -> tuple[str, ...]:
        return Initiative.of(world, scene.id).whose_turn
