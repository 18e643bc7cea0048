"""A launcher in a home folder of its own, with a stand-in for the browser."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.server import CHECKOUT, PARLEY, clean_environment, free_port

LAUNCH = (*PARLEY, "launch")


def script(file, body):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{body}\n")
    file.chmod(0o755)
    return file


class Computer:
    def __init__(self, home, command=LAUNCH, cwd=CHECKOUT, **env):
        self.home, self.command, self.cwd = Path(home), command, cwd
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.log = self.home / "window"
        self.tabs = self.home / "tabs"
        self.processes = []
        browser = script(self.home / "browser", 'echo "$1" >> "$HOME/tabs"')
        self.tabs.touch()
        inherited = {k: v for k, v in clean_environment().items() if not k.startswith("XDG_")}
        own = {"HOME": str(home), "BROWSER": str(browser), "PARLEY_PORT": str(self.port)}
        self.env = inherited | own | env

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close_windows()

    def start(self):
        with self.log.open("a") as log:
            process = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                cwd=self.cwd,
                env=self.env,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def launch(self):
        """Starts it, and returns the address at which the new tab ends up."""
        before = len(self.opened())
        self.start()
        self.wait_until(lambda: len(self.opened()) > before or self.waits_for_enter())
        assert len(self.opened()) > before, self.log.read_text()
        address = self.opened()[-1]
        if address.startswith("file:"):
            page = Path(unquote(urlsplit(address).path)).read_text()
            return re.search(r'url=([^"]+)', page)[1]
        return address

    def opened(self):
        """What the browser was given as its argument, each time."""
        return self.tabs.read_text().splitlines()

    def waits_for_enter(self):
        return "Press Enter" in self.log.read_text()

    def wait_until(self, condition):
        deadline = time.monotonic() + 150
        while not condition():
            is_open = any(process.poll() is None for process in self.processes)
            assert condition() or (is_open and time.monotonic() < deadline), self.log.read_text()
            time.sleep(0.05)

    def close_windows(self):
        for process in self.processes:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGHUP)
            process.stdin.close()
            process.wait(30)
        self.processes.clear()
