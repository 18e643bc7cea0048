"""Collecting young garbage often, in short pauses, and the whole heap only when it has grown.

Python collects once the number of objects has grown. At a busy server each move replaces as many
as it makes, so a great many are new by then, and every table waits while they are walked.
"""

import asyncio
import gc
import sys

EVERY = 0.1  # seconds
GROWTH = 1.2  # of the heap, before all of it is walked
LOOK_AT_GROWTH_EVERY = 100  # collections


async def keep_collecting() -> None:
    """Until it is cancelled."""
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(LOOK_AT_GROWTH_EVERY):
            await asyncio.sleep(EVERY)
            gc.collect(1)
        if sys.getallocatedblocks() > GROWTH * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()
