"""Loading a campaign, or what has changed in it. Nothing is replayed."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from django.db import NotSupportedError
from django.db.models import Exists, OuterRef, QuerySet, Subquery, Value
from msgspec import ValidationError, json
from msgspec.structs import replace

from rules.codec import ENTRIES, STEPS, decode_part
from rules.engine.decide import Outcome
from rules.engine.entries import NOTHING, Entry, Telling
from rules.engine.history.steps import ALONE, Step
from rules.engine.parts import Changes, Frozen, Part
from rules.engine.refusal import Refusal
from rules.engine.seats import Heading, Role, Seat
from rules.engine.text.nested_text import with_notes_hidden
from rules.registry import RULEBOOK
from tables import models
from tables.models import Campaign, EntryRecord, PartRecord, StepRecord, UndoRecord
from tables.storage.faults import OTHER_FORMAT
from tables.storage.writing import Touched, reader_mark

TOUCHED = json.Decoder(Touched)
MOST_KEYS = 30_000  # in one query. SQLite takes 32,766 parameters unless it was built for more.


class Head(NamedTuple):
    """A campaign's latest step. After a failover, another step may have taken its version."""

    version: int = 0
    command: str | None = None  # None if it is not known


class _Taken(NamedTuple):
    head: Head
    by_site: bool
    touched: Touched


class News(Frozen):
    """What has happened since some version, as one outcome."""

    head: Head
    outcome: Outcome
    is_whole: bool = False  # it has every part, and so whatever it lacks is gone
    has_every_seat: bool = True  # seats are read again only after a step of the site's

    @property
    def version(self) -> int:
        return self.head.version


def latest_version(campaign: str) -> int:
    return _head(campaign).version


def latest_commands(campaign: str, number: int) -> list[str]:
    return list(_newest_first(campaign).values_list("command", flat=True)[:number])


def last_played(seconds: int) -> list[str]:
    """The campaigns that took a step at most so long before the site's latest, newest first."""
    campaigns = Campaign.objects.filter(deleted=False, archived=False)
    latest = Subquery(_newest_first(OuterRef("id")).values("at")[:1])
    rows = sorted((row for row in campaigns.values_list(latest, "id") if row[0]), reverse=True)
    return [id for at, id in rows if at >= rows[0][0] - seconds]


def heads(campaigns: Iterable[str]) -> dict[str, Head]:
    latest = _newest_first(OuterRef("id"))[:1]
    columns = (Subquery(latest.values(name)) for name in Head._fields)
    rows = Campaign.objects.filter(id__in=campaigns).values_list("id", *columns)
    return {id: Head(version or 0, command) for id, version, command in rows}


def news_since(campaign: str, known: Head | None) -> News | None:
    """If no step is known, or the database lacks that one, the news is the whole campaign."""
    steps = None if known is None else _steps_after(campaign, known)
    if steps is None:
        return _everything(campaign)
    return _news_of(campaign, steps) if steps else None


def written_since(campaign: str, known: int) -> set[str]:
    """The ids of the entries that the next catch-up will bring."""
    steps = _steps_after(campaign, Head(known)) or ()
    return {key for step in steps for key in step.touched.written}


def campaign_parts(campaign: str) -> list[Part]:
    """The few parts that are attached to the campaign itself."""
    rows = PartRecord.objects.filter(campaign_id=campaign, key__startswith=":")
    return [part for part in _parts(rows).values() if part]


def entries_naming(campaign: str, seat: str) -> list[Entry]:
    """The private entries that have this seat in an audience."""
    rows = EntryRecord.objects.filter(campaign_id=campaign, readers__contains=reader_mark(seat))
    return [ENTRIES.decode(data) for data in rows.values_list("data", flat=True)]


def was_stored(seat: str, command: str) -> bool:
    return StepRecord.objects.filter(seat=seat, command=command).exists()


def parts_touched(seat: str, command: str) -> tuple[str, ...] | None:
    """The ids of the parts that a command changed, or None if it was never stored."""
    step = StepRecord.objects.filter(seat=seat, command=command).first()
    return TOUCHED.decode(step.touched).parts if step else None


def recall(campaign: str, kind: type[Part], key: str) -> list[Part]:
    """An entry, or a step with its entries: the records that a room does not keep in memory.

    A step that was played beside another scene comes with the rest, which may stand in its way.
    """
    if kind is not Step:
        return [*_entries(campaign, [key])]
    undos = UndoRecord.objects.filter(campaign_id=campaign)
    steps = _steps(undos.filter(key=key))
    entries = _entries(campaign, [id for s in steps for id in (*s.written, *s.struck)])
    entries += _entries(campaign, [entry.retold for entry in entries if entry.retold])
    if any(step.mark.threads != ALONE for step in steps):
        steps += _steps(undos.exclude(key=key))
    return [*steps, *entries]


def _steps(rows: QuerySet[UndoRecord]) -> list[Step[Part]]:
    try:
        return [STEPS.decode(data) for data in rows.values_list("data", flat=True)]
    except ValidationError as error:
        raise Refusal("That move was made by a rule set that is not installed now.") from error


def _newest_first(campaign: str | OuterRef) -> QuerySet[StepRecord]:
    return StepRecord.objects.filter(campaign_id=campaign).order_by("-version")


