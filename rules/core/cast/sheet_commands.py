"""Finding and editing an actor's sheets."""

from collections.abc import Iterable

from rules.core.cast.actors import Actor
from rules.core.cast.sheets import Sheet
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import witnesses
from rules.engine.commands import PLAYERS, Command, Edit
from rules.engine.forms.fields import Buttons, Number, Option, Pick, named
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.text.wording import listed
from rules.engine.world import World


def sheets_of(world: World, actor: Actor) -> tuple[Sheet, ...]:
    return tuple(s.sheet.of(world, actor.id) for s in Rulebook.of(world).in_use(world) if s.sheet)


class EditSheet(Edit, tag="edit-sheet"):
    """It is about the sheet's id, which names the actor and the rule set."""

    action = "Edit sheet"
    roles = PLAYERS

    values: dict[str, object] = {}  # noqa: RUF012 - msgspec copies an empty default

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [sheet.id for actor in world.filed(Actor) for sheet in sheets_of(world, actor)]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        actor, sheet = own_sheet(world, viewer, about)
        label = f"{actor.name}: {sheet.title}"
        hint = sheet.hint(world)
        return cls.offering(about, *sheet.fields(world), label=label, button="Save", hint=hint)

    def apply(self, play: Play) -> None:
        actor, old = own_sheet(play, play.viewer, self.about)
        was = {field.name: field.default for field in old.fields(play)}
        new = old.revised(play, self.values).save(play)
        edits = [
            f"{field.label} to {field.value}" if isinstance(field, Number) else field.label
            for field in new.fields(play)
            if field.default != was.get(field.name)
        ]
        if edits:
            play.tell(f"{play.seat.name} sets {actor.name}'s {listed(edits)}.", actor.confidants)


class NudgeSheet(Command, tag="nudge-sheet"):
    action = "Move a counter"
    roles = PLAYERS

    counter: str
    by: str

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return EditSheet.topics(world)

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        actor, sheet = own_sheet(world, viewer, about)
        if not (options := named(counters_on(world, sheet))):
            raise Refusal("That sheet has no counters.")
        steps = Buttons("by", "By", (Option("1", "One more"), Option("-1", "One less")))
        label = f"Move a counter of {actor.name}'s"
        return cls.offering(about, Pick("counter", "Counter", options), steps, label=label)

    def apply(self, play: Play) -> None:
        actor, sheet = own_sheet(play, play.viewer, self.about)
        field = counters_on(play, sheet)[self.counter]
        value = field.value + int(self.by)
        if not field.low <= value <= field.high:
            raise Refusal(f"{self.counter} is already at {field.value}.")
        sheet.revised(play, {self.counter: value}).save(play)
        told = witnesses(play, actor) if actor.is_open else GMS
        play.tell(f"{play.seat.name} sets {actor.name}'s {self.counter} to {value}.", told)


def counters_on(world: World, sheet: Sheet) -> dict[str, Number]:
    names = {line.name for line in sheet.lines(world) if line.sort == "counter"}
    fields = sheet.fields(world) if names else ()
    return {f.label: f for f in fields if isinstance(f, Number) and f.label in names}


def own_sheet(world: World, viewer: Viewer, id: str) -> tuple[Actor, Sheet]:
    actor = world.find(Actor, id.partition(":")[0])
    if actor and actor.obeys(viewer):
        for sheet in sheets_of(world, actor):
            if sheet.id == id:
                return actor, sheet
    raise Refusal("That sheet is not yours to edit.")
