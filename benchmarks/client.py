"""The sockets at one table, which read their offers from the HTML as a browser would."""

import asyncio
import gzip
import re
import time
from collections.abc import Iterable
from secrets import token_hex

from msgspec import json
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.site import Campaign
from rules.engine.forms.fields import Value
from tables.live.pages.fragments import fragments_in
from tables.live.pages.patches import patched

PATIENCE = 20  # seconds
GZIPPED = b"\x1f\x8b"


class Refused(Exception):
    pass


async def socket_for(site: str, campaign: Campaign, cookie: str) -> ClientConnection:
    return await connect(
        f"{site.replace('http', 'ws', 1)}t/{campaign.id}/socket/?gzip",
        origin=Origin(site.rstrip("/")),
        additional_headers={"Cookie": cookie},
        proxy=None,
        max_queue=None,
        ping_interval=None,
        open_timeout=PATIENCE,
    )


def text_of(frame: bytes) -> str:
    return (gzip.decompress(frame) if frame.startswith(GZIPPED) else frame).decode()


class Seat:
    def __init__(self, table: "Table", socket: ClientConnection) -> None:
        self.table = table
        self.socket = socket
        self.regions: dict[str, str] = {}

    def offered(self, command: str) -> str | None:
        """What the command is about, if this seat's page offers it."""
        if command == "say":
            return self.find("voices", r'name="about" value="(\w*)"')[0]
        pattern = f'data-command="{command}" data-about="([^"]*)"'
        regions = ("prompts", "moves", "board", "gm_column")
        found = (about for name in regions for about in self.find(name, pattern))
        return next(found, None)

    def find(self, region: str, pattern: str) -> list[str]:
        return re.findall(pattern, self.regions[region])

    async def do(
        self,
        command: str,
        about: str = "",
        /,
        *,
        seen_by: Iterable["Seat"] | None = None,
        **values: Value,
    ) -> None:
        """One action. It is done when everyone whose page it changes (by default, all) has it."""
        sent = {"command": command, "about": about or self.offered(command) or "", "values": values}
        started = time.perf_counter()
        await self.socket.send(json.encode({"id": token_hex(8), "sent": sent}), text=True)
        async with asyncio.timeout(PATIENCE):
            while not (frame := await self.receive()).startswith("{"):
                self.swap(frame)
            answer = json.decode(frame)
            if "refusal" in answer:
                raise Refused(f"{command}: {answer['refusal']}")
            self.swap(answer.get("content", ""))
            for other in self.table.seats if seen_by is None else seen_by:
                if other is not self:
                    other.swap(await other.receive())
        self.table.times.append(time.perf_counter() - started)
        if self.table.pace:
            await asyncio.sleep(self.table.pace - self.table.times[-1])

    async def open_panel(self, key: str, about: str = "") -> None:
        panel = {"key": key, "query": {"about": about}}
        await self.socket.send(json.encode({"id": token_hex(8), "panel": panel}), text=True)
        while not (frame := await self.receive()).startswith("{"):
            self.swap(frame)
        self.swap(json.decode(frame).get("content", ""))

    async def receive(self) -> str:
        frame = await self.socket.recv(decode=False)
        self.table.frames.append(len(frame))
        return text_of(frame)

    def swap(self, frame: str) -> None:
        for name, swap, patch in fragments_in(frame):
            if swap == "innerMorph":
                self.regions[name] = patched(self.regions.get(name, ""), patch)


class Table:
    def __init__(self) -> None:
        self.seats: list[Seat] = []
        self.plays = 0
        self.pace = 0.0  # seconds from one action to the next, if it does not play flat out
        self.times: list[float] = []
        self.frames: list[int] = []  # the size of each that a seat has received

    @property
    def gm(self) -> Seat:
        return self.seats[0]

    @property
    def players(self) -> list[Seat]:
        return self.seats[1:]

    async def open(self, site: str, campaign: Campaign) -> None:
        for cookie in campaign.cookies:
            self.seats.append(Seat(self, await socket_for(site, campaign, cookie)))
            # The newcomer gets a page, and the others hear that they are online.
            for seat in self.seats:
                seat.swap(await seat.receive())

    async def close(self) -> None:
        await asyncio.gather(*(seat.socket.close() for seat in self.seats))
