"""What a server does on its event loop whether or not any page is open."""

import asyncio

from config.server.garbage import keep_collecting
from tables.live.rooms import open_rooms
from tables.notices.sender import keep_sending


async def work_unattended() -> None:
    """Until it is cancelled."""
    await asyncio.gather(open_rooms().resume_play(), keep_sending(), keep_collecting())
