"""A benchmark's players, and the server that it times, on a core of its own."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from urllib.request import ProxyHandler, build_opener

PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed")
CHARACTERS = ("Isaude", "Mira", "Tam", "Odo", "Wren")
UNTHROTTLED = {"PARLEY_COMMANDS_PER_SECOND": "1000000", "PARLEY_REQUESTS_PER_SECOND": "1000000"}
SERVERS = {
    "daphne": ("config", "serve"),
    "uvicorn": (
        "uvicorn",
        "config.asgi:application",
        "--log-level",
        "warning",
        "--lifespan",
        "off",
    ),
}


@dataclass
class Campaign:
    id: str
    cookies: list[str]  # the GM's, then each player's and spectator's


@dataclass
class Site:
    url: str
    process: int
    start_up: float


def party() -> str:
    pairs = zip(CHARACTERS, PLAYERS, strict=True)
    return "".join(f'[[cast]]\nname = "{name}"\nplayer = "{player}"\n' for name, player in pairs)


def pin(process: int, core: int) -> None:
    if hasattr(os, "sched_setaffinity") and (os.cpu_count() or 1) > 1:
        os.sched_setaffinity(process, {core})


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


@contextmanager
def serving(data: str, server: str = "daphne") -> Iterator[Site]:
    port, started = free_port(), time.perf_counter()
    command = [sys.executable, "-m", *SERVERS[server], "--port", str(port)]
    env = os.environ | UNTHROTTLED | {"PARLEY_DATA": data}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env) as process:
        try:
            pin(process.pid, 0)
            url = f"http://127.0.0.1:{port}/"
            while not _is_up(url):
                assert process.poll() is None, "The server did not start."
                time.sleep(0.02)
            yield Site(url, process.pid, time.perf_counter() - started)
        finally:
            process.terminate()


def _is_up(url: str) -> bool:
    with suppress(OSError), build_opener(ProxyHandler({})).open(f"{url}healthz"):
        return True
    return False
