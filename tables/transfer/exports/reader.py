"""Reading an exported campaign, and finding all that is wrong with it before anything is stored."""

import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import islice
from typing import IO, TypeVar

from msgspec import json

from rules.codec import AnyPart, decode_part
from rules.core.journal.episodes import Episode
from rules.core.missing_rule_sets import UNCHECKED, MissingPart, UncheckedPart, missing_rule_sets
from rules.engine.entries import Entry
from rules.engine.formats import Record, changes_entries, upgrade_entry
from rules.engine.parts import Part
from rules.engine.seats import Seat
from rules.engine.text.wording import quoted
from rules.engine.world import StoredWorld
from rules.files.bounds import check_bounds
from rules.files.contents import LEFT_OUT
from rules.files.faults import BadFile, Faults
from rules.files.missing_lines import Gaps
from rules.files.references import loose_ends
from rules.files.trial import Trial, check_fixed_choice
from rules.files.trial_moves import GM
from rules.files.upgrades import upgraded_records
from rules.registry import RULEBOOK
from tables.live.pages.frames import region_html
from tables.models.campaigns import new_id
from tables.transfer.exports.archives import Archive
from tables.transfer.exports.manifest import LOG, MANIFEST, PARTS, Counts, image_name, read_manifest
from tables.transfer.images import decoding
from tables.transfer.progress import Report, tracked

T = TypeVar("T")
Lines = Iterable[tuple[str, bytes]]  # each with its place in the file

MOST_PARTS = 200_000
MOST_PART_MEGABYTES = 100  # A room holds them all in memory.
MOST_ENTRIES = 2_000_000
LATEST_TIME = 2**36
HIGHEST_RANK = 2**48
PART_ID, ENTRY_ID = re.compile(r"[\w:.-]{0,200}", re.ASCII), re.compile(r"\w{1,32}", re.ASCII)
SITE_IDS = ("", GM.id, "heading", "presence")
IF_UNEDITED = "If nobody edited the file, whoever runs this site can import it without this check."
AGAIN = "Copy or export it again."
CUT_SHORT = f"{AGAIN} If you took lines out, correct the counts in {MANIFEST}."
NUL = re.compile(rb"(?<!\\)(\\\\)*\\u0000")  # PostgreSQL refuses it.
# These take a number in quotes, or with a point, as another program may have saved it.
LAX_PARTS: json.Decoder[Part] = json.Decoder(AnyPart, strict=False)
LAX_ENTRIES = json.Decoder(Entry, strict=False)
RECORDS = json.Decoder(Record)


