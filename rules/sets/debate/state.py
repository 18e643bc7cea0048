"""A debate's parts. They are split by what changes together, so that a Move rewrites little."""

from functools import lru_cache
from typing import Annotated, Self

from msgspec.structs import replace

from rules import api
from rules.sets.debate.library.dice import Dice
from rules.sets.debate.library.effects import Effect
from rules.sets.debate.library.items import Card, Stage
from rules.sets.debate.library.terms import Ending, Terms


class Setting(api.SceneState, tag="debate.setting"):
    in_adventure = True

    stage: api.Board = Stage(id="", name="").board
    terms: Terms = Terms()
    entrance: str = ""  # where the party comes in
    guests: tuple[str, ...] = ()  # the opponents that its scenarios have brought
    met: tuple[str, ...] = ()  # those of them who were played before it started again
    rounds_before: int | None = None  # played as another kind of scene; None until it opens
    largest_party: api.SmallNumber = 0

    def as_prepared(self) -> Self:
        return replace(self, met=(), rounds_before=None, largest_party=0)


class Score(api.SceneState, tag="debate.tally"):
    counter: int = 0
    ending: Ending | None = None
    played: tuple[str, ...] = ()  # the actors who have played a card
    granted: tuple[str, ...] = ()  # the texts of the conditions that the GM has judged to be met


class Positions(api.SceneState, tag="debate.positions"):
    in_adventure = True

    at: dict[str, str] = {}  # noqa: RUF012 - msgspec copies an empty default


class Turn(api.SceneState, tag="debate.turn"):
    """How far the turn has got. Whose it is belongs to the scene's initiative."""

    turn: api.TurnId = ""
    moves: int = 1
    prepared: bool = False  # the turn's second draw, Strategy or swap has been used
    acted: bool = False
    ended: bool = False


class Personal(api.SceneState):
    """Each actor in the scene has one."""

    @classmethod
    def of_actor(cls, world: api.World, scene: str, actor: str) -> Self:
        id = _personal_id(cls, scene, actor)
        return world.find(cls, id) or cls(id=id, owner=scene)


@lru_cache(maxsize=8192)
def _personal_id(kind: type[Personal], scene: str, actor: str) -> str:
    return f"{scene}:{actor}:{kind.tag()}"


class Talent(api.Frozen):
    """A profession, a piece of gear, or an opponent's strengths and weaknesses."""

    name: api.Name
    effects: Annotated[tuple[Effect, ...], api.FEW] = ()


class Kit(Personal, tag="debate.kit"):
    """Copied from the sheet and the library when the actor is dealt in."""

    party: bool = False
    full_will: int = 0
    initiative: Dice = ()
    charisma: Dice = ()
    speed: int = 1
    talent: Talent = Talent("")
    gear: tuple[Talent, ...] = ()
    cards: tuple[Card, ...] = ()  # everything else names a copy by its number here


class Edge(api.Frozen):
    """A bonus that waits for the next roll of its kind."""

    source: str
    bonus: Effect


class Footing(Personal, tag="debate.footing"):
    will: int = 0
    active: tuple[int, ...] = ()  # gear, the longest in use first
    edges: tuple[Edge, ...] = ()
    saved_moves: int = 0  # gained out of turn
    seen: tuple[int, ...] = ()  # the Reactions that an opponent has shown


class Piles(Personal, tag="debate.piles"):
    """A deck has no order to leak: each draw is a roll among the cards that are left."""

    hand: tuple[int, ...] = ()
    deck: tuple[int, ...] = ()
    discards: tuple[int, ...] = ()


class Stance(api.Attached, tag="debate.stance"):
    """An actor's standing answers, which last from one debate to the next."""

    in_adventure = True

    never_blocks: bool = False
    reacts_unasked: bool = False
    plays_itself: bool = False
