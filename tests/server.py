"""`parley serve` in a process of its own, on a free port."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
PARLEY = (sys.executable, "-m", "config")
# PARLEY_DICE=7 gives the browser tests other luck.
SEEDED_PARLEY = (sys.executable, "-m", "tests.seeded_parley", os.environ.get("PARLEY_DICE", "0"))


def clean_environment(**extra):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PARLEY_", "DJANGO_"))}
    return inherited | {"PARLEY_TAILSCALE": os.devnull} | extra  # never the developer's own


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Server:
    def __init__(self, data, *options, demo=True, port=0, program=PARLEY, cwd=CHECKOUT, env=None):
        self.data = data
        self.port = port
        self.command = [*program, "serve", "--data", data, *options, *(["--demo"] if demo else [])]
        self.cwd = cwd
        self.env = clean_environment(**env or {})
        self.was_killed = False
        self.output = ""

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self._end()

    def start(self):
        with tempfile.NamedTemporaryFile(prefix="parley-output-", delete=False) as log:
            self.log = Path(log.name)
            command = [*self.command, "--port", str(self.port)]
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, cwd=self.cwd, env=self.env
            )
        deadline = time.monotonic() + 60
        while "Parley is at" not in (printed := self.log.read_text()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self._end()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)
        links = dict(re.findall(r"^(\w+) link: (\S+)$", printed, re.MULTILINE))
        self.gm_link = links.get("GM")
        self.player_link = links.get("Player")
        self.admin_link = links.get("Admin")
        self.url = re.search(r"Parley is at (\S+)", printed)[1]
        self.port = self.port or int(re.search(r":(\d+)/", self.url)[1])

    def kill(self):
        """As a power cut would, with no chance to tidy up."""
        self.was_killed = True
        self._end()

    def restart(self):
        self.kill()
        self.start()

    def _end(self):
        self.process.kill()
        self.process.wait()
        if self.log.exists():
            self.output += self.log.read_text()
            self.log.unlink()
