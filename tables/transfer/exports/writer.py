"""Writing a campaign as one file."""

from collections.abc import Iterable, Iterator
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from msgspec import json

from rules.codec import ENTRIES, encode
from rules.core.missing_rule_sets import missing_rule_sets
from rules.core.text_pictures import MARK, picture_keys
from rules.core.views.pictures import images_held
from rules.engine import seats
from rules.engine.world import StoredWorld
from rules.files.contents import exported
from rules.files.upgrades import present_numbers
from rules.registry import RULEBOOK
from tables.transfer.exports import manifest
from tables.transfer.exports.manifest import Counts, Manifest, SeatRow
from tables.transfer.progress import Report, tracked
from tables.transfer.snapshots import Snapshot


def pack(snapshot: Snapshot, file: IO[bytes], report: Report, gm_seat: str = "") -> None:
    """All of it or, given a GM's seat, what that GM may see."""
    world = StoredWorld(RULEBOOK, snapshot.parts(report))
    parts, missing = list(exported(world, gm_seat)), missing_rule_sets(world)
    held = {key for part in parts for key in images_held(part)}
    entries: Iterable[str] = snapshot.entries(report)
    if gm_seat:
        seen = (ENTRIES.decode(data).for_gm(gm_seat) for data in entries)
        entries = map(encode, filter(None, seen))
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        lines = tracked(map(encode, parts), len(parts), "Packing the cast and the scenes", report)
        counts = Counts(
            parts=_write_lines(archive, manifest.PARTS, lines),
            log=_write_lines(archive, manifest.LOG, _noting_pictures(entries, held)),
        )
        images = sorted(snapshot.images & held)
        contents = json.format(encode(_manifest(snapshot, gm_seat, images, counts, missing)))
        _write_lines(archive, manifest.MANIFEST, [contents])
        for key in tracked(images, len(images), "Packing the pictures", report):
            archive.writestr(ZipInfo(manifest.image_name(key)), snapshot.image(key), ZIP_STORED)


def _noting_pictures(entries: Iterable[str], keys: set[str]) -> Iterator[str]:
    for entry in entries:
        if MARK in entry:
            keys.update(picture_keys(entry))
        yield entry


def _write_lines(archive: ZipFile, name: str, lines: Iterable[str]) -> int:
    """Returns how many there were."""
    written = 0
    with archive.open(name, "w", force_zip64=True) as member:
        for line in lines:
            member.write(f"{line}\n".encode())
            written += 1
    return written


def _manifest(
    snapshot: Snapshot, gm_seat: str, images: list[str], counts: Counts, missing: list[str]
) -> Manifest:
    campaign, marks = snapshot.campaign, {} if gm_seat else snapshot.bookmarks
    version, rule_sets = present_numbers(RULEBOOK)
    return Manifest(
        format=manifest.NAME,
        version=version,
        rule_sets=rule_sets | {key: campaign.formats.get(key, 1) for key in missing},
        name=campaign.name,
        complete=not gm_seat,
        left_out=manifest.left_out_for_gm(missing) if gm_seat else manifest.NEVER_EXPORTED,
        archived=campaign.archived,
        ask_first=campaign.ask_first,
        gm=gm_seat or next((s.id for s in snapshot.seats if s.user_id == campaign.owner_id), ""),
        seats=tuple(
            SeatRow(seat.id, seat.name, cast("seats.Role", seat.role), marks.get(seat.id))
            for seat in snapshot.seats
        ),
        images=tuple(images),
        counts=counts,
    )
