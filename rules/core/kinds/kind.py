"""What a kind of scene must say about itself, and when it is called."""

from typing import ClassVar

from rules.core.bots.chooser import StockAnswers
from rules.core.casebook.confront.challenge import Challenge
from rules.core.cast.actors import Actor
from rules.core.scenes.scene import Scene
from rules.engine.commands import Command
from rules.engine.forms.fields import Option
from rules.engine.forms.offers import Submission
from rules.engine.forms.tips import KindSummary, Tip
from rules.engine.parts import Frozen
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import World


class Badge(Frozen):
    """A few words beside an actor in the cast."""

    text: str
    only: str = ""
    gauge: tuple[int, int] | None = None  # a value and its maximum


class Kind:
    """The rules that a scene is played by. Its board is its rule set's `templates/<key>.html`."""

    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[KindSummary | None] = None  # shown where the kind is chosen
    tips: ClassVar[tuple[Tip, ...]] = ()  # the GM's "How to run it"
    backdrops: ClassVar[tuple[str, ...]] = ("hall", "street", "tavern")  # if a title suggests none
    # A scene that goes on from it as an Action Scene has the Action Points that it had before.
    is_interlude: ClassVar[bool] = False
    moves: ClassVar[tuple[type[Command], ...]] = ()  # drawn in the dock
    other_moves: ClassVar[tuple[type[Command], ...]] = ()  # opened by its templates, in a dialog
    # Drawn on lines spoken in character: for whoever spoke one, and for those who heard it.
    line_tools: ClassVar[tuple[type[Command], ...]] = ()
    listener_tools: ClassVar[tuple[type[Command], ...]] = ()
    # A bot makes these moves only on its turn, and only if it has no other: the first that it can.
    last_resorts: ClassVar[tuple[type[Command], ...]] = ()
    # Its board's template reads neither `is_gm` nor `plays`, so the GM can share players' HTML.
    board_ignores_role: ClassVar[bool] = False
    keeps_record: ClassVar[bool] = False  # whether statements can be made in it
    prepares_evidence: ClassVar[bool] = False  # whether its Prepare panel adds and lists evidence
    most_places: ClassVar[int] = 0  # that `name_places` takes
    stock_answers: ClassVar[StockAnswers] = StockAnswers()

    def view(self, world: World, viewer: Viewer, scene: Scene) -> Frozen:
        """The board, built up from what the viewer may see."""
        raise NotImplementedError

    def sideboard(self, world: World, viewer: Viewer, scene: Scene) -> Frozen | None:
        """What is too much for a hand. `<key>-sideboard.html` draws it under the board."""
        return None

    def gm_column(self, world: World, viewer: Viewer, scene: Scene) -> Frozen | None:
        """The GM's secrets and tools. `<key>-gm.html` draws them behind the screen."""
        return None

    def lists_evidence(self, world: World, scene: Scene, evidence: str) -> bool:
        """Whether its GM's column has this hidden evidence. The core lists whatever it does not."""
        return self.keeps_record

    def hand(self, world: World, viewer: Viewer, scene: Scene) -> Frozen | None:
        """What the viewer holds, turn or no turn. `<key>-hand.html` draws it in the dock."""
        return None

    def places(self, world: World, scene: Scene) -> tuple[Option, ...]:
        """The places that the GM can move over the scene's picture."""
        return ()

    def name_places(self, play: Play, scene: Scene, names: tuple[str, ...]) -> None:
        """Gives a prepared scene these places and no others, from the GM's imported notes."""

    def has_room_for_clue(self, world: World, scene: Scene) -> bool:
        """Whether imported notes can put one more piece of evidence in it."""
        return True

    def plot_warning(self, world: World, scene: Scene) -> str:
        """What a prepared scene still needs, as a sentence for the GM's page of the plot."""
        return ""

    def begin(self, play: Play, scene: Scene) -> None:
        """The scene has started as, or changed to, this kind: perhaps not for the first time."""

    def cast_changed(
        self, play: Play, scene: Scene, joined: tuple[str, ...], left: tuple[str, ...]
    ) -> None:
        """The waits that involved those who left have already lapsed."""

    def confronted(self, play: Play, scene: Scene, challenge: Challenge) -> bool:
        """True if its own rules will decide it, and `conclude` it. Otherwise the GM is asked."""
        return False

    def wins_ties(self, world: World, scene: Scene, actor: str) -> bool:
        """Whether the actor goes ahead of others who rolled the same initiative."""
        return False

    def initiative_edited(self, play: Play, scene: Scene) -> None:
        """The GM has changed the order or the round, or handed someone the turn."""

    def whose_turn(self, world: World, scene: Scene) -> tuple[str, ...]:
        """The actors that the table waits for when no prompt is open."""
        return ()

    def missing_side(self, world: World, scene: Scene) -> str:
        """Whom its rules need and the cast lacks, such as "an opponent". It must wait for them."""
        return ""

    def awaits_gm(self, world: World, scene: Scene) -> bool:
        """Whether the next move is the GM's own, when it is no actor's turn."""
        return False

    def is_over(self, world: World, scene: Scene) -> bool:
        """Whether it has been won or lost, so that all that is left is to end the scene."""
        return False

    def automatic_move(self, world: World, scene: Scene) -> Submission | None:
        """The move of an actor that plays itself, if one is due. It must be one that is offered."""
        return None

    def playing_themselves(self, world: World, scene: Scene) -> tuple[str, ...]:
        """The actors for whom an automatic move is due, so that no person is waited for."""
        return ()

    def advice(self, world: World, scene: Scene, actor: str) -> Submission | None:
        """A better move for a bot than one at random. It may use only what its player could see."""
        return None

    def lineup(self, world: World, scene: Scene) -> tuple[Actor, ...]:
        """The cast, in the order that the side panel lists it."""
        return scene.actors(world)

    def badges(self, world: World, viewer: Viewer, scene: Scene, actor: Actor) -> tuple[Badge, ...]:
        return ()
