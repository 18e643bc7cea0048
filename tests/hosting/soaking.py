"""The rules' random players, sending their moves to a real server through unreliable sockets."""

import re
import time
from contextlib import suppress

from msgspec import to_builtins

from rules.codec import ENTRIES, PARTS, STEPS
from rules.core.scenes.scene import live_scenes
from rules.engine.decide import Outcome
from rules.engine.refusal import Refusal
from rules.engine.seats import Seat
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from rules.testing.table import Person, Table
from tables.live.room import FAULT, NOT_STORED
from tests.hosting.remote import RemotePage, message, rows, saying
from tests.rules.games import Game

CUT_CHANCE = 0.05


class RemoteTable(Table):
    """It chooses its moves by reading the server's database, and changes nothing there itself."""

    def __init__(self, server, owner, random):
        self.database, self.random = server.data / "parley.sqlite3", random
        settings = owner.submit(f"{server.url}new/", name="Soak", gm_name="Gwen")
        self.campaign = settings.url.split("/")[-2]
        link = re.search(r'id="shared-link" value="(.*?)"', settings.text)[1]
        self.pages = {
            "Gwen": RemotePage(owner, f"{server.url}t/{self.campaign}/"),
            "Ann": RemotePage.joining(link, name="Ann"),
            "Bo": RemotePage.joining(link, name="Bo"),
            "Sam": RemotePage.joining(link, name="Sam", watching="on"),
        }
        found = self.stored("name, role, id", "seat", "ORDER BY created")
        self.seats = [Seat(name, role, id=id) for name, role, id in found]
        self.people = [Person(self, seat) for seat in self.seats]
        self.gm, self.ann, self.bo, self.spectator = self.people
        self.done, self.refused, self.faults, self.said = set(), set(), [], []
        self.cutting, self.cuts, self.repeats = True, 0, 0
        self.done_while_split = 0
        self._reload()
        self.gm.choose_rules(rule_sets=[rules.key for rules in RULEBOOK.sets])
        self.gm.add_actor(name="Isaude", played_by="Ann")
        self.gm.add_actor(name="Mira", played_by="Bo")
        self.gm.add_actor(name="Corvin")

    def stored(self, columns, table, rest=""):
        query = f"SELECT {columns} FROM tables_{table} WHERE campaign_id = ? {rest}"
        return rows(self.database, query, self.campaign)

    def submit(self, seat, sent):
        self.send(seat, to_builtins(sent))
        return Outcome({})

    def say_something_new(self):
        text = f"line-{self.random.getrandbits(64):016x}"
        self.send(self.gm.seat, saying(text))
        self.said.append(text)

    def send(self, seat, sent):
        asked, cut = message(sent), self.cutting and self.random.random() < CUT_CHANCE
        answer = self.pages[seat.name].ask(asked, cut)
        self.cuts += cut
        self.repeats += answer.get("repeat", False)
        self.pages[self.random.choice(self.seats).name].catch_up()
        self._reload()
        if refusal := answer.get("refusal"):
            self.refused.add(asked["id"])
            if refusal.endswith((FAULT, NOT_STORED)):
                self.faults.append((sent, refusal))
            raise Refusal(refusal)
        self.done.add(asked["id"])
        self.done_while_split += len(live_scenes(self.world)) > 1

    def _reload(self):
        self.log = [key for [key] in self.stored("key", "entryrecord", "ORDER BY id")]
        entries = self.stored("data", "entryrecord", "ORDER BY id DESC LIMIT 10")
        steps = self.stored("data", "undorecord", "ORDER BY version DESC LIMIT 8")
        parts = [PARTS.decode(data) for [data] in self.stored("data", "partrecord")]
        parts += [ENTRIES.decode(data) for [data] in entries]
        parts += [STEPS.decode(data) for [data] in steps]
        self.world = StoredWorld(RULEBOOK, [*self.seats, *parts])


class RemoteGame(Game):
    def __init__(self, server, owner, kind, seed, *, split):
        super().__init__(kind, seed, lambda random: RemoteTable(server, owner, random), split=split)

    def turn(self):
        with suppress(Refusal):
            self.stay_on_course()
            if self.random.random() < 0.1:
                self.table.say_something_new()
            self.play(*self.next_move())

    def play_until(self, stop):
        # On a busy machine, a server can be killed many times before one page gets its turn.
        for page in self.table.pages.values():
            page.is_excused = lambda: not stop.is_set()
        while not stop.wait(0.05):
            self.turn()
        # A reconnect replaces the whole page, so the last moves must arrive as pushes alone.
        self.table.cutting = False
        for page in self.table.pages.values():
            page.catch_up()
        for _ in range(15):
            self.turn()

    def stale_pages(self):
        """Automatic players may still be moving, so a difference counts only if it lasts."""
        for _ in range(20):
            pages = self.table.pages.items()
            stale = {
                n: found for n, page in pages if (found := page.differences_from_a_fresh_load())
            }
            if not stale:
                break
            time.sleep(0.5)
        return stale
