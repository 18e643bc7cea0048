"""How this table, and each seat at it, likes to play."""

from collections.abc import Iterable
from typing import Self

from rules.core.cast.actors import Actor
from rules.engine.commands import PLAYERS, Edit
from rules.engine.forms.fields import Flag
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import Attached, World, summary


class TableRules(Attached, tag="table-rules"):
    # By key. A new scene defaults to the first. None, as in a script, is all that are installed.
    rule_sets: tuple[str, ...] | None = None
    physical_dice: bool = False
    gm_rolls_by_hand: bool = False
    shows_links: bool = False  # the plot's, to whoever knows both ends

    @classmethod
    def choosing(cls, rule_sets: Iterable[str]) -> Self:
        """A new campaign's first part."""
        return cls(tuple(rule_sets), id=f":{cls.tag()}", rank=1)


class Habits(Attached, tag="habits"):
    auto_roll: bool = False


@summary
def rolls_automatically(world: World, actor: Actor) -> bool:
    seat = actor.player(world)
    return (
        Habits.of(world, seat.id).auto_roll if seat else not TableRules.of(world).gm_rolls_by_hand
    )


class SetHabits(Edit, tag="set-habits"):
    action = "How I roll"
    roles = PLAYERS

    auto_roll: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        now = Habits.of(world, viewer.seat).auto_roll
        flag = Flag("auto_roll", "Roll for me as soon as I am called on", now)
        return cls.offering(about, flag, button="Save")

    def apply(self, play: Play) -> None:
        play.change(Habits.of(play, play.seat.id), auto_roll=self.auto_roll)
