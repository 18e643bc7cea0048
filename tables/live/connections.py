"""The sockets that watch one room, and the pushes that keep their pages right."""

from collections.abc import Callable
from typing import Protocol

from django.db import Error
from markupsafe import Markup
from msgspec.structs import replace

from rules.codec import encode
from rules.core.scenes.scene import live_scenes
from rules.core.scenes.threads import other_threads
from rules.core.views.log import Line
from rules.core.views.open_panel import PanelAddress
from rules.engine.decide import Outcome
from rules.engine.seats import Seat
from rules.engine.world import StoredWorld
from tables.live.messages import Answer, Close
from tables.live.pages.fragments import whole_page
from tables.live.pages.frames import lines_html
from tables.live.pages.screens import PANEL, Screens, Viewpoint
from tables.live.processes.presence import Attendance
from tables.live.sign_ins import Ticket
from tables.live.threads import read
from tables.storage.log import Log


class Socket(Protocol):
    ticket: Ticket
    viewing_as: str

    async def push(self, frame: str) -> None: ...
    async def dismiss(self, code: Close) -> None: ...


class Connections:
    """Its room's lock must be held to use it."""

    def __init__(self, campaign: str, world: StoredWorld, attendance: Attendance) -> None:
        self.sockets: dict[Socket, Viewpoint] = {}
        self._campaign = campaign
        self._world = world
        self._attendance = attendance
        self._screens = Screens(world, campaign)

    def viewpoint(self, seat_id: str, viewing_as: str = "") -> Viewpoint | None:
        """None for a seat that has gone. Only a GM can view as another, and never as a GM."""
        seat, other = self._world.find(Seat, seat_id), self._world.find(Seat, viewing_as)
        if seat and other and seat.role == "gm" and other.role != "gm":
            return Viewpoint(other, in_person=False)
        return Viewpoint(seat) if seat and not viewing_as else None

    async def page(self, viewpoint: Viewpoint, version: int) -> dict[str, Markup]:
        """Every region and the latest of the log: a fresh load and a reconnect both get this."""
        lines = await self._read_log(viewpoint, lambda log: log.latest_at(version))
        regions = self._screens.regions(viewpoint)
        self._screens.keep_only(self.sockets.values())
        return regions | {"log": lines_html(lines)}

    async def _read_log(
        self, viewpoint: Viewpoint, pick: Callable[[Log], list[Line]]
    ) -> list[Line]:
        viewer = viewpoint.viewer()
        without = other_threads(self._world, viewer)
        # Made on the event loop, a `Log` would leave a connection object in each socket's task.
        return await read(lambda: pick(Log(self._campaign, viewer, without)))

    async def admit(self, socket: Socket, version: int) -> None:
        viewpoint = self.viewpoint(socket.ticket.seat, socket.viewing_as)
        if not viewpoint:
            await socket.dismiss(Close.NO_SEAT)
            return
        await self.show_presence(joining=socket)
        self.sockets[socket] = viewpoint
        await socket.push(whole_page(await self.page(viewpoint, version)))

    async def watch(self, socket: Socket, panel: PanelAddress, message_id: str) -> None:
        """Answers with the whole panel, and pushes its changes from then on. No key closes it."""
        if socket not in self.sockets:
            return
        opened = panel if panel.key else None
        self.sockets[socket] = viewpoint = replace(self.sockets[socket], panel=opened)
        content = whole_page(self._screens.regions(viewpoint, [PANEL] if opened else []))
        self._screens.keep_only(self.sockets.values())
        await socket.push(encode(Answer(message_id, content=content or None)))

    async def release(self, socket: Socket) -> None:
        if self.sockets.pop(socket, None):
            self._screens.keep_only(self.sockets.values())
            await self.show_presence()

    async def show(
        self, outcome: Outcome, sender: Socket | None = None, answer: Answer | None = None
    ) -> None:
        """Takes a stored outcome into the world, and sends each page what changed for it."""
        seats = self._world.filed(Seat)
        left_out = self._threads_left_out()
        stale = self._world.commit(outcome.changes)
        if self._world.filed(Seat) != seats:
            await self._dismiss_changed_seats()
        frames = self._screens.update(stale, outcome.written, outcome.revised)
        if sender and answer:
            own = frames.get(self.sockets[sender]) if sender in self.sockets else None
            await sender.push(encode(replace(answer, content=own)))
        for socket, viewpoint in self.sockets.items():
            if socket is not sender and (frame := frames.get(viewpoint)):
                await socket.push(frame)
        for socket in {socket for socket, _ in left_out ^ self._threads_left_out()}:
            await self._replace_log(socket)

    def _threads_left_out(self) -> set[tuple[Socket, str]]:
        if len(live_scenes(self._world)) < 2:
            return set()
        return {
            (socket, thread)
            for socket, viewpoint in self.sockets.items()
            for thread in other_threads(self._world, viewpoint.viewer())
        }

    async def _replace_log(self, socket: Socket) -> None:
        """For a page that has turned to another scene, or whose scenes have split or rejoined."""
        if viewpoint := self.sockets.get(socket):
            try:
                lines = await self._read_log(viewpoint, Log.latest)
            except Error:  # It gets the whole page when it connects again.
                await socket.dismiss(Close.NO_DATABASE)
            else:
                await socket.push(whole_page({"log": lines_html(lines)}))

    async def _dismiss_changed_seats(self) -> None:
        """Closes the sockets of seats whose role changed, so that they reload the whole page."""
        for socket, old in tuple(self.sockets.items()):
            new = self.viewpoint(socket.ticket.seat, socket.viewing_as)
            if not new or new.seat.role != old.seat.role:
                del self.sockets[socket]
                await socket.dismiss(Close.RECONNECT if new else Close.NO_SEAT)
        self._screens.keep_only(self.sockets.values())

    async def show_presence(self, joining: Socket | None = None) -> None:
        here = (*self.sockets, *filter(None, [joining]))
        presence = self._attendance.presence(frozenset(socket.ticket.seat for socket in here))
        if presence != self._world.part(presence.id):
            await self.show(Outcome({presence.id: presence}))
