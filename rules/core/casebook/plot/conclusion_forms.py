"""Adding and editing conclusions, and ticking them off."""

from rules.core.casebook.conclusions import Conclusion
from rules.engine.commands import Edit
from rules.engine.forms.fields import REMOVAL, Field, Pick, Text, gm_notes, labelled
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import World

PROGRESS = labelled({"reached": "Worked out", "open": "Not worked out yet"})


def _fields(now: Conclusion) -> tuple[Field, ...]:
    example = "The doctor was at the mill that night"
    return (Text("text", "Conclusion", now.text, example=example), gm_notes(now.notes))


class AddConclusion(Edit, tag="add-conclusion"):
    action = "Add a conclusion"
    edited_by = "edit-conclusion"
    makes = Conclusion
    in_series = True

    text: str
    notes: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        hint = "Something that the players should work out. They never see it."
        return cls.offering(about, *_fields(Conclusion("", id="")), button="Save", hint=hint)

    def apply(self, play: Play) -> None:
        play.put(Conclusion(self.text, self.notes, id=play.new_id()))


class EditConclusion(Edit, tag="edit-conclusion"):
    action = "Edit a conclusion"
    subject_kind = Conclusion

    text: str
    notes: str
    removed: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, *_fields(world.need(Conclusion, about)), REMOVAL, button="Save")

    def apply(self, play: Play) -> None:
        conclusion = play.need(Conclusion, self.about)
        if self.removed:
            play.remove(conclusion)
        else:
            play.change(conclusion, text=self.text, notes=self.notes)


class MarkConclusion(Edit, tag="mark-conclusion"):
    action = "Mark a conclusion"
    subject_kind = Conclusion

    to: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(
            about, Pick("to", "It is", PROGRESS), hint=world.need(Conclusion, about).text
        )

    def apply(self, play: Play) -> None:
        play.change(play.need(Conclusion, self.about), reached=self.to == "reached")
