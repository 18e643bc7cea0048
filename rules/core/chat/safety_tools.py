"""Safety tools. Nothing records who used one."""

from rules.core.bots.hold import stop_bots
from rules.core.scenes.scene import live_scenes
from rules.engine.commands import ANYONE, Edit
from rules.engine.decide import Pause
from rules.engine.entries import Note
from rules.engine.forms.fields import Option, Pick, Text
from rules.engine.forms.offers import Offer
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World

SORTS = (
    Option("line", "A line", detail="it never comes up"),
    Option("veil", "A veil", detail="it happens off screen"),
)


class Limit(Part, tag="line-or-veil"):
    sort: str
    topic: str


class PauseTable(Edit, tag="pause"):
    action = "Pause the table"
    essential = True
    roles = ANYONE
    anonymous = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if Pause.of(world).on:
            raise Refusal("The table is already paused.")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        play.change(Pause.of(play), on=True)
        stop_bots(play, live_scenes(play))
        play.tell(Note("Someone has paused the table.", occasion="safety"))


class ResumeTable(Edit, tag="resume"):
    action = "Resume play"
    essential = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        if not Pause.of(world).on:
            raise Refusal("The table is not paused.")
        return cls.offering(about)

    def apply(self, play: Play) -> None:
        play.change(Pause.of(play), on=False)
        play.tell("Play goes on.")


class AddLimit(Edit, tag="add-limit"):
    action = "Add a line or veil"
    essential = True
    roles = ANYONE
    anonymous = True

    sort: str
    topic: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        hint = "Everyone will see it. Nobody, not even the GM, can find out who added it."
        fields = (Text("topic", "Topic"), Pick("sort", "It is", SORTS))
        return cls.offering(about, *fields, button="Add", hint=hint)

    def apply(self, play: Play) -> None:
        play.put(Limit(self.sort, self.topic, id=play.new_id()))
        play.tell(Note(f"Someone has added a {self.sort}: {self.topic}", occasion="safety"))


class RemoveLimit(Edit, tag="remove-limit"):
    action = "Remove a line or veil"
    essential = True
    subject_kind = Limit

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        return cls.offering(about, hint=world.need(Limit, about).topic)

    def apply(self, play: Play) -> None:
        limit = play.need(Limit, self.about)
        play.ask(f"Someone asked for this {limit.sort}. Remove it, and tell the table?")
        play.remove(limit)
        play.tell(Note(f"The GM has removed a {limit.sort}: {limit.topic}", occasion="safety"))
