from tables.models.campaigns import Admission, Campaign, Seat
from tables.models.images import ImageRecord, ImageStatus
from tables.models.links import Link
from tables.models.notice_services import DiscordId, PushSubscription
from tables.models.notices import OutboxRow, Recipient
from tables.models.records import Bookmark, EntryRecord, PartRecord, StepRecord, UndoRecord
from tables.models.recovery import Recovery
from tables.models.site import Site
from tables.models.users import User

__all__ = [
    "Admission",
    "Bookmark",
    "Campaign",
    "DiscordId",
    "EntryRecord",
    "ImageRecord",
    "ImageStatus",
    "Link",
    "OutboxRow",
    "PartRecord",
    "PushSubscription",
    "Recipient",
    "Recovery",
    "Seat",
    "Site",
    "StepRecord",
    "UndoRecord",
    "User",
]
