"""Writing a statement: its form, and the GM's commands for preparing and editing one."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.casebook.evidence import Evidence, removal_field, scenes_for
from rules.core.casebook.links import Link, contradictions, prepare_contradiction
from rules.core.casebook.statements import INTENTS, MARKS, Intent, Mark, Statement
from rules.core.cast.actors import Actor, who_acts
from rules.core.scenes.scene import Scene, scene_seen, unfinished_scene
from rules.core.table_rules import TableRules
from rules.core.time.typed_moments import moment_field
from rules.engine.commands import Command, Edit
from rules.engine.forms.fields import LINE_LIMIT, Field, Flag, Option, Pick, Picks, Text, labelled
from rules.engine.forms.offers import Offer, Submission
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Audience, Viewer
from rules.engine.text.inline_notes import source_of
from rules.engine.text.wording import quoted
from rules.engine.world import World

INTENT_OPTIONS = labelled(INTENTS)
MARK_OPTIONS = labelled(MARKS)
BLANK = Statement("", "", "true", id="")


class StatementForm(Command, kw_only=True):
    text: str
    intent: Intent
    tell: str
    truth: str
    rehearsed: bool = False
    claimed_at: int | None

    @staticmethod
    def statement_fields(
        world: World, now: Statement, viewer: Viewer, *, brief: bool
    ) -> tuple[Field, ...]:
        # A line that was taken from the log can be longer than one that is typed here.
        words = Text("text", "Words", now.text, max(LINE_LIMIT, len(source_of(now.text))))
        claimed = moment_field(world, "claimed_at", "Time it claims", now.claimed_at)
        return (words, *meaning_fields(now, viewer, brief=brief), replace(claimed, extra=brief))

    def written(self, play: Play, speaker: str, scene: str, line: str = "") -> Statement:
        secrets = (self.intent, self.tell, self.truth, self.rehearsed)
        draft = Statement(speaker, self.text, *secrets, (scene,) if scene else (), id=play.new_id())
        return play.change(draft, line=line, claimed_at=self.claimed_at)


def meaning_fields(now: Statement, viewer: Viewer, *, brief: bool) -> tuple[Field, ...]:
    only = "The GM and the speaker's player only" if viewer.is_gm else "You and the GM only"
    weak = "where the story is weakest: a decisive test shows it"
    return (
        Pick("intent", "Intent", INTENT_OPTIONS, now.intent, only=only),
        Text("tell", "Tell", now.tell, required=False, example=weak, only=only, extra=brief),
        Text("truth", "Hidden truth", now.truth, required=False, only=only, extra=brief),
        *([Flag("rehearsed", "Rehearsed", now.rehearsed, extra=brief)] if viewer.is_gm else []),
    )


def _links_field(world: World, statement: Statement) -> Picks:
    """Every clue in the campaign, with those of the statement's own scenes first."""
    at_hand = (item for scene in statement.scenes for item in world.filed(Evidence, scene))
    options = {item.id: Option(item.id, item.name) for item in (*at_hand, *world.filed(Evidence))}
    linked = {item.id for item in statement.against(world)} if statement.id else set()
    when = "they know both" if TableRules.of(world).shows_links else "one of them makes it"
    return Picks(
        "contradicted_by",
        "Contradicted by",
        tuple(options.values()),
        tuple(id for id in options if id in linked),
        hint=f"Players see a link once {when}.",
    )


def _link_to_clues(play: Play, statement: str, clues: tuple[str, ...]) -> None:
    for link in contradictions(play, statement):
        if play.find(Evidence, other := link.other_end(statement)) and other not in clues:
            play.remove(link)
    for clue in clues:
        prepare_contradiction(play, statement, clue)


