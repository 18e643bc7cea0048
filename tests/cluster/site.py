"""Two processes behind deploy/nginx.conf, to which each is added as docs/scaling.md says."""

import re
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.hosting.remote import UNTHROTTLED, RemotePage
from tests.hosting.test_deployment import shipped_nginx
from tests.server import PARLEY, Server, free_port

PATIENCE = 45


class Cluster:
    def __init__(self, stores, database, processes):
        self.stores, self.database, self.processes = stores, database, processes
        latest = processes[-1]  # Each start makes a new GM link.
        self.url, self.gm_link, self.player_link = latest.url, latest.gm_link, latest.player_link
        self.pages = []

    @property
    def was_killed(self):
        return any(process.was_killed for process in self.processes)

    def gm(self, on):
        return self._seated(RemotePage.joining(self.gm_link), on)

    def player(self, name, on):
        return self._seated(RemotePage.joining(self.player_link, name=name), on)

    def another_tab(self, page, on):
        return self._seated(RemotePage(page.visitor, page.url), on)

    def process_of(self, page):
        served_by = page.socket.response.headers["X-Served-By"]
        return [process.port for process in self.processes].index(int(served_by.split(":")[-1]))

    def rows(self, query, *parameters):
        return self.stores.postgresql.rows(self.database, query, *parameters)

    def times_stored(self, text):
        return self.rows("SELECT count(*) FROM tables_entryrecord WHERE data ~ %s", text)[0][0]

    def _seated(self, page, on):
        """nginx takes the processes in turn, so the page knocks until it has the one it wants."""
        self.pages.append(page)
        for _ in range(10):
            page.close()
            page.catch_up()
            if self.process_of(page) == on:
                return page
        raise AssertionError(f"nginx never chose process {on}.")


def pushed(page, has_arrived):
    """Waits without sending anything, so the server must have pushed it unasked."""
    deadline = time.monotonic() + PATIENCE
    while not has_arrived():
        page._take(page.socket.recv(max(0, deadline - time.monotonic())))


def hears(page, text):
    pushed(page, lambda: text in page.log)


def close_code(page):
    with pytest.raises(ConnectionClosed) as closed:
        pushed(page, lambda: False)
    return closed.value.rcvd.code


def nginx(folder, port, upstream_ports):
    """Without TLS, which the tests of one process cover."""
    changes = {
        r"(?s)server \{\s+listen 80;.*?\n\}": "",
        r"listen \[::\].*|ssl_.*": "",
        "listen 443 ssl": f"listen 127.0.0.1:{port}",
        "server 127.0.0.1:8000(.*)": "".join(rf"server 127.0.0.1:{p}\1" for p in upstream_ports),
        "/var/log/nginx": str(folder),
        "proxy_http_version": r"add_header X-Served-By $upstream_addr always; \g<0>",
    }
    return shipped_nginx(folder, port, changes)


@contextmanager
def running_cluster(stores, folder, parley=PARLEY, database_port=None):
    database, port = stores.postgresql.new_database(), free_port()
    env = stores.settings(database) | UNTHROTTLED
    env["PARLEY_DATABASE_URL"] = stores.postgresql.url(database, database_port)
    env["PARLEY_PUBLIC_URL"] = f"http://127.0.0.1:{port}/rpg/"
    with ExitStack() as running:
        processes = [
            running.enter_context(Server(folder, port=free_port(), program=parley, env=env))
            for _ in range(2)
        ]
        running.enter_context(nginx(folder, port, [process.port for process in processes]))
        cluster = Cluster(stores, database, processes)
        try:
            yield cluster
        finally:
            for page in cluster.pages:
                with suppress(OSError):
                    page.close()
    for process in processes:
        # A page that could not be served is logged in full. Nothing else may be.
        reports = re.split(r"(?m)^(?=\d{4}-\d\d-\d\d )", process.output)
        faults = [r for r in reports if "Traceback" in r and "django.request" not in r]
        assert not faults, faults[0]
