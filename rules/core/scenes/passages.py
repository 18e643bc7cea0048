"""Passages that the GM has written for a scene, to read aloud when the time comes."""

from typing import Self

from msgspec.structs import replace

from rules.core.scenes.scene import Scene, SceneId, scene_seen, unfinished_scene
from rules.engine.annotations import FreeText
from rules.engine.commands import Command, Edit
from rules.engine.entries import Speech
from rules.engine.forms.fields import PROSE_LIMIT, REMOVAL, Text
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World


class Passage(Part, tag="passage"):
    in_adventure = True

    scene: SceneId
    text: FreeText
    read: bool = False

    def filed_under(self) -> tuple[str, ...]:
        return (self.scene,)

    def as_prepared(self) -> Self:
        return replace(self, read=False)


def _text(now: str = "") -> Text:
    return Text("text", "Passage", now, PROSE_LIMIT, long=True, only="GM only, until it is read")


class AddPassage(Edit, tag="add-passage"):
    action = "Add a passage"
    edited_by = "edit-passage"
    subject_kind = Scene

    text: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        unfinished_scene(world, about)
        return cls.offering(about, _text(), button="Add")

    def apply(self, play: Play) -> None:
        play.put(Passage(self.about, self.text, id=play.new_id()))


class EditPassage(Edit, tag="edit-passage"):
    action = "Edit a passage"
    subject_kind = Passage

    text: str
    removed: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        text = _text(world.need(Passage, about).text)
        return cls.offering(about, text, REMOVAL, button="Save")

    def apply(self, play: Play) -> None:
        passage = play.change(play.need(Passage, self.about), text=self.text)
        if self.removed:
            play.remove(passage)


class ReadAloud(Command, tag="read-aloud"):
    action = "Read aloud"
    subject_kind = Passage

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = world.need(Scene, world.need(Passage, about).scene)
        if not scene.is_on(world):
            raise Refusal("That passage belongs to a scene that is not on.")
        if scene != scene_seen(world, viewer):
            raise Refusal("That passage belongs to another live scene. Switch to it first.")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        passage = play.change(play.need(Passage, self.about), read=True)
        audience = play.need(Scene, passage.scene).audience(play)
        play.tell(Speech("Narrator", passage.text, "narration", scene=passage.scene), audience)
