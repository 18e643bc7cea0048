"""Storing an import: a little at a time where nobody can see it, and then revealed at once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import IO, TypeVar

from django.db import Error

from rules.engine.decide import Outcome
from tables.campaigns.lifecycle import clear, refuse_one_too_many
from tables.campaigns.names import tidy
from tables.campaigns.seating import seat_as_gm
from tables.campaigns.transactions import changing
from tables.models import Bookmark, Campaign, User
from tables.storage.batches import in_bulk, making_way
from tables.storage.images import store_images
from tables.storage.writing import NewStep, store
from tables.transfer.exports.reader import ExportReader
from tables.transfer.progress import Report
from tables.transfer.unchecked_parts import check_parts_of

T = TypeVar("T")

ROWS_AT_ONCE = 50
GM_NAME = "GM"


def import_campaign(
    file: IO[bytes], owner: User, report: Report, *, with_trial: bool
) -> tuple[Campaign, ExportReader]:
    """It is always a new campaign. Raises `BadFile`, having stored nothing."""
    refuse_one_too_many(owner)
    unpacked = ExportReader(file, report)
    unpacked.check(with_trial=with_trial)
    with _hidden_until_whole(owner) as campaign:
        with in_bulk():
            for version, outcome in enumerate(_outcomes(unpacked), 1):
                with making_way():
                    store([NewStep(campaign.id, version, None, "", outcome)])
            store_images(campaign.id, unpacked.images("Storing the pictures"))
        check_parts_of(campaign.id, report)
        _reveal(campaign, unpacked)
    return campaign, unpacked


@contextmanager
def _hidden_until_whole(owner: User) -> Iterator[Campaign]:
    """A campaign that is marked deleted until it is whole, so a crash leaves nothing behind."""
    campaign = Campaign.objects.create(owner=owner, name="", deleted=True)
    try:
        yield campaign
    except BaseException:
        with suppress(Error):
            clear(campaign)
        raise


def _outcomes(unpacked: ExportReader) -> Iterator[Outcome]:
    for parts in _batches(unpacked.parts("Storing the cast and the scenes")):
        yield Outcome({part.id: part for _, part in parts})
    for entries in _batches(unpacked.entries("Storing the log")):
        yield Outcome({}, tuple(entry for _, entry in entries))


def _batches(records: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(records, ROWS_AT_ONCE)):
        yield batch


def _reveal(campaign: Campaign, unpacked: ExportReader) -> None:
    manifest = unpacked.manifest
    with changing(campaign.id):
        campaign.name, campaign.deleted = tidy(manifest.name), False
        campaign.archived, campaign.ask_first = manifest.archived, manifest.ask_first
        campaign.save()
        for row in manifest.seats:
            seat = campaign.seats.create(
                id=unpacked.seat_ids[row.id],
                user=campaign.owner if row.id == manifest.gm else None,
                name=tidy(row.name),
                role=row.role,
            )
            if row.read_up_to:
                Bookmark.objects.create(seat=seat, entry=row.read_up_to)
        seat_as_gm(campaign, campaign.owner, GM_NAME)