def _head(campaign: str) -> Head:
    return Head(*_newest_first(campaign).values_list(*Head._fields).first() or ())


def _everything(campaign: str) -> News:
    head = _head(campaign)
    parts = _site_parts(campaign) | _parts(PartRecord.objects.filter(campaign_id=campaign))
    # Reading takes no lock. Starting again after each new step might never end at a busy table.
    if meanwhile := news_since(campaign, head):
        if meanwhile.is_whole:
            return meanwhile
        head, parts = meanwhile.head, parts | meanwhile.outcome.changes
        if meanwhile.has_every_seat:
            gone = parts.keys() - meanwhile.outcome.changes.keys()
            parts |= {key: None for key in gone if isinstance(parts[key], Seat)}
    return News(head, Outcome(parts), is_whole=True)


def _steps_after(campaign: str, known: Head) -> list[_Taken] | None:
    """None if that step was trimmed, or lost in a failover."""
    steps = StepRecord.objects.filter(campaign_id=campaign, version__gte=known.version)
    rows = list(steps.order_by("version").values_list("version", "command", "seat", "touched"))
    if known.version and not (rows and known in (rows[0][:2], (rows[0][0], None))):
        return None
    if not known.version and rows and rows[0][0] > 1:
        return None
    return [
        _Taken(Head(version, command), seat is None, TOUCHED.decode(touched))
        for version, command, seat, touched in rows
        if version > known.version
    ]


def _news_of(campaign: str, steps: list[_Taken]) -> News:
    while True:
        if sum(len(step.touched.parts) for step in steps) > MOST_KEYS:
            return _everything(campaign)
        by_site = any(step.by_site for step in steps)
        site_parts = _site_parts(campaign) if by_site else {}
        version, changes, entries = _touched_rows(campaign, steps)
        if version == steps[-1].head.version:
            break
        # Some rows may be newer than these steps, so the later steps are news too.
        later = _steps_after(campaign, steps[-1].head)
        if not later:
            return _everything(campaign)
        steps += later
    new = {key for step in steps for key in step.touched.written}
    written = tuple(entry for entry in entries if entry.id in new)
    revised = tuple(_for_all_told(entry, steps) for entry in entries if entry.id not in new)
    outcome = Outcome(changes | site_parts, written, revised)
    return News(steps[-1].head, outcome, has_every_seat=by_site)


def _touched_rows(campaign: str, steps: list[_Taken]) -> tuple[int, Changes, list[Entry]]:
    """One statement sees one moment, so these are the rows as of the version that it returns."""
    changes: Changes = dict.fromkeys(key for step in steps for key in step.touched.parts)
    entry_keys = {key for step in steps for key in (*step.touched.written, *step.touched.revised)}
    latest = StepRecord.objects.filter(campaign_id=campaign, version__gte=steps[-1].head.version)
    parts = PartRecord.objects.filter(campaign_id=campaign, key__in=changes)
    log = EntryRecord.objects.filter(campaign_id=campaign, key__in=entry_keys)
    rows = latest.values_list(Value("step"), "version", "command", "touched").union(
        parts.values_list(Value("part"), "id", "key", "data"),
        log.values_list(Value("entry"), "id", "key", "data"),
        all=True,
    )
    version, entries = 0, []
    for kind, number, key, data in sorted(rows):
        if kind == "part":
            changes[key] = _part(data)
        elif kind == "entry":
            entries.append(ENTRIES.decode(data))
        else:
            version = number
    return version, changes, entries


def _for_all_told(entry: Entry, steps: list[_Taken]) -> Entry:
    """Includes the audiences of earlier revisions, so that their pages drop the line too."""
    told = {audience for step in steps for audience in step.touched.revised.get(entry.id, ())}
    dropped = told - {telling.audience for telling in entry.tellings}
    return replace(entry, tellings=(*entry.tellings, *(Telling(a, NOTHING) for a in dropped)))


def _parts(rows: QuerySet[PartRecord]) -> Changes:
    return {key: _part(data) for key, data in rows.values_list("key", "data")}


def _part(data: str) -> Part:
    """A world would hide the notes itself, but on the event loop, where every table would wait."""
    return with_notes_hidden(decode_part(data))


def _entries(campaign: str, keys: Iterable[str]) -> tuple[Entry, ...]:
    # Sorted here: asked to sort, the database would walk the whole log in order.
    rows = EntryRecord.objects.filter(campaign_id=campaign, key__in=keys).values_list("id", "data")
    return tuple(ENTRIES.decode(data) for _, data in sorted(rows))


def _site_parts(campaign: str) -> Changes:
    seats = models.Seat.objects.filter(campaign_id=campaign)
    parts: list[Part] = [
        Seat(seat.name, cast("Role", seat.role), id=seat.id, rank=rank)
        for rank, seat in enumerate(seats)
    ]
    recipients = models.Recipient.objects.filter(campaign_id=campaign).exclude(address="")
    rows = Campaign.objects.filter(id=campaign, deleted=False)
    for row in rows.annotate(has_notices=Exists(recipients)):
        if not RULEBOOK.is_present(row.formats):
            raise NotSupportedError(OTHER_FORMAT)
        parts.append(
            Heading(
                name=row.name,
                archived=row.archived,
                join_requests=row.admissions.count(),
                has_notices=row.has_notices,
            )
        )
    return {part.id: part for part in parts}
