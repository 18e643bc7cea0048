"""Sends what is due in the outbox. Every process runs one, and no command ever waits for it."""

import asyncio
import logging
from datetime import timedelta
from functools import partial

from asgiref.sync import sync_to_async
from django.db import Error
from django.utils import timezone
from msgspec import json
from msgspec.structs import replace

from rules.codec import encode
from rules.core.notices.causes import must_wait, still_holds
from rules.core.notices.notice import Notice
from rules.engine.entries import Entry
from rules.engine.world import Draft, World
from tables.live.rooms import open_rooms
from tables.live.threads import read, write
from tables.models import OutboxRow
from tables.notices import claims
from tables.notices.client import deliver
from tables.notices.owners import tell_owners
from tables.notices.recaps import spectators_recap
from tables.notices.service import Verdict
from tables.notices.services import SERVICES
from tables.storage.outbox import wants
from tables.storage.reading import recall

logger = logging.getLogger(__name__)

LOOK_EVERY = 2  # seconds
MOST_AT_ONCE = 50  # recipients
WHILE_PAUSED = timedelta(seconds=30)


async def keep_sending() -> None:
    """Until it is cancelled. A notice that is cut off is sent again when its claim has lapsed."""
    serving: dict[int, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as tasks:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            serving = {id: task for id, task in serving.items() if not task.done()}
            for id in await _recipients_due(serving=tuple(serving)):
                serving[id] = tasks.create_task(send_to(id))


async def _recipients_due(serving: tuple[int, ...]) -> list[int]:
    try:
        return await read(partial(claims.recipients_due, MOST_AT_ONCE - len(serving), serving))
    except Error as error:
        logger.error("The outbox could not be read: %s", error)
        return []


async def send_to(recipient: int) -> None:
    """Sends all that is due for it, in order."""
    try:
        while row := await write(partial(claims.claim, recipient)):
            try:
                await _send(row)
            except Error:
                raise
            except Exception:  # It would fail again, and hold up the notices behind it.
                logger.exception("A notice could not be made")
                verdict = Verdict(
                    "refused", "Something went wrong in Parley, so a notice was lost."
                )
                await _settle(row, verdict, is_last=True)
    except Error as error:
        logger.error("A notice must wait for the database: %s", error)


async def _send(row: OutboxRow) -> None:
    recipient, notice = row.recipient, json.decode(row.data, type=Notice)
    world = await _world_for(recipient.campaign_id, notice)
    if not (wants(recipient, notice) and still_holds(world, notice)):
        return await write(partial(claims.put_back, row, None))
    if must_wait(world, notice):
        return await write(partial(claims.put_back, row, timezone.now() + WHILE_PAUSED))
    if notice.cause == "recap" and not notice.text:
        text = await spectators_recap(recipient.campaign, world, notice.about)
        notice = replace(notice, text=text)
        row.data = encode(notice)  # So that the rest of a long one follows on from its start.
    service = SERVICES[recipient.service]
    requests = (await read(partial(service.requests, recipient, notice)))[row.requests_sent :]
    if not requests:
        return await write(partial(claims.put_back, row, None))
    verdict = await deliver(service, requests[0])
    return await _settle(row, verdict, is_last=len(requests) == 1)


async def _settle(row: OutboxRow, verdict: Verdict, *, is_last: bool) -> None:
    await write(partial(claims.settle, row, verdict, is_last=is_last))
    await sync_to_async(tell_owners, thread_sensitive=False)(row.recipient, verdict)


async def _world_for(campaign: str, notice: Notice) -> World:
    is_line = notice.cause in ("whisper", "mention")
    entries = await read(partial(recall, campaign, Entry, notice.about)) if is_line else []
    room = await open_rooms().room(campaign)
    return Draft(room.world, entries) if entries else room.world
