"""A Tailscale that a test installs, and then puts into whatever state it likes."""

import json
import sys
from pathlib import Path

from tests.tailscale import command

HOST = "laptop.tailnet.test"
READY = {
    "backend": "Running",  # or "" if its service is not running
    "host": HOST,
    "operator": True,
    "funnel": "enabled",  # If not, the command either "waits" or "exits".
    "serving": [],
    "fault": "",
    "nginx": "",  # With this program and a port to listen on, the tunnel is a real proxy.
    "listen": 0,
}


class Tailscale:
    def __init__(self, folder):
        folder.mkdir()
        self.folder = folder
        self.program = folder / "tailscale"
        self.state = dict(READY)
        self.set()

    def install(self):
        draft = self.folder / "draft"
        draft.write_text(f"#!{sys.executable} -IS\n{Path(command.__file__).read_text()}")
        draft.chmod(0o755)
        draft.replace(self.program)

    def set(self, **changes):
        self.state |= changes
        draft = self.folder / "draft"
        draft.write_text(json.dumps(self.state))
        draft.replace(self.folder / "state.json")

    @property
    def tunnels(self):
        return command.tunnels(self.folder)

    @property
    def calls(self):
        return set((self.folder / "calls.log").read_text().splitlines())
