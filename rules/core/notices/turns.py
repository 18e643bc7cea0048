"""Whom the table is waiting for: as each of them sees it, and as a spectator does."""

from rules.core.kinds.lookup import whose_turn
from rules.core.notices.notice import Notice
from rules.core.scenes.scene import Scene, Spotlight
from rules.core.scenes.waits import CAMPAIGN
from rules.core.time.initiative import Initiative
from rules.core.views.dock import awaited_seats, openly_awaited_seats
from rules.engine.parts import Frozen
from rules.engine.seats import Seat
from rules.engine.world import World


class Turn(Frozen):
    """It lasts for as long as the scene waits for the seat without a break."""

    seat: str
    scene: str  # or CAMPAIGN
    public: bool

    def notice(self, world: World, occasion: str) -> Notice:
        whose = f"{world.need(Seat, self.seat).name}'s" if self.public else "your"
        return Notice("turn", occasion, f"It is {whose} move.", self.seat, self.public, self.scene)

    def place_in_order(self, world: World) -> str:
        """The turn of initiative that it falls in, if any, which outlasts an interruption."""
        scene, initiative = world.find(Scene, self.scene), Initiative.of(world, self.scene)
        is_followed = scene and initiative.acting in whose_turn(world, scene)
        return initiative.turn if is_followed else ""


def turns(world: World) -> list[Turn]:
    return [
        Turn(seat, scene, public)
        for scene in (*Spotlight.of(world).live, CAMPAIGN)
        for public, awaited in ((False, awaited_seats), (True, openly_awaited_seats))
        for seat in awaited(world, scene)
    ]


def nudges(world: World, seat: str, occasion: str) -> list[Notice]:
    """None unless the seat is waited for. The channel is told only what a spectator can see."""
    ways = {turn.public for turn in turns(world) if turn.seat == seat}
    notices = []
    if False in ways:
        notices.append(Notice("nudge", occasion, "The GM is waiting for you.", seat))
    if True in ways:
        text = f"The table is waiting for {world.need(Seat, seat).name}."
        notices.append(Notice("nudge", occasion, text, seat, public=True))
    return notices
