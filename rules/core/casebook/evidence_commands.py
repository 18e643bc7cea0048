"""Preparing, editing, moving and revealing evidence."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.casebook.evidence import (
    REVEALED,
    Evidence,
    clue_card,
    discard_evidence,
    removal_field,
    scenes_for,
    show_evidence,
)
from rules.core.cast.actors import Actor
from rules.core.emblems.choice import Emblem
from rules.core.pictures import picture_field, set_picture
from rules.core.scenes.scene import (
    Scene,
    scene_seen,
    unfinished_scene,
)
from rules.engine.commands import Command, Edit
from rules.engine.forms.fields import (
    NAME_LIMIT,
    PROSE_LIMIT,
    Field,
    Option,
    Pick,
    Text,
    gm_notes,
)
from rules.engine.forms.offers import Offer, Submission
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Audience, Viewer
from rules.engine.text.wording import quoted
from rules.engine.world import World


def _fields(world: World, evidence: Evidence) -> tuple[Field, ...]:
    return (
        Text("name", "Evidence", evidence.name, NAME_LIMIT),
        Text("detail", "What players learn", evidence.detail, PROSE_LIMIT, False, long=True),
        Emblem(value=evidence.emblem),
        picture_field(world, evidence.id),
        gm_notes(evidence.notes),
    )


def _scene_field(world: World, evidence: Evidence) -> tuple[Pick, ...]:
    """Not for a clue that is found, or that lies in several scenes."""
    if evidence.is_found or evidence.scenes[1:]:
        return ()
    now = [Option(id, world.need(Scene, id).title) for id in evidence.scenes]
    options = (Option("", "No scene yet"), *now, *scenes_for(world, evidence.scenes))
    pick = Pick("scene", "To be found in", options, now[0].value if now else "", sticky=True)
    return (pick,) if options[1:] else ()


class PrepareEvidence(Edit, tag="prepare-evidence"):
    action = "Add evidence"
    edited_by = "edit-evidence"
    makes = Evidence
    in_series = True
    subject_kind = Scene

    name: str
    detail: str
    emblem: str
    image: str
    notes: str
    scene: str = ""

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return super().topics(world) or [""]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        blank = Evidence("", id="")
        name, *fields = _fields(world, blank)
        if about:
            unfinished_scene(world, about)
        else:
            fields[:0] = _scene_field(world, blank)
        hint = "Players will not see it until you reveal it."
        return cls.offering(about, name, *fields, button="Save", hint=hint)

    def apply(self, play: Play) -> None:
        evidence = Evidence(self.name, self.detail, self.notes, id=play.new_id())
        scene = self.about or self.scene
        play.change(evidence, scenes=(scene,) if scene else (), emblem=self.emblem)
        set_picture(play, evidence.id, self.image)


class EditEvidence(Edit, tag="edit-evidence"):
    action = "Edit evidence"
    subject_kind = Evidence

    name: str
    detail: str
    emblem: str
    image: str
    notes: str
    scene: str | None = None
    discarded: bool = False
    shelved: bool = False

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        evidence = world.need(Evidence, about)
        removal = removal_field(world, viewer, evidence.scenes, seen=evidence.known_to != GMS)
        name, *rest = _fields(world, evidence)
        where = _scene_field(world, evidence)
        return cls.offering(about, name, *where, *rest, *removal, button="Save")

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        return world.need(Evidence, sent.about).known_to

    def apply(self, play: Play) -> None:
        evidence, scene = play.need(Evidence, self.about), scene_seen(play, play.viewer)
        if self.discarded:
            discard_evidence(play, evidence)
            play.tell(f"The GM discards the evidence: {evidence.name}.", GMS)
            return
        if self.scene is not None:
            evidence = replace(evidence, scenes=(self.scene,) if self.scene else ())
        if self.shelved and scene:
            evidence = replace(
                evidence,
                scenes=tuple(id for id in evidence.scenes if id != scene.id),
                shown_in=tuple(id for id in evidence.shown_in if id != scene.id),
            )
        play.change(
            evidence, name=self.name, detail=self.detail, notes=self.notes, emblem=self.emblem
        )
        set_picture(play, evidence.id, self.image)
        play.tell(f"The GM edits the evidence: {self.name}.", GMS)


class MoveClue(Edit, tag="move-clue"):
    action = "Move to another scene"
    subject_kind = Evidence

    scene: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        evidence = world.need(Evidence, about)
        if evidence.is_found:
            raise Refusal("That has already been found.")
        if not (scenes := scenes_for(world, evidence.scenes)):
            raise Refusal("There is no other scene to play. Prepare one first.")
        pick = Pick("scene", "To be found in", scenes, scenes[0].value)
        return cls.offering(about, pick, label=f"Move {quoted(evidence.name)}", button="Move it")

    def apply(self, play: Play) -> None:
        evidence = play.change(play.need(Evidence, self.about), scenes=(self.scene,))
        title = play.need(Scene, self.scene).title
        play.tell(f"The GM moves {quoted(evidence.name)} to {quoted(title)}.", GMS)


class RevealEvidence(Command, tag="reveal-evidence"):
    action = "Reveal evidence"
    subject_kind = Evidence

    finder: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        cast = (
            Option(actor.id, actor.name) for actor in cls._scene(world, viewer, about).actors(world)
        )
        finder = Pick("finder", "Found by", (Option("", "Nobody in particular"), *cast), "")
        return cls.offering(about, finder, button="Reveal", hint=world.need(Evidence, about).name)

    def apply(self, play: Play) -> None:
        evidence, scene = (
            play.need(Evidence, self.about),
            self._scene(play, play.viewer, self.about),
        )
        if finder := play.find(Actor, self.finder):
            source = f"Found by {finder.name}"
            card = clue_card(evidence, "Found", f"{source}.")
        else:
            source, card = REVEALED, clue_card(evidence, "Evidence")
        show_evidence(play, evidence, scene, source)
        play.tell(card, scene.audience(play))

    @staticmethod
    def _scene(world: World, viewer: Viewer, about: str) -> Scene:
        evidence, scene = world.need(Evidence, about), scene_seen(world, viewer)
        if not scene or scene.id not in evidence.scenes or scene.id in evidence.shown_in:
            raise Refusal("That is not waiting to be revealed in this scene.")
        return scene