class PrepareStatement(StatementForm, Edit, tag="prepare-statement"):
    """It is about a scene, or about nothing: then any speaker can have it, and a scene or none."""

    action = "Prepare a statement"
    makes = Statement
    in_series = True
    subject_kind = Scene

    actor: str
    contradicted_by: tuple[str, ...]
    scene: str = ""

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [*super().topics(world), ""]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(
            about,
            *(replace(pick, sticky=True) for pick in cls._who_and_where(world, viewer, about)),
            *cls.statement_fields(world, BLANK, viewer, brief=False),
            _links_field(world, replace(BLANK, scenes=(about,))),
            button="Save",
            hint="Players will not see it until you have it said.",
        )

    @staticmethod
    def _who_and_where(world: World, viewer: Viewer, about: str) -> tuple[Pick, ...]:
        if about:
            return (who_acts(viewer, unfinished_scene(world, about).actors(world), "Speaker"),)
        actors = [actor for actor in world.filed(Actor) if not actor.retired]
        if not actors:
            raise Refusal("Add someone who could say it first.")
        scenes = (*world.filed(Scene, "running"), *world.filed(Scene, "prepared"))
        options = (
            Option("", "Any that the speaker is in"),
            *(Option(s.id, s.title) for s in scenes),
        )
        return who_acts(viewer, actors, "Speaker"), Pick("scene", "Scene", options)

    def apply(self, play: Play) -> None:
        statement = self.written(play, self.actor, self.about or self.scene)
        _link_to_clues(play, statement.id, self.contradicted_by)


class EditStatement(StatementForm, Edit, tag="edit-statement"):
    action = "Edit a statement"
    subject_kind = Statement

    contradicted_by: tuple[str, ...]
    marks: tuple[Mark, ...] = ()
    discarded: bool = False
    shelved: bool = False

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        statement = world.need(Statement, about)
        found = tuple(statement.marks)
        marks = Picks("marks", "What players have found", MARK_OPTIONS, found, extra=True)
        return cls.offering(
            about,
            *cls.statement_fields(world, statement, viewer, brief=False),
            _links_field(world, statement),
            *([marks] if statement.heard_by else []),
            *removal_field(world, viewer, statement.scenes, seen=bool(statement.heard_by)),
            button="Save",
            hint=statement.cited(world),
        )

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        return world.need(Statement, sent.about).heard_by or GMS

    def apply(self, play: Play) -> None:
        statement, scene = play.need(Statement, self.about), scene_seen(play, play.viewer)
        shelved_in = scene.id if scene and self.shelved else ""
        if self.discarded:
            play.remove(statement, *play.filed(Link, statement.id))
            play.tell(f"The GM discards a statement: {quoted(statement.text)}", GMS)
            return
        play.change(
            statement,
            text=self.text,
            intent=self.intent,
            tell=self.tell,
            truth=self.truth,
            rehearsed=self.rehearsed,
            claimed_at=self.claimed_at,
            scenes=tuple(id for id in statement.scenes if id != shelved_in),
            marks={mark: statement.marks.get(mark, statement.heard_by) for mark in self.marks},
        )
        _link_to_clues(play, statement.id, self.contradicted_by)
        play.tell(f"The GM edits a statement: {quoted(self.text)}", GMS)


class MoveStatement(Edit, tag="move-statement"):
    """It suggests the next scene that the speaker is in, or else any scene with them."""

    action = "Move to another scene"
    subject_kind = Statement

    scene: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        statement = world.need(Statement, about)
        if statement.heard_by:
            raise Refusal("That has already been said.")
        anywhere = (Option("", "any scene with its speaker"),) if statement.scenes else ()
        scenes = scenes_for(world, statement.scenes)
        likely = [s for s in scenes if statement.speaker in world.need(Scene, s.value).cast]
        if not (options := tuple(dict.fromkeys((*likely, *anywhere, *scenes)))):
            raise Refusal("There is no other scene to play. Prepare one first.")
        pick = Pick("scene", "To be said in", options, options[0].value)
        return cls.offering(about, pick, label=f"Move {statement.quote}", button="Move it")

    def apply(self, play: Play) -> None:
        statement = play.need(Statement, self.about)
        play.change(statement, scenes=(self.scene,) if self.scene else ())
        play.tell(f"The GM moves a statement: {quoted(statement.text)}", GMS)
