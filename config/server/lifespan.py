"""For other ASGI servers: what `parley serve` does around Daphne, which has no such protocol."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any

from asgiref.sync import sync_to_async
from click import ClickException
from django.conf import settings

from config.server.unattended import work_unattended
from config.site.access import using_site
from config.site.maintenance import site_maintenance


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    running = ExitStack()
    # SQLite's locks must be released by the thread that took them.
    with ThreadPoolExecutor(1) as thread:
        start = sync_to_async(running.enter_context, thread_sensitive=False, executor=thread)
        stop = sync_to_async(running.close, thread_sensitive=False, executor=thread)
        try:
            await start(_serving())
        except ClickException as error:
            await send({"type": "lifespan.startup.failed", "message": error.message})
            return
        await send({"type": "lifespan.startup.complete"})
        unattended = asyncio.create_task(work_unattended())
        await receive()
        unattended.cancel()
        await stop()
    await send({"type": "lifespan.shutdown.complete"})


@contextmanager
def _serving() -> Iterator[None]:
    with using_site(settings.DATA_DIR, "serve"), site_maintenance():
        yield
