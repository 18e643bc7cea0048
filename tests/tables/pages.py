"""An open table page without a browser: a socket on the real application, and what it shows."""

import json
import re
import secrets

from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from msgspec import to_builtins

from config.asgi import application
from rules.engine.seats import Viewer
from rules.replay.names import named
from tables.live.pages.fragments import fragments_in
from tables.live.pages.patches import patched
from tables.live.rooms import open_rooms

ENTRY = re.compile(r'<article id="(e-[^"]+)".*?</article>', re.DOTALL)
PATIENCE = 10


def new_id():
    return secrets.token_hex(8)


class Page:
    def __init__(self, person, viewing_as="", headers=None):
        self.person = person
        self.address = f"/t/{person.seat.campaign_id}/"
        path = f"{self.address}socket/{person.seat.id}/{viewing_as and f'as/{viewing_as}/'}"
        self.socket = WebsocketCommunicator(application, path, headers or person.socket_headers)
        self.frames = []
        self.regions = {}
        self.entries = []
        self.close_code = None

    @property
    def log(self):
        return "".join(html for _, html in self.entries)

    async def room(self):
        return await open_rooms().room(self.person.seat.campaign_id)

    async def submission(self, command, about="", /, **choices):
        """Named as a replay script would name it."""
        room = await self.room()
        viewer = Viewer(room.seat(self.person.seat.id))
        return to_builtins(named(room.world, viewer, command, about, choices))

    async def do(self, command, about="", /, **choices):
        answer = await self.send(await self.submission(command, about, **choices))
        assert "refusal" not in answer, answer

    async def send(self, sent, id=None, **options):
        await self.socket.send_json_to({"id": id or new_id(), "sent": sent, **options})
        return await self.answer()

    async def answer(self):
        while (frame := await self.receive()) is not None:
            if frame.startswith("{"):
                return json.loads(frame)
        raise AssertionError(f"The socket closed with code {self.close_code}.")

    async def news(self):
        """The frames that have been pushed since the last answer."""
        seen = len(self.frames)
        await self.room()  # which waits for any push that is under way
        await self.send(None)
        self.frames.pop()
        return self.frames[seen:]

    async def closed(self):
        while await self.receive() is not None:
            continue
        return self.close_code

    async def get(self, path="", **query):
        return await sync_to_async(self.person.client.get)(self.address + path, query)

    async def receive(self):
        message = await self.socket.receive_output(PATIENCE)
        if message["type"] == "websocket.close":
            self.close_code = message["code"]
            return None
        self.frames.append(frame := message["text"])
        html = json.loads(frame).get("content", "") if frame.startswith("{") else frame
        for fragment in fragments_in(html):
            self._swap(*fragment)
        return frame

    def _swap(self, id, swap, html):
        entries = [(match[1], match[0]) for match in ENTRY.finditer(html)]
        if id == "log":
            self.entries = self.entries + entries if swap == "beforeend" else entries
        elif id.startswith("e-"):
            self.entries = [e for old in self.entries for e in (entries if old[0] == id else [old])]
        else:
            self.regions[id] = patched(self.regions.get(id, ""), html)
