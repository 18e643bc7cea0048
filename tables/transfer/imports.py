"""Importing a file of either kind, and saying what came of it."""

from typing import IO, NamedTuple

from django.core.exceptions import ValidationError

from rules.engine.text.wording import listed, quoted
from rules.files.faults import BadFile
from tables.campaigns.lifecycle import create_campaign, delete_campaign
from tables.models import Campaign, Seat, User
from tables.transfer.adventures import Ready, add_adventure, read_adventure
from tables.transfer.exports.archives import is_archive
from tables.transfer.exports.manifest import KEPT_FROM_GMS
from tables.transfer.exports.reader import ExportReader
from tables.transfer.exports.storage import GM_NAME, import_campaign
from tables.transfer.progress import Report
from tables.transfer.wrappers import unwrapped

NO_ADVENTURE = "That is a whole campaign, not an adventure. Import it as a new campaign."
HANDING_BACK = (
    "Send them the new invitation link. Each opens it, chooses “I have played here before” and "
    "types their old name, and you give the seat back."
)


class Arrival(NamedTuple):
    campaign: Campaign
    news: list[str]


def import_as_new(
    file: IO[bytes], owner: User, report: Report, *, with_trial: bool = True
) -> Arrival:
    """With no trial, a campaign that has a broken scene is let in, for its GM to end that scene."""
    try:
        with unwrapped(file, report) as bare:
            if is_archive(bare):
                return _arrival(*import_campaign(bare, owner, report, with_trial=with_trial))
            return _adventure(read_adventure(bare, report, with_trial=with_trial), owner)
    except ValidationError as refusal:
        raise BadFile(*refusal.messages) from refusal


def import_into(file: IO[bytes], gm: Seat, report: Report) -> Arrival:
    with unwrapped(file, report) as bare:
        if is_archive(bare):
            raise BadFile(NO_ADVENTURE)
        ready = read_adventure(bare, report, gm)
    news = (f"{quoted(ready.title)} is added, with {ready.summary}.", add_adventure(gm, ready))
    return Arrival(gm.campaign, list(filter(None, news)))


def _arrival(campaign: Campaign, unpacked: ExportReader) -> Arrival:
    news = [f"{quoted(campaign.name)} is imported, with {campaign.owner} as its GM."]
    if campaign.archived:
        news.append("It is archived: nobody can play or join until you restore it.")
    if unclaimed := [seat.name for seat in campaign.seats.filter(user=None)]:
        waiting = f"Seats are waiting for {listed(unclaimed)}."
        news.append(waiting if campaign.archived else f"{waiting} {HANDING_BACK}")
    waiting = "is not installed. Its scenes wait until it is."
    news += (f"The rule set {quoted(key)} {waiting}" for key in unpacked.missing)
    if not unpacked.manifest.complete:
        news.append(f"It was a GM's export, which leaves out: {'; '.join(KEPT_FROM_GMS)}.")
    return Arrival(campaign, news)


def _adventure(ready: Ready, owner: User) -> Arrival:
    campaign = create_campaign(owner, ready.title, GM_NAME)
    try:
        turned_on = add_adventure(campaign.seats.get(), ready)
    except BaseException:
        delete_campaign(campaign)
        raise
    news = (f"{quoted(ready.title)} is a new campaign, with {ready.summary}.", turned_on)
    return Arrival(campaign, list(filter(None, news)))
