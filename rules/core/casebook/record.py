"""Putting statements on a scene's record: spoken, taken from the log, or brought from elsewhere."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.casebook.statement_forms import BLANK, StatementForm
from rules.core.casebook.statements import Statement, already_recorded, unsaid
from rules.core.cast.actors import Actor, who_acts
from rules.core.chat.speech import spoken
from rules.core.kinds.lookup import kind_of
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.scene import Scene
from rules.engine.commands import PLAYERS, Command
from rules.engine.entries import Card, Entry, Manner, Speech
from rules.engine.forms.fields import Option, Picks
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.text.inline_notes import literal
from rules.engine.text.wording import counted
from rules.engine.world import World


class RecordMove(SceneMove):
    roles = PLAYERS

    @classmethod
    def is_for(cls, world: World, scene: Scene) -> bool:
        return kind_of(world, scene).keeps_record


def _as_said(play: Play, statement: Statement, scene: Scene) -> Speech:
    speaker = play.need(Actor, statement.speaker)
    manner: Manner = "emote" if statement.form == "behaviour" else "speech"
    line = spoken(play, speaker, statement.text, scene.id, manner)
    return replace(line, by=play.seat.name if speaker.pc else "")


def _put_on_record(play: Play, statement: Statement, scene: Scene) -> None:
    audience = scene.audience(play)
    # It leaves any other board that it was prepared for, whose audience has not heard it.
    play.change(statement, heard_by=audience, scenes=(scene.id,), rank=play.next_rank())
    speaker = play.need(Actor, statement.speaker).acting(play)
    said = _as_said(play, statement, scene)
    play.tell(Card(speaker, "On the record", story=statement.quote, said=said), audience)


class MakeStatement(StatementForm, RecordMove, tag="make-statement"):
    action = "Make a statement"

    actor: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        speaker = who_acts(viewer, cls.scene(world, viewer, about).actors(world))
        fields = cls.statement_fields(world, BLANK, viewer, brief=True)
        return cls.offering(about, speaker, *fields, button="Say it")

    def apply(self, play: Play) -> None:
        scene = play.need(Scene, self.about)
        _put_on_record(play, self.written(play, self.actor, scene.id), scene)


class RecordLine(StatementForm, tag="record-line"):
    action = "Put on the record"
    roles = PLAYERS
    subject_kind = Entry

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        _, line = cls._line(world, viewer, about)
        draft = Statement(line.actor, literal(line.text), "true", id="")
        return cls.offering(about, *cls.statement_fields(world, draft, viewer, brief=False))

    def apply(self, play: Play) -> None:
        scene, line = self._line(play, play.viewer, self.about)
        draft = Statement(line.actor, self.text, self.intent, line=self.about, id="")
        if (known := already_recorded(play, scene.id, draft)) and scene.id in known.scenes:
            raise Refusal("Those words are on the record already.", "text")
        _put_on_record(play, self.written(play, line.actor, scene.id, self.about), scene)

    @staticmethod
    def _line(world: World, viewer: Viewer, about: str) -> tuple[Scene, Speech]:
        scene = RecordMove.scene(world, viewer)
        entry = world.find(Entry, about)
        telling = entry and entry.told_to(viewer)
        line = telling.body if telling else None
        if not isinstance(line, Speech) or line.actor not in scene.cast:
            raise Refusal("Only a line spoken by someone in this scene can go on the record.")
        if not world.need(Actor, line.actor).obeys(viewer):
            raise Refusal("Only its speaker or the GM can put a line on the record.")
        return scene, line


class SayStatement(Command, tag="say-statement"):
    action = "Say a statement"
    subject_kind = Statement

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        statement = world.need(Statement, about)
        if statement not in unsaid(world, SceneMove.scene(world, viewer)):
            raise Refusal("That statement is not waiting to be said in this scene.")
        return cls.offering(about, hint=statement.text)

    def apply(self, play: Play) -> None:
        scene = SceneMove.scene(play, play.viewer)
        _put_on_record(play, play.need(Statement, self.about), scene)


class SayInPassing(SayStatement, tag="say-in-passing"):
    """It reaches the log as if the GM had typed it, and stays prepared until it is doubted."""

    action = "Say a statement in passing"
    is_play = False

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        offer = super().offer(world, viewer, about)
        speaker = world.need(Actor, world.need(Statement, about).speaker)
        if speaker.id not in SceneMove.scene(world, viewer).cast:
            raise Refusal(f"{speaker.name} is not here to say it.")
        return offer

    def apply(self, play: Play) -> None:
        statement = play.need(Statement, self.about)
        scene = SceneMove.scene(play, play.viewer)
        line = _as_said(play, statement, scene)
        play.tell(replace(line, seat=play.seat.id), scene.audience(play))


class BringStatements(RecordMove, tag="bring-statements"):
    action = "Bring in statements"

    statements: tuple[str, ...]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        cls.scene(world, viewer, about)
        options = tuple(
            Option(s.id, s.cited(world), detail="" if s.heard_by else "not yet said")
            for s in statements_to_bring(world, viewer, about)
        )
        if not options:
            raise Refusal("There are no statements from other scenes yet.")
        return cls.offering(about, Picks("statements", "Statements", options, required=True))

    def apply(self, play: Play) -> None:
        audience = play.need(Scene, self.about).audience(play)
        brought = [play.need(Statement, id) for id in self.statements]
        for statement in brought:
            heard_by = statement.heard_by and statement.heard_by | audience
            play.change(statement, scenes=(*statement.scenes, self.about), heard_by=heard_by)
        if said := [statement.cited(play) for statement in brought if statement.heard_by]:
            title = f"{play.seat.name} brings in {counted(len(said), 'statement')}"
            play.tell(Card(title, lines=tuple(said)), audience)


def statements_to_bring(world: World, viewer: Viewer, scene: str) -> Iterator[Statement]:
    elsewhere = (s for s in reversed(world.filed(Statement)) if scene not in s.scenes)
    return (statement for statement in elsewhere if viewer.hears(statement.heard_by or GMS))
