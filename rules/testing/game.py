"""Random players. They know nothing of any rule set: they pick among the offers."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from rules.core.bots.chooser import Chooser, StockAnswers, is_needed
from rules.core.pictures import Image
from rules.core.rolls.asked.method_form import DiceText
from rules.core.scenes.commands import ChangeCast, ChangeKind, CutTo, EndScene, SetAside
from rules.core.scenes.forms import Improvise
from rules.core.scenes.scene import Scene, live_scenes, scene_seen
from rules.core.scenes.split_party import RejoinScene, SendAcross, SplitParty, WatchScene
from rules.core.scenes.waits import Wait
from rules.core.time.clock import TimeOfDay
from rules.engine.commands import Command
from rules.engine.decide import Outcome, decide, offers
from rules.engine.forms.fields import Field, Flag, Number, OptionalNumber, Text, Value
from rules.engine.forms.modifiers import Modifiers
from rules.engine.forms.offers import Offer, Submission
from rules.engine.history.steps import Step
from rules.engine.history.undo import Redo, Undo
from rules.engine.parts import Part, words
from rules.engine.play import Chance
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.registry import RULEBOOK
from rules.testing.playtest import Playtest
from rules.testing.table import Person, Table, counting_ids

WORDS = ("the bell", "炎", "Сила 🔥", "<b>&amp;</b>", "a wet rope", '"quoted"', "/r 2d6", "3")
DICE = ("2d6+@rating", "(@rating)d6kh1", "1d20", "3d6kh1", "4d10>=8", "4dF+1", "1d6!")
# These would leave the rest of a game with nothing to test.
STOPPERS = ("choose-rules", "pause", "delete-actor")
LEAVING = (ChangeKind, CutTo, EndScene, Improvise, SetAside)


class Reckless(Chooser):
    """It also changes what a bot at a real table would leave alone."""

    def changes(self, field: Field) -> bool:
        return is_needed(field) or self.random.random() >= (0.8 if "." in field.name else 0.5)

    def choose(self, field: Field) -> Value:
        random = self.random
        match field:
            case Flag():
                return random.random() < 0.3
            case Number():
                return min(max(field.value + random.randint(-3, 3), field.low), field.high)
            case Image():
                return random.randbytes(8).hex()
            case Modifiers():
                return random.choice(["luck +2", "-1 doubt, nerve +1"])
            case DiceText():
                return random.choice(DICE)
            case OptionalNumber() if field.name == "target":
                return str(random.randint(1, 9))
            case TimeOfDay():
                return f"{random.randint(0, 23)}:30"
            case Text() if type(field) is Text or is_needed(field):
                return random.choice(WORDS)
            case Text():
                return field.default
        return super().choose(field)


class Game:
    """One seeded game of one kind of scene, which is staged again whenever it is over."""

    def __init__(
        self, playtest: Playtest, seed: int, table_for: Callable[[Random], Table] | None = None
    ) -> None:
        self.playtest, self.kind = playtest, playtest.kind
        self.rules = RULEBOOK.owner_of(RULEBOOK.kinds[self.kind])
        self.random = Random(f"{self.kind} {seed}")
        self.chooser = Reckless(self.random, StockAnswers(), ratings={}, npcs=())
        die = partial(self.random.randint, 1)
        self.table = table_for(self.random) if table_for else Table(die=die)
        self.stage()

    def stage(self) -> None:
        self.playtest.stage(self.table, self.kind)
        if self.playtest.split:
            self._stage_a_second_half()

    def _stage_a_second_half(self) -> None:
        """The first scene waits while another is staged, and then some of the party go back."""
        table, first = self.table, self.table.running_scene
        table.gm.set_aside()
        self.playtest.stage(table, self.kind)
        party = [actor.id for actor in table.running_scene.actors(table.world) if actor.pc]
        if party:
            is_unaware = self.random.random() < 0.75
            table.gm.split_party(who=party[-1:], to=first.id, unaware=is_unaware, confirmed=True)

    def moves(self, number: int) -> Iterator[tuple[Person, Submission]]:
        for _ in range(number):
            self.stay_on_course()
            yield self.next_move()

    def next_move(self) -> tuple[Person, Submission]:
        """A person and what they send. It is offered, though its choices may yet be refused."""
        while True:
            person = self.random.choice(self.table.people)
            commands = self._across_scenes() or self._some_commands(person)
            if found := list(offers(self.table.world, person.viewer, commands)):
                return person, self.filled(self.random.choice(found))

    def play(self, person: Person, sent: Submission) -> Outcome | None:
        try:
            return person.send(sent)
        except Refusal:
            return None

    def check(self) -> None:
        """Asserts what must hold after any move."""
        scenes = live_scenes(self.table.world)
        playing = [id for scene in scenes for id in scene.cast]
        assert len(playing) == len(set(playing)), "An actor is in two live scenes."
        assert all(scene.status == "running" for scene in scenes)
        self.playtest.check(self.table)

    def take_back(self, command: str, step: Step[Part], **values: Value) -> Outcome:
        """The GM sends Undo, Redo or Override, from a live scene that the step was played in."""
        live = RULEBOOK.threads(self.table.world)
        scene = next(thread for thread in step.mark.threads if thread in live)
        return self.table.gm.send(Submission(command, step.id, values, confirmed=True, scene=scene))

    def stay_on_course(self) -> bool:
        """Lets the bots wander into other scenes, but not for long."""
        scenes = live_scenes(self.table.world)
        on_course = len(scenes) > self.playtest.split and all(map(self._is_on_course, scenes))
        if not on_course and self.random.random() < (0.1 if self.playtest.split else 0.25):
            self.gm_ends_any_scene()
            self.stage()
            return True
        return False

    def _is_on_course(self, scene: Scene) -> bool:
        is_staged = scene.kind == self.kind and len(scene.cast) > 1
        return is_staged and not RULEBOOK.kinds[self.kind].is_over(self.table.world, scene)

    def gm_ends_any_scene(self) -> None:
        while scene := scene_seen(self.table.world, self.table.gm.viewer):
            self.table.gm.end_scene(scene.id)

    def is_of_the_scene(self, sent: Submission, scene: Scene) -> bool:
        """It is one of the scene's own moves, or answers one of its prompts."""
        kind, wait = RULEBOOK.kinds[scene.kind], self.table.world.find(Wait, sent.about)
        is_move = RULEBOOK.commands[sent.command] in (*kind.moves, *kind.other_moves)
        world = self.table.world
        others = {other.id for other in live_scenes(world) if other != scene}
        is_elsewhere = others.intersection(words(world.part(sent.about)))
        return wait.scene == scene.id if wait else is_move and not is_elsewhere

    def can_act(
        self, commands: Sequence[type[Command]], about: str | None = None, scene: str = ""
    ) -> Outcome | None:
        """Whether anyone has one of these commands, with some choices that it would accept."""
        chance = Chance(lambda sides: self.random.randint(1, sides), counting_ids(10**9), int)
        for person in self.table.people:
            viewer = Viewer(person.seat, scene=scene)
            for offer in offers(self.table.world, viewer, commands, about):
                for _ in range(200):
                    try:
                        sent = replace(self.filled(offer), scene=scene)
                        return decide(self.table.world, person.seat, sent, chance)
                    except Refusal:
                        continue
        return None

    def filled(self, offer: Offer, chooser: Chooser | None = None) -> Submission:
        values = (chooser or self.chooser).values(offer)
        return Submission(offer.command, offer.about, values, confirmed=True)

    def _across_scenes(self) -> Sequence[type[Command]]:
        """With a split party: often a switch of scene, sometimes Undo, and rarely a regrouping."""
        luck = self.random.random() if self.playtest.split else 1
        if luck < 0.02:
            return (SplitParty, SendAcross, RejoinScene)
        return (Undo, Redo) if luck < 0.15 else (WatchScene,) if luck < 0.25 else ()

    def _some_commands(self, person: Person) -> Sequence[type[Command]]:
        """Mostly the scene's own play; sometimes a change of cast, or anything at all."""
        luck, world = self.random.random(), self.table.world
        scene = scene_seen(world, person.viewer) or self.table.scene
        if scene and luck < 0.7:
            waits = world.filed(Wait, scene.id)
            answers = [c for wait in waits for c in RULEBOOK.answers[type(wait)] if not c.minor]
            kind = RULEBOOK.kinds[scene.kind]
            return answers if answers and luck < 0.55 else (*kind.moves, *kind.other_moves)
        if luck < 0.73:
            return [ChangeCast]
        rules = self.rules if luck < 0.87 else RULEBOOK.core
        command = self.random.choice(rules.commands)
        rare = command in LEAVING and self.random.random() < 0.5
        return [] if rare or command.tag() in STOPPERS else [command]
