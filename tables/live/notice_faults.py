"""The banner that says that someone's notices are failing, on the pages that they have open."""

from functools import partial

from tables.live.pages.fragments import fragment
from tables.live.pages.frames import notice_fault_html
from tables.live.room import Room
from tables.live.threads import read
from tables.notices.owners import faults_by_owner


async def show_notice_faults(room: Room, seat: str | None) -> None:
    """To that seat, or with none to the GMs."""
    async with room.lock:
        failing = await read(partial(faults_by_owner, room.campaign, seat))
        for socket in tuple(room.connections.sockets):
            if socket.ticket.seat in failing:
                html = notice_fault_html(room.campaign) if failing[socket.ticket.seat] else ""
                await socket.push(fragment("notice-fault", "innerMorph", html))
