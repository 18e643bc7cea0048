"""The commands that answer a roll request."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rules.core.cast.actors import Actor
from rules.core.rolls.roll import Roll, Throw, thrown
from rules.core.scenes.waits import open_wait
from rules.core.table_rules import TableRules
from rules.engine.commands import GM, PLAYERS, Command
from rules.engine.forms.fields import Option, Pick, Text, plain_signs
from rules.engine.forms.modifiers import Bonus, Modifiers
from rules.engine.forms.offers import Forecast, Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.text.wording import counted
from rules.engine.world import World


class Faces(Text):
    required: bool = False

    def parse(self, text: str) -> tuple[int, ...]:
        faces = re.split(r"[ ,]+", plain_signs(text).strip(", ")) if text else []
        if not all(re.fullmatch(r"[0-9]{1,5}", face) for face in faces):
            raise self.refuse("type the number on each die, with spaces between.")
        return tuple(map(int, faces))


def _faces(world: World) -> tuple[Faces, ...]:
    field = Faces("faces", "Your own dice", hint="Leave empty to have Parley roll.")
    return (field,) if TableRules.of(world).physical_dice else ()


def _options(rollers: Mapping[int, Actor]) -> tuple[Option, ...]:
    return tuple(Option(str(index), actor.name) for index, actor in rollers.items())


class NextThrow(Pick):
    """A form makes a seat's throws one at a time, in order. A script can name any of them."""

    @property
    def is_settled(self) -> bool:
        return True


class RollDice(Command, tag="roll"):
    action = "Roll"
    roles = PLAYERS
    subject_kind = Roll

    throw: str
    faces: tuple[int, ...] = ()

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        rollers = open_wait(world, viewer, Roll, about).rollers(world, viewer)
        if not rollers:
            raise Refusal("That roll is not yours to make.")
        who = NextThrow("throw", "Dice of", _options(rollers))
        named = f"Roll for {who.options[0].label}" if viewer.is_gm else ""
        return cls.offering(about, who, *_faces(world), button=named)

    def forecast(self, world: World, viewer: Viewer) -> Forecast:
        return world.need(Roll, self.about).forecast(world, viewer, int(self.throw))

    def apply(self, play: Play) -> None:
        roll = play.need(Roll, self.about)
        throw = roll.throws[int(self.throw)]
        how = [throw.how] if throw.how else []
        if self.faces:
            how.append("physical dice")
        if play.seat.role == "gm" and play.need(Actor, throw.actor).player(play):
            how.append("rolled by the GM")
        throw = thrown(play, replace(throw, faces=self._checked(throw), how=", ".join(how)))
        _with_throw(roll, int(self.throw), throw).request(play)

    def _checked(self, throw: Throw) -> tuple[int, ...]:
        if self.faces and len(self.faces) != len(throw.dice):
            raise Refusal(f"This roll needs {counted(len(throw.dice), 'number')}.", "faces")
        for face, sides in zip(self.faces, throw.dice, strict=False):
            if not 1 <= face <= sides:
                raise Refusal(f"A d{sides} cannot show {face}.", "faces")
        return self.faces


class RollForPlayer(RollDice, tag="roll-for-player"):
    """The GM rolls for a player, while the GM's own prompt is busy with an NPC's throw."""

    roles = GM
    minor = True

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        awaited = open_wait(world, viewer, Roll, about).awaited(world, viewer)
        played = {index: actor for index, actor in awaited.items() if actor.player(world)}
        if not played or played == awaited:
            raise Refusal("That roll is not waiting for both you and a player.")
        who = Pick("throw", "Dice of", _options(played))
        label = f"Roll for {'a player' if who.options[1:] else who.options[0].label}"
        hint = "The log will say that you rolled for them."
        return cls.offering(about, who, *_faces(world), label=label, hint=hint)


class AddModifier(Command, tag="add-modifier"):
    action = "Add a modifier"
    minor = True
    subject_kind = Roll

    throw: str
    bonuses: tuple[Bonus, ...]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        roll = open_wait(world, viewer, Roll, about)
        actors = {index: world.need(Actor, throw.actor) for index, throw in enumerate(roll.throws)}
        # The GM's own dice come first, if it is those that the prompt asks for.
        own = {i: a for i, a in roll.awaited(world, viewer).items() if not a.player(world)}
        return cls.offering(
            about,
            Pick("throw", "To the roll of", _options(own | actors)),
            Modifiers("bonuses", "Modifiers", required=True, example="inspired +2"),
        )

    def apply(self, play: Play) -> None:
        roll = play.need(Roll, self.about)
        throw = roll.modified(roll.throws[int(self.throw)], self.bonuses)
        actor = play.need(Actor, throw.actor)
        added = f"The GM adds {', '.join(map(str, self.bonuses))} to {actor.name}'s roll."
        known = actor.pc and not throw.blind
        play.tell(added, roll.audience(play) if known else GMS)
        _with_throw(roll, int(self.throw), throw).request(play)


def _with_throw(roll: Roll, index: int, throw: Throw) -> Roll:
    return replace(roll, throws=(*roll.throws[:index], throw, *roll.throws[index + 1 :]))
