"""Daphne, set up for tables that stay open all evening."""

import errno
import gc
import signal
import socket
import time
from collections.abc import Callable
from typing import Any

import click


class PortInUse(click.ClickException):
    pass


def check_port(host: str, port: int) -> int:
    """Find out that we can listen before touching any data. Port 0 picks a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what uses it, or choose another with --port."
            raise PortInUse(message) from error
        message = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise click.ClickException(message) from error


def run_server(host: str, port: int, on_ready: Callable[[], None]) -> None:
    from config.asgi import application
    from config.server.bounded_daphne import TableServer
    from config.server.restart import restarting_for_restores
    from config.site.maintenance import site_maintenance

    _prepare_reactor()
    server = TableServer(application, host, port, on_ready)
    # Or every full collection would walk all the code that is loaded, while every table waits.
    gc.freeze()
    with restarting_for_restores(port), site_maintenance():
        server.run()
    if server.abort_start:  # Daphne has said why.
        raise SystemExit(1)


def _prepare_reactor() -> None:
    from twisted.internet import reactor

    loop: Any = reactor
    # Its timers would stand still for as long as the computer's clock had been set back.
    loop.seconds = time.monotonic
    # Closing the terminal is a clean stop too, unless Parley was started to outlive that.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
