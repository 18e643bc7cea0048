"""Episodes that are really played, through the rules, with all that their scenes leave behind."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, cycle
from random import Random

from benchmarks.ageing import TRADES
from rules.core.bots.chooser import Chooser, StockAnswers
from rules.core.journal.episodes import Reckoning, episode_on
from rules.core.scenes.scene import Scene, live_scenes
from rules.core.scenes.waits import Wait
from rules.engine.commands import Command
from rules.engine.decide import offers
from rules.engine.forms.fields import Value
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal
from rules.engine.seats import Seat, Viewer
from rules.registry import RULEBOOK
from rules.replay.table import MemoryTable

SCENES_IN_AN_EPISODE = 4
MOVES_IN_A_SCENE = 20


class Group:
    """Its first seat is the GM's. Everyone picks among their offers, alike in every run."""

    def __init__(self, table: MemoryTable, seats: Sequence[Seat]) -> None:
        self._table, self._world, self._seats = table, table.world, seats
        self._random = Random(0)
        self._kinds = cycle(RULEBOOK.kinds)
        self._numbers = count(1)

    def play_episode(self) -> None:
        self._gm("start-episode")
        number = next(self._numbers)
        self._gm("write-handout", title=f"Letter {number}.", text="Come to the weir at dusk.")
        for _ in range(SCENES_IN_AN_EPISODE):
            self._play_scene(next(self._kinds), next(self._numbers))
        self._table.do(self._seats[1], "add-note", "", {"title": f"Day {number}", "text": "Rain."})
        self._gm("end-episode")
        while episode_on(self._world):
            assert self._move(_answers(self._world.filed(Reckoning))), "The episode cannot end."

    def _play_scene(self, kind: str, number: int) -> None:
        npc = f"{TRADES[number % len(TRADES)]} {number}."
        self._gm("improvise", kind=kind, title=f"Scene {number}.", newcomers=npc)
        (scene,) = live_scenes(self._world)
        self._lay_out(scene, number)
        own = (*RULEBOOK.kinds[kind].moves, *RULEBOOK.kinds[kind].other_moves)
        for _ in range(MOVES_IN_A_SCENE):
            if not self._move(_answers(self._world.filed(Wait, scene.id))):
                self._move([move for move in own if move.is_play])
        for live in live_scenes(self._world):
            self._table.submit(self._seats[0], Submission("end-scene", live.id, confirmed=True))

    def _lay_out(self, scene: Scene, number: int) -> None:
        npc = next(actor.id for actor in scene.actors(self._world) if not actor.pc)
        self._gm("prepare-evidence", name=f"Token {number}.")
        self._gm("reveal-evidence", f"Token {number}.")
        self._gm("add-gauge", scene.id, name=f"Alarm {number}.")
        if scene.kind == "dialog":
            for intent in ("mistake", "lie", "true"):
                self._gm("make-statement", actor=npc, text=f"A {intent}, {number}.", intent=intent)
        elif scene.kind == "maneuvers":
            self._gm("add-secret", actor=npc, topic="the bell", text="It was rung early.")
        elif scene.kind == "crime-scene":
            for clue in range(5):
                name = f"Clue {number}-{clue}."
                self._gm("hide-first-leads", name=name, place=f"Spot {clue}", difficulty=3)
            self._gm("open-search")

    def _gm(self, command: str, about: str = "", /, **values: Value) -> None:
        self._table.do(self._seats[0], command, about, values)

    def _move(self, commands: Sequence[type[Command]]) -> bool:
        for seat, sent in self._tries(commands):
            with suppress(Refusal):
                self._table.submit(seat, sent)
                return True
        return False

    def _tries(self, commands: Sequence[type[Command]]) -> Iterator[tuple[Seat, Submission]]:
        chooser = Chooser(self._random, StockAnswers(), ratings={}, npcs=())
        for seat in self._random.sample(self._seats, len(self._seats)):
            for command in self._random.sample(commands, len(commands)):
                for offer in offers(self._world, Viewer(seat), [command]):
                    yield seat, Submission(offer.command, offer.about, chooser.values(offer))


def _answers(waits: Sequence[Wait]) -> list[type[Command]]:
    return [each for wait in waits for each in RULEBOOK.answers[type(wait)] if not each.minor]
