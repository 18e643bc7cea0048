"""What tells a room to look at the database again, in this process or in another.

Apart from who is online or typing, a bulletin carries no state. The database decides, and a
periodic check repairs any bulletin that is lost.
"""

import asyncio
import logging
from collections.abc import Callable

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, get_channel_layer
from msgspec import to_builtins

from rules.engine.parts import Frozen

logger = logging.getLogger(__name__)

ALL_PROCESSES = "users"
PATIENCE = 2  # seconds
NO_REDIS = "Redis cannot be reached, so other processes will be a moment late."


class CampaignMoved(Frozen, tag="moved"):
    campaign: str
    version: int | None = None


class Online(Frozen, tag="online"):
    campaign: str
    process: str
    seats: tuple[str, ...]


class RollCall(Frozen, tag="roll-call"):
    """Asks every room of a campaign who is online there."""

    campaign: str


class Typing(Frozen, tag="typing"):
    campaign: str
    process: str
    seat: str
    scene: str


class RecheckNotices(Frozen, tag="recheck-notices"):
    """Some notices have begun to fail, or get through again."""

    campaign: str
    seat: str | None  # whose device it is, or None for the campaign's channel


class RecheckUser(Frozen, tag="recheck"):
    user: int


Bulletin = CampaignMoved | Online | RollCall | Typing | RecheckNotices | RecheckUser
listeners: set[Callable[[Bulletin], None]] = set()


def campaign_moved(campaign_id: str) -> None:
    _send(CampaignMoved(campaign_id))


def recheck_notices(campaign_id: str, seat_id: str | None) -> None:
    _send(RecheckNotices(campaign_id, seat_id))


def recheck_user(user_id: int) -> None:
    _send(RecheckUser(user_id))


def shared_layer() -> BaseChannelLayer | None:
    """It is not the default layer, or Channels would give every socket a channel on it."""
    return get_channel_layer("bulletins")


def group_of(bulletin: Bulletin) -> str:
    return ALL_PROCESSES if isinstance(bulletin, RecheckUser) else bulletin.campaign


async def publish(layer: BaseChannelLayer, bulletin: Bulletin) -> None:
    async with asyncio.timeout(PATIENCE):
        await layer.group_send(group_of(bulletin), to_builtins(bulletin))


def _send(bulletin: Bulletin) -> None:
    """From any thread but the event loop's."""
    for listener in tuple(listeners):
        listener(bulletin)
    if layer := shared_layer():
        try:
            async_to_sync(publish)(layer, bulletin)
        except Exception:  # noqa: BLE001 - the change is stored, and the check will find it
            logger.warning(NO_REDIS)
