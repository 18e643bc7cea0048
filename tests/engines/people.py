"""Each person has a browser of their own, and a script error in it fails the test."""

import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.browser.chromium import DESKTOP, PHONE
from tests.engines.drivers import LAUNCHERS
from tests.engines.window import Window

# What a page says by itself while its server is down.
OFFLINE = re.compile("Load failed|NetworkError")


class People(ExitStack):
    def __init__(self, engine, server):
        super().__init__()
        self.engine = engine
        self.server = server
        self.windows = []

    def window(self, *, phone=False):
        """A newcomer's blank window. A phone's is as small as one, but has a mouse."""
        home = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        window = Window(self.enter_context(LAUNCHERS[self.engine](home)))
        window.goto(self.server.url)
        window.resize(**(PHONE if phone else DESKTOP)["viewport"])
        self.windows.append(window)
        return window

    def gm(self, **options):
        window = self.window(**options)
        window.goto(self.server.gm_link)
        window.click("main button")
        window.wait_until_live()
        return window

    def player(self, name, **options):
        window = self.window(**options)
        window.goto(self.server.player_link)
        window.type("[name=name]", name)
        window.press("Join")
        window.wait_until_live()
        return window

    def problems(self):
        noted = [problem for window in self.windows for problem in window.problems()]
        return [text for text in noted if not (self.server.was_killed and OFFLINE.search(text))]