class ExportReader:
    """Its records are read twice, to check them and to store them, so a log of any length fits.

    A part's id means something only in its own campaign, and is kept. A seat's is site-wide.
    """

    def __init__(self, file: IO[bytes], report: Report) -> None:
        self._archive = Archive(file)
        if not self._archive.has(MANIFEST):
            raise BadFile(f"That is not an exported campaign: it has no {MANIFEST}.")
        self.missing: list[str] = []  # the rule sets that it needs, and that are not installed
        self._report = report
        self._lines_in: Counter[str] = Counter()
        self._faults = Faults()
        with self._faults.at(MANIFEST):
            self.manifest, self._upgrades = read_manifest(self._archive.whole(MANIFEST))
        self._faults.raise_any()
        # An audience keeps its seats sorted, so the new ids begin as the old ones do.
        self.seat_ids = {seat.id: seat.id[:16] + new_id() for seat in self.manifest.seats}
        old_ids = "|".join(sorted(self.seat_ids, key=len, reverse=True)) or "(?!)"
        self._old_seats = re.compile(old_ids.encode())

    def check(self, *, with_trial: bool = True) -> None:
        """Raises `BadFile`. Pictures are slow to decode, so `images` does that, once.

        With no trial, the file is also trusted to be whole unless its counts say otherwise.
        """
        if self._archive.size(PARTS) > MOST_PART_MEGABYTES * 2**20:
            raise BadFile(f"{PARTS}: it is larger than {MOST_PART_MEGABYTES} MB.")
        world, places = self._checked_parts()
        logged = self._checked_log(gaps := Gaps(world))
        self._faults.raise_any()  # What refers to a faulty record is not itself at fault.
        if self.manifest.counts:
            self._check_counts(self.manifest.counts)
        elif with_trial:
            self._check_gaps(gaps, logged)
        named = {*self.manifest.rule_sets, *(part.rule_set for part in world.filed(UncheckedPart))}
        self.missing = [key for key in missing_rule_sets(world) if key in named]
        for part in tracked(world, len(places), "Checking references", self._report):
            for fault in (
                *loose_ends(world, part, missing=self.missing),
                *_lost_entries(part, logged),
            ):
                self._faults.add(places[part.id], fault)
        self._faults.raise_any()
        if with_trial:
            self._try_out(world, places)

    def parts(self, stage: str) -> Iterator[tuple[str, Part]]:
        lines = self._lines(PARTS, stage)
        if self._upgrades:
            lines = tracked(self._upgraded_parts, len(self._upgraded_parts), stage, self._report)
        found = self._decoded(lines, self._part)
        return ((place, part) for place, part in found if not isinstance(part, LEFT_OUT))

    def entries(self, stage: str) -> Iterator[tuple[str, Entry]]:
        lines = self._lines(LOG, stage)
        if changes_entries(self._upgrades):
            lines = self._upgraded_entries(lines)
        return self._decoded(lines, LAX_ENTRIES.decode)

    def images(self, stage: str) -> Iterator[tuple[str, bytes]]:
        keys = dict.fromkeys(self.manifest.images)
        with decoding() as as_stored:
            for key in tracked(keys, len(keys), stage, self._report):
                with self._faults.at(image_name(key)):
                    yield key, as_stored(self._archive.whole(image_name(key)))
        self._faults.raise_any()

    def _part(self, line: bytes) -> Part:
        part = decode_part(line, LAX_PARTS)
        if not isinstance(part, MissingPart):
            return part
        return UncheckedPart(
            id=f"{UNCHECKED}:{part.rule_set}:{part.id}",
            rank=part.rank,
            rule_set=part.rule_set,
            record=part.record.strip(),
            format=self.manifest.rule_sets.get(part.rule_set, 1),
        )

    def _check_counts(self, counts: Counts) -> None:
        for name, count in ((PARTS, counts.parts), (LOG, counts.log)):
            if (found := self._lines_in[name]) < count:
                self._faults.add(name, f"it has {found:,} of its {count:,} lines. {CUT_SHORT}")

    def _check_gaps(self, gaps: Gaps, logged: set[str]) -> None:
        read = {seat.read_up_to for seat in self.manifest.seats if seat.read_up_to}
        signs = {PARTS: gaps.in_parts(self.manifest.images), LOG: gaps.in_log(logged, read)}
        for name, found in signs.items():
            if sign := next(found, ""):
                raise BadFile(f"{name}: lines are missing: {sign}. {AGAIN}", IF_UNEDITED)

    def _try_out(self, world: StoredWorld, places: dict[str, str]) -> None:
        seats = (Seat(row.name, row.role, id=self.seat_ids[row.id]) for row in self.manifest.seats)
        world.commit({seat.id: seat for seat in seats})
        tick = partial(self._report, "Trying it out")
        try:
            Trial(world, places, region_html, tick).run(check_fixed_choice)
        except BadFile as failed:
            raise BadFile(*failed.faults, IF_UNEDITED) from failed

    def _checked_parts(self) -> tuple[StoredWorld, dict[str, str]]:
        world, places = StoredWorld(RULEBOOK), dict[str, str]()
        reserved = {*SITE_IDS, *self.seat_ids.values()}
        for place, part in self.parts("Checking the cast and the scenes"):
            if part.id in places:
                self._faults.add(place, f"it repeats the id of {places[part.id]}.")
            elif part.id in reserved or not PART_ID.fullmatch(part.id):
                self._faults.add(place, f"{quoted(part.id)} cannot be an id.")
            elif not 0 <= part.rank < HIGHEST_RANK:
                self._faults.add(place, "its rank is out of range.")
            elif len(places) >= MOST_PARTS:
                raise BadFile(f"{PARTS}: it has more than {MOST_PARTS:,} lines.")
            else:
                places[part.id] = place
                with self._faults.at(place):
                    check_bounds(part)
                    world.commit({part.id: part})
        return world, places

    def _checked_log(self, gaps: Gaps) -> set[str]:
        logged: set[str] = set()
        for place, entry in self.entries("Checking the log"):
            if entry.id in logged:
                self._faults.add(place, f"it repeats the id {quoted(entry.id)}.")
            elif not ENTRY_ID.fullmatch(entry.id):
                self._faults.add(place, f"{quoted(entry.id)} cannot be an id.")
            elif not 0 <= entry.at < LATEST_TIME:
                self._faults.add(place, "its time is out of range.")
            elif len(logged) >= MOST_ENTRIES:
                raise BadFile(f"{LOG}: it has more than {MOST_ENTRIES:,} lines.")
            logged.add(entry.id)
            gaps.read(entry)
            with self._faults.at(place):
                check_bounds(entry)
        return logged

    @cached_property
    def _upgraded_parts(self) -> list[tuple[str, bytes]]:
        """Kept, since an upgrade sees all the parts together and may give out new ids."""
        found = self._decoded(self._lines(PARTS, "Upgrading"), RECORDS.decode)
        records = list(islice(found, MOST_PARTS + 1))
        self._faults.raise_any()
        upgraded = upgraded_records(records, self._upgrades, new_id)
        return [(place or PARTS, json.encode(record)) for place, record in upgraded]

    def _upgraded_entries(self, lines: Lines) -> Lines:
        for place, record in self._decoded(lines, RECORDS.decode):
            with self._faults.at(place):
                yield place, json.encode(upgrade_entry(record, self._upgrades))

    def _lines(self, name: str, stage: str) -> Lines:
        for number, (place, line) in enumerate(self._archive.lines(name, stage, self._report), 1):
            self._lines_in[name] = number
            if b"\\u0000" in line and NUL.search(line):
                self._faults.add(place, "it holds a NUL character.")
            else:
                yield place, self._old_seats.sub(self._new_seat, line.removeprefix(BOM_UTF8))

    def _new_seat(self, old: re.Match[bytes]) -> bytes:
        return self.seat_ids[old[0].decode()].encode()

    def _decoded(self, lines: Lines, decode: Callable[[bytes], T]) -> Iterator[tuple[str, T]]:
        for place, line in lines:
            with self._faults.at(place):
                yield place, decode(line)


def _lost_entries(part: Part, logged: set[str]) -> Iterator[str]:
    named = (part.since, part.first_entry, part.last_entry) if isinstance(part, Episode) else ()
    for id in named:
        if id and id not in logged:
            yield f"it names the entry {quoted(id)}, and {LOG} has none with that id."
