"""Where each card is, in such a way that no position tells a seat of what it does not know.

Cards that everyone knows are laid out from those cards alone, and so lie alike on every board.
The others go to their left, in each seat's own order. Moving one of those stores only how far it
was moved, since its spot depends on what else its mover knows.
"""

from rules.core.casebook.board.contents import Contents, common_contents, contents
from rules.core.casebook.board.layout import Layout, Spot
from rules.core.casebook.sightings import Sightings
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import Attached, World, summary

PRIVATE_CORNER = (-1, 0)


class Pin(Attached, tag="board-pin"):
    """It outlasts an Undo of its card, so that Redo puts the card back."""

    spot: Spot | None = None  # while everyone knows the card
    # Its spots until everyone knows it: one for each half of the party, keyed by `_occasion`.
    shifts: dict[str, Spot] = {}  # noqa: RUF012 - msgspec copies an empty default


def _occasion(world: World, viewer: Viewer, id: str) -> str:
    first = Sightings.of(world, id).first_for(viewer)
    return first.occasion if first else ""


@summary
def common_spots(world: World) -> dict[str, Spot]:
    cards = common_contents(world).cards
    # The spot of a card that was undone is kept free for it.
    at = {pin.owner: pin.spot for pin in world.filed(Pin) if pin.spot}
    if unpinned := [card for card in cards if card.subject.id not in at]:
        layout = Layout(at)
        for card in unpinned:
            layout.put_up(card)
        at = layout.spots
    return {card.subject.id: at[card.subject.id] for card in cards}


def spots(world: World, viewer: Viewer, board: Contents) -> dict[str, Spot]:
    common = common_spots(world)
    private = [card.subject.id for card in board.cards if card.subject.id not in common]
    if not private:
        return common
    layout = Layout(common)
    for id in private:
        layout.put_near(id, PRIVATE_CORNER, leftwards=True)
        shift = Pin.of(world, id).shifts.get(_occasion(world, viewer, id), Spot())
        layout.spots[id] = layout.spots[id].plus(shift.x, shift.y)
    return layout.spots


def move(play: Play, id: str, to: Spot) -> None:
    """The board is read as it stood, since that is cached and a draft of it is not."""
    common = common_spots(play.base)
    if id in common:
        pin_down(play, common | {id: to})
        return
    pin, now = Pin.of(play, id), spots(play, play.viewer, contents(play, play.viewer))[id]
    occasion = _occasion(play, play.viewer, id)
    shift = pin.shifts.get(occasion, Spot()).plus(to.x - now.x, to.y - now.y)
    play.change(pin, shifts=pin.shifts | {occasion: shift})


def unshift(play: Play, id: str) -> None:
    pin, occasion = Pin.of(play, id), _occasion(play, play.viewer, id)
    if occasion in pin.shifts:
        play.change(pin, shifts={key: at for key, at in pin.shifts.items() if key != occasion})


def pin_down(play: Play, wanted: dict[str, Spot]) -> None:
    """Give it every common card: one without a pin would slide into any gap that opened."""
    pins = {pin.owner: pin.spot for pin in play.filed(Pin)}
    for id, spot in wanted.items():
        if pins.get(id) != spot:
            play.change(Pin.of(play, id), spot=spot)
