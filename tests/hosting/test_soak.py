"""`make soak` runs this at full length."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random
from threading import Event

import pytest

from rules.registry import RULEBOOK
from tests.conftest import PASSWORD
from tests.hosting.remote import UNTHROTTLED, rows
from tests.hosting.soaking import RemoteGame
from tests.server import Server
from tests.visitor import Visitor

pytestmark = pytest.mark.slow

TABLES = max(int(os.environ.get("PARLEY_SOAK_TABLES", "0")), len(RULEBOOK.kinds))
KILLS = int(os.environ.get("PARLEY_SOAK_KILLS", "5"))


def test_nothing_shown_is_lost_or_doubled_however_the_server_is_killed(tmp_path):
    random, stop, owner = Random(0), Event(), Visitor()
    env = UNTHROTTLED | {"PARLEY_SOCKETS_PER_USER": "1000"}
    with Server(tmp_path, demo=False, env=env) as server, ThreadPoolExecutor(TABLES) as threads:
        owner.submit(server.admin_link, username="gwen", password1=PASSWORD, password2=PASSWORD)
        kinds = cycle(RULEBOOK.kinds)
        games = [
            RemoteGame(server, owner, next(kinds), seed, split=seed % 3 == 0)
            for seed in range(TABLES)
        ]
        playing = [threads.submit(game.play_until, stop) for game in games]
        try:
            for _ in range(KILLS):
                time.sleep(random.uniform(0.5, 2.5))
                server.restart()
        finally:
            stop.set()
        for each in playing:
            each.result()
        for game in games:
            assert not game.stale_pages(), game.kind
            assert game.table.done_while_split or not game.playtest.split
            check_what_was_stored(game.table)
            for page in game.table.pages.values():
                page.close()
    assert "Traceback" not in server.output, server.output
    assert rows(tmp_path / "parley.sqlite3", "PRAGMA integrity_check") == [("ok",)]
    tables = [game.table for game in games]
    print(  # noqa: T201
        f"\n{TABLES} tables of {len(RULEBOOK.kinds)} kinds, {KILLS} kills, "
        f"{sum(t.cuts for t in tables)} cuts, {sum(len(t.done) for t in tables)} commands done, "
        f"{sum(t.repeats for t in tables)} of them recognised as repeats, "
        f"{sum(t.done_while_split for t in tables)} with two scenes live"
    )


def check_what_was_stored(table):
    assert not table.faults
    steps = table.stored("version, command", "steprecord", "ORDER BY version")
    assert [version for version, _ in steps] == list(range(1, len(steps) + 1))
    commands = [command for _, command in steps]
    assert sorted(id for id in commands if id in table.done) == sorted(table.done)
    assert table.refused.isdisjoint(commands)

    entries = dict(table.stored("'e-' || key, data", "entryrecord"))
    for page in table.pages.values():
        assert page.ever_shown
        assert page.ever_shown <= entries.keys()
        assert not page.doubled
    # A line can be edited or hidden later, but never be there twice.
    assert all(sum(text in data for data in entries.values()) <= 1 for text in table.said)
