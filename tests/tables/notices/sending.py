import asyncio
from functools import partial

from tables.live.threads import read
from tables.notices import claims, sender


async def send_due():
    """One round of the sender's loop, to its end."""
    due = await read(partial(claims.recipients_due, sender.MOST_AT_ONCE, ()))
    await asyncio.gather(*map(sender.send_to, due))
