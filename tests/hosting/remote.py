"""A table page on a real server, with no browser. Like one, it resends until it is answered."""

import json
import re
import secrets
import socket
import sqlite3
import time
from contextlib import closing, suppress
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tables.live.pages.fragments import fragments_in
from tables.live.pages.patches import patched
from tests.tables.pages import ENTRY
from tests.visitor import Visitor

PATIENCE = 90
LOST = (OSError, EOFError, WebSocketException)
UNTHROTTLED = {
    f"PARLEY_{rate}": "1000000"
    for rate in ("COMMANDS_PER_SECOND", "REQUESTS_PER_SECOND", "ARRIVALS_PER_MINUTE")
}


def saying(text):
    return {"command": "say", "values": {"text": text}}


def message(sent):
    return {"id": secrets.token_hex(8), "sent": sent}


def rows(database, query, *parameters):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=30)) as db:
        return db.execute(query, parameters).fetchall()


class RemotePage:
    def __init__(self, visitor, url):
        self.visitor, self.url = visitor, url
        self.socket = None
        self.is_excused = lambda: False  # whether the server cannot be expected to answer yet
        self.regions, self.entries = {}, {}
        self.ever_shown, self.doubled = set(), []

    @classmethod
    def joining(cls, link, **fields):
        visitor = Visitor()
        return cls(visitor, visitor.submit(link, **fields).url)

    @property
    def log(self):
        return "".join(self.entries.values())

    def new_socket(self, **options):
        return connect(
            f"{self.url.replace('http', 'ws', 1)}socket/",
            origin=f"http://{urlsplit(self.url).netloc}",
            additional_headers={"Cookie": self.visitor.cookie_header},
            **{"proxy": None, "max_queue": None, "max_size": None, "close_timeout": 1} | options,
        ).__enter__()

    def say(self, text):
        return self.ask(message(saying(text)))

    def ask(self, asked, cut=False):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if self.is_excused():
                deadline = time.monotonic() + PATIENCE
            try:
                self.socket = self.socket or self.new_socket()
                self.socket.send(json.dumps(asked))
                if cut:
                    cut = False
                    self.cut()
                while (answer := self._take(self.socket.recv(PATIENCE))).get("id") != asked["id"]:
                    continue
                return answer
            except LOST:
                self.close()
                time.sleep(0.2)
        raise TimeoutError(f"The server did not answer {asked}.")

    def catch_up(self):
        self.ask(message(None))

    def cut(self):
        with suppress(OSError):
            self.socket.socket.shutdown(socket.SHUT_RDWR)

    def close(self):
        if self.socket:
            self.socket.close()
        self.socket = None

    def differences_from_a_fresh_load(self):
        page = self.visitor.get(self.url).text
        self.catch_up()
        stale = [
            name
            for name, html in self.regions.items()
            if not re.search(f'id="{name}"[^>]*>{re.escape(html)}</', page)
            # A player's page has no place for the GM's regions, which must come to it empty.
            and (html.strip() or f'id="{name}"' in page)
        ]
        log = [match[0] for match in ENTRY.finditer(page)]
        return stale + ["log"] * (not log or log != [*self.entries.values()][-len(log) :])

    def _take(self, frame):
        answer = json.loads(frame) if frame.startswith("{") else {"content": frame}
        for id, swap, html in fragments_in(answer.get("content", "")):
            entries = {match[1]: match[0] for match in ENTRY.finditer(html)}
            self.ever_shown |= entries.keys()
            if id == "log" and swap == "beforeend":
                self.doubled += entries.keys() & self.entries.keys()
                self.entries |= entries
            elif id == "log":
                self.entries = entries
            elif not id.startswith("e-"):
                self.regions[id] = patched(self.regions.get(id, ""), html)
            elif swap == "delete":
                self.entries.pop(id, None)
            elif id in self.entries:
                self.entries |= entries
        return answer
