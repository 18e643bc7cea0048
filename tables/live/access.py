"""A room, for ordinary views. Its world belongs to the event loop, so each call goes there."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from asgiref.sync import async_to_sync
from django.http import Http404
from markupsafe import Markup

from rules.core.cast.actors import find_seat
from rules.core.scenes.scene import scene_seen
from rules.engine.decide import offer_for
from rules.engine.forms.offers import Offer, Submission
from rules.engine.seats import Viewer
from rules.engine.world import World
from tables.accounts.rate_limits import COMMANDS, TOO_FAST
from tables.live.known_pictures import knows_picture
from tables.live.messages import Answer
from tables.live.pages.screens import Viewpoint
from tables.live.rooms import open_rooms
from tables.models import Seat

T = TypeVar("T")


@async_to_sync
async def perform(seat: Seat, command_id: str, sent: Submission) -> Answer:
    if not COMMANDS.spend(seat.id):
        return Answer(command_id, TOO_FAST)
    room = await open_rooms().room(seat.campaign_id)
    return await room.perform(seat.id, command_id, sent)


def look(seat: Seat, view: Callable[[World, Viewer], T], viewing_as: str = "") -> T:
    """Builds a view for this seat, or for the one that a GM is viewing the table as."""

    async def in_room() -> T:
        room = await open_rooms().room(seat.campaign_id)
        viewpoint = room.connections.viewpoint(seat.id, viewing_as)
        if not viewpoint:
            raise Http404
        return view(room.world, viewpoint.viewer())

    return async_to_sync(in_room)()


@async_to_sync
async def offered(seat: Seat, command: str, about: str) -> Offer:
    room = await open_rooms().room(seat.campaign_id)
    world = await room.world_for(Submission(command, about))
    return offer_for(world, Viewer(room.seat(seat.id)), command, about)


@async_to_sync
async def may_see_picture(seat: Seat, key: str) -> bool:
    room = await open_rooms().room(seat.campaign_id)
    seated = find_seat(room.world, seat.id)
    return seated is not None and await knows_picture(room.campaign, room.world, seated, key)


class TablePage(NamedTuple):
    viewpoint: Viewpoint
    regions: dict[str, Markup]
    rule_set: str  # that of the scene which it shows, if any


@async_to_sync
async def table_page(seat: Seat, viewing_as: str) -> TablePage | None:
    room = await open_rooms().room(seat.campaign_id)
    async with room.lock:
        viewpoint = room.connections.viewpoint(seat.id, viewing_as)
        if not viewpoint:
            return None
        regions = await room.connections.page(viewpoint, room.version)
        scene = scene_seen(room.world, viewpoint.viewer())
        return TablePage(viewpoint, regions, scene.system if scene else "")
