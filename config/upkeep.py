"""What a running site does by itself, on a thread of its own."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.conf import settings
from django.db import Error, connection

from config import locks
from tables.backups.daily import back_up_if_due
from tables.campaigns.lifecycle import clear_deleted

logger = logging.getLogger(__name__)

FIRST_AFTER = 60  # seconds, so that everyone has reconnected
THEN_EVERY = 600


@contextmanager
def upkeep() -> Iterator[None]:
    stopping = threading.Event()
    threading.Thread(target=_keep_up, args=[stopping], name="parley-upkeep", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _keep_up(stopping: threading.Event) -> None:
    pause = FIRST_AFTER
    while not stopping.wait(pause):
        pause = THEN_EVERY
        back_up_if_due()
        try:
            clear_deleted()
        except Error:
            logger.exception("A deleted campaign could not be cleared")
        connection.close()


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    """For other ASGI servers. Daphne has no such protocol, so `parley serve` does this itself."""
    await receive()
    with nullcontext() if settings.CLUSTERED else locks.shared(settings.DATA_DIR), upkeep():
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})
