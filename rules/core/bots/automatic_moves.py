"""Automatic play: NPCs that their scene's kind plays, and characters that are handed to bots.

Each move is an ordinary command. An NPC's is sent as the GM, and a bot's from its own seat.
"""

from collections.abc import Callable, Iterable
from zlib import crc32

from msgspec.structs import replace

from rules.core.bots.chooser import seeded_random
from rules.core.bots.hold import are_stopped, release_bots
from rules.core.bots.player import BotPlayer
from rules.core.bots.scarce_moves import people_in
from rules.core.cast.actor_commands import unclaimed
from rules.core.cast.actors import actor_options
from rules.core.kinds.lookup import kind_of
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import Scene, Spotlight, live_scenes, scene_seen
from rules.engine.commands import Edit
from rules.engine.decide import decide
from rules.engine.forms.fields import Picks
from rules.engine.forms.offers import Offer, Submission
from rules.engine.history.steps import History
from rules.engine.parts import Frozen
from rules.engine.play import Chance, Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Seat, Viewer
from rules.engine.text.wording import listed
from rules.engine.world import World, summary


class BotMove(Frozen):
    seat: Seat
    id: str  # from the step that prompted it, so that two rooms cannot both play it
    sent: Submission


@summary
def wanted_move(world: World, scene: Scene) -> Submission | None:
    return kind_of(world, scene).automatic_move(world, scene)


def has_bots(world: World) -> bool:
    """Whether a bot plays a character in any live scene."""
    return any(_bots_in(world, scene) for scene in live_scenes(world))


@summary
def _bots_in(world: World, scene: Scene) -> tuple[Seat, ...]:
    actors = scene.actors(world)
    return tuple(seat for actor in actors if actor.is_bot and (seat := actor.player(world)))


def next_bot_move(world: World) -> BotMove | None:
    """An automatic move that a live scene is waiting for, if there is one."""
    for scene in _in_play(world):
        if move := _npc_move(world, scene) or _first_move(world, scene, BotPlayer.due_moves):
            return move
    return None


def unasked_bot_move(world: World) -> BotMove | None:
    """A bot's move when nobody is waiting for one. These never run out, so limit the calls."""
    scenes = (scene for scene in _in_play(world) if not _people_await_opening(world, scene))
    moves = (_first_move(world, scene, BotPlayer.unasked_moves) for scene in scenes)
    return next(filter(None, moves), None)


def _in_play(world: World) -> list[Scene]:
    """In an order that changes with each move, so that no scene keeps another waiting."""
    scenes = [scene for scene in live_scenes(world) if not are_stopped(world, scene)]
    if scenes[1:]:
        seeded_random(" ".join(_move_id(world, scene) for scene in scenes)).shuffle(scenes)
    return scenes


def _npc_move(world: World, scene: Scene) -> BotMove | None:
    sent = wanted_move(world, scene)
    gm = next((seat for seat in world.filed(Seat) if seat.role == "gm"), None) if sent else None
    if not (sent and gm):
        return None
    if Spotlight.of(world).beside:
        sent = replace(sent, scene=scene.id)
        if _is_refused(world, gm, sent):  # It must not hold up the other scenes.
            return None
    return BotMove(gm, _move_id(world, scene), sent)


def _people_await_opening(world: World, scene: Scene) -> bool:
    """The GM has passages for this scene, and has yet to read one aloud."""
    passages = world.filed(Passage, scene.id) if people_in(world, scene) else ()
    return bool(passages) and not any(passage.read for passage in passages)


def _first_move(
    world: World, scene: Scene, ask: Callable[[BotPlayer], Iterable[Submission]]
) -> BotMove | None:
    if seats := _bots_in(world, scene):
        id = _move_id(world, scene)
        for seat in seeded_random(id).sample(seats, len(seats)):
            for sent in ask(BotPlayer(world, scene, seat, seed=id)):
                if not _is_refused(world, seat, sent):
                    return BotMove(seat, id, sent)
    return None


def _is_refused(world: World, seat: Seat, sent: Submission) -> bool:
    """Tries the move on a draft. A move that would ask for confirmation counts as refused."""
    luck = seeded_random("")  # the result is discarded, so any dice will do
    chance = Chance(lambda sides: luck.randint(1, sides), lambda: str(luck.random()), int)
    try:
        decide(world, seat, sent, chance)
    except Refusal:
        return True
    return False


def _move_id(world: World, scene: Scene) -> str:
    """Includes the Undo history, since an undone step can prompt a second move.

    A split prompts moves in two scenes. A digest tells them apart, and keeps the id short.
    """
    thread = scene.id if Spotlight.of(world).beside else ""
    history = History.of(world, thread)
    last = history.last.step if history.last else "imported"
    where = [f"{crc32(thread.encode()):x}"] if thread else []
    return "-".join(("bot", last, *(mark.step for mark in history.undone[:1]), *where))


class ResumeBots(Edit, tag="resume-bots"):
    action = "Resume automatic play"

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        cls._held(world, viewer)
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        release_bots(play, self._held(play, play.viewer))

    @staticmethod
    def _held(world: World, viewer: Viewer) -> Scene:
        scene = scene_seen(world, viewer)
        if (
            scene
            and are_stopped(world, scene)
            and (wanted_move(world, scene) or _bots_in(world, scene))
        ):
            return scene
        raise Refusal("No automatic move is being held back.")


class SetBots(Edit, tag="set-bots"):
    action = "Try it alone"

    actors: tuple[str, ...]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if not (empty := unclaimed(world)):
            raise Refusal("A bot needs a player character that nobody plays. Add one first.")
        ticked = tuple(a.id for a in empty if a.is_bot) or tuple(a.id for a in empty)
        hint = (
            "A bot rolls, answers and takes its turns, and tries something in a lull. It knows "
            "only what a player would. Untick one to take it back; a new player can claim it too."
        )
        actors = Picks("actors", "Played by bots", actor_options(empty), ticked)
        return cls.offering(about, actors, button="Save", hint=hint)

    def apply(self, play: Play) -> None:
        given = [a for a in unclaimed(play) if a.id in self.actors and not a.is_bot]
        taken = [a for a in unclaimed(play) if a.id not in self.actors and a.is_bot]
        for actor in (*given, *taken):
            play.change(actor, seat="" if actor.is_bot else actor.id, lender="")
        if given:
            bots = "bots" if given[1:] else "a bot"
            play.tell(f"The GM hands {listed([actor.name for actor in given])} to {bots}.")
        if taken:
            play.tell(f"The GM takes {listed([actor.name for actor in taken])} back.")
