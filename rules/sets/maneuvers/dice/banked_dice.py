"""Dice banked by Intimidate, which can also be set on the holder's own resistance."""

from rules import api
from rules.sets.maneuvers.dice.pools import dice
from rules.sets.maneuvers.encounter.bearing import Bearing
from rules.sets.maneuvers.encounter.floor import SocialMove, played, privy, waits_holding_up


def check_banked(spent: int, held: int, field: str) -> None:
    if spent > held:
        raise api.Refusal(
            f"You cannot spend {dice(spent)}: the bank holds {held or 'none'}.", field
        )


class BankedDice(api.Number):
    """A field for spending banked dice. Its `high` is the number that the actor holds."""

    @property
    def is_settled(self) -> bool:
        return not self.high

    def clean(self, sent: api.Value) -> int:
        spent = api.Number(self.name, self.label, self.value, self.low, 999).clean(sent)
        check_banked(spent, self.high, self.name)
        return spent


class Brace(SocialMove, tag="brace"):
    """Sets banked dice aside in advance: a prompt at the time would reveal an NPC's maneuver."""

    action = "Brace with banked dice"

    actor: str
    banked: int

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        held = {
            actor: banked
            for actor in played(world, viewer, cls.scene(world, viewer, about))
            if (banked := Bearing.at(world, about, actor.id).banked)
            if not waits_holding_up(world, about, actor.id)
        }
        if not held:
            raise api.Refusal("You have no banked dice to spare now.")
        return cls.offering(
            about,
            api.who_acts(viewer, held),
            BankedDice("banked", "Dice", 1, 1, max(held.values())),
            button="Brace",
            hint="They are spent on your resistance to the next maneuver or response aimed at you.",
        )

    def apply(self, play: api.Play) -> None:
        bearing = Bearing.at(play, self.about, self.actor)
        check_banked(self.banked, bearing.banked, "banked")
        play.change(
            bearing, banked=bearing.banked - self.banked, braced=bearing.braced + self.banked
        )
        braces = f"{play.need(api.Actor, self.actor).acting(play)} braces with {dice(self.banked)}."
        play.tell(braces, privy(play, self.about, self.actor))
