import gzip
import logging
from contextlib import suppress
from functools import partial
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error

from rules.codec import encode
from tables.accounts.rate_limits import COMMANDS, COMMANDS_BY_ADDRESS, TOO_FAST, TYPING
from tables.live.messages import Answer, Close, Message, parse
from tables.live.room import Room
from tables.live.rooms import open_rooms
from tables.live.sign_ins import Ticket, ticket_for
from tables.live.threads import read

logger = logging.getLogger(__name__)

MOST_REFUSED_IN_A_ROW = 200
LONG_FRAME = 50_000  # characters: a quarter of a second on a slow phone
_open_by_user: dict[int, set["TableConsumer"]] = {}


class TableConsumer(AsyncWebsocketConsumer):
    """One open table page."""

    base_send: Any
    room: Room | None = None
    ticket: Ticket
    viewing_as: str
    _dismissed = False
    _takes_gzip = False
    _refused_in_a_row = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task and a thread hop for each message. We need neither."""
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    message = await receive()
                    await getattr(self, get_handler_name(message))(message)
        finally:
            await self._leave()

    async def connect(self) -> None:
        await self.accept()  # first, because only an open socket can be told why it is closed
        try:
            await self._take_seat()
        except Error as error:
            logger.error("A table could not be opened: %s", error)
            await self.dismiss(Close.NO_DATABASE)

    async def _take_seat(self) -> None:
        scope: dict[str, Any] = dict(self.scope)
        self._address = scope["client"][0]
        self._takes_gzip = scope.get("query_string") == b"gzip"
        route = scope["url_route"]["kwargs"]
        campaign = route["campaign_id"]
        session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
        ticket = await read(partial(ticket_for, session_key, campaign))
        if isinstance(ticket, Close):
            await self.dismiss(ticket)
            return
        # Someone else has signed in at this browser. What the page holds unsent is not theirs.
        if route.get("seat_id", ticket.seat) != ticket.seat:
            await self.dismiss(Close.SIGNED_OUT)
            return
        if len(_open_by_user.get(ticket.user, ())) >= settings.SOCKETS_PER_USER:
            await self.dismiss(Close.TOO_MANY_PAGES)
            return
        _open_by_user.setdefault(ticket.user, set()).add(self)
        self.ticket = ticket
        self.viewing_as = route.get("viewing_as", "")
        self.room = await open_rooms().room(campaign)
        async with self.room.lock:
            await self.room.connections.admit(self, self.room.version or 0)
        self.room.bots.wake()

    async def _leave(self) -> None:
        self._dismissed = True
        if hasattr(self, "ticket"):
            _open_by_user[self.ticket.user].remove(self)
            if not _open_by_user[self.ticket.user]:
                del _open_by_user[self.ticket.user]
        if self.room:
            async with self.room.lock:
                await self.room.connections.release(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._dismissed or not self.room:
            return
        frame = text_data or bytes_data or ""
        if len(frame) > settings.MAX_MESSAGE_BYTES:
            await self.dismiss(Close.RECONNECT)
        elif COMMANDS.spend(self.ticket.seat) and COMMANDS_BY_ADDRESS.spend(self._address):
            self._refused_in_a_row = 0
            await self._answer(self.room, parse(frame))
        elif self._refused_in_a_row < MOST_REFUSED_IN_A_ROW:
            self._refused_in_a_row += 1
            await self.push(encode(Answer(parse(frame).id, TOO_FAST)))
        else:
            await self.dismiss(Close.RECONNECT)

    async def _answer(self, room: Room, message: Message | Answer) -> None:
        if isinstance(message, Answer):
            answer = message
        elif message.typing:
            if not self.viewing_as and TYPING.spend(self.ticket.seat):
                await room.typing(self.ticket.seat)
            return
        elif message.panel:
            async with room.lock:
                await room.connections.watch(self, message.panel, message.id)
            return
        elif not message.sent:
            answer = Answer(message.id)
        elif self.viewing_as:
            answer = Answer(message.id, "You are only viewing the table as this seat.")
        elif message.preview:
            try:
                answer = await room.preview(self.ticket.seat, message.id, message.sent)
            except Exception:  # Only the forecast failed. The move itself may still work.
                logger.exception("A forecast failed")
                answer = Answer(message.id)
        else:
            await room.perform(self.ticket.seat, message.id, message.sent, sender=self)
            return
        await self.push(encode(answer))

    async def push(self, frame: str) -> None:
        if self._dismissed:
            return
        # Not the socket's own compression: Daphne would keep its state for every page, and on
        # Macs would inflate whatever a client sent, to any size.
        if len(frame) > LONG_FRAME and self._takes_gzip:
            await self.send(bytes_data=gzip.compress(frame.encode(), compresslevel=3))
        else:
            await self.base_send({"type": "websocket.send", "text": frame})

    async def dismiss(self, code: Close) -> None:
        if not self._dismissed:
            self._dismissed = True
            await self.close(code.value)
