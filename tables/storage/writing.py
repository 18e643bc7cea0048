"""Storing steps. Any number of them take the same few statements."""

from collections.abc import Sequence
from itertools import chain

from django.db import connection, models, transaction

from rules.codec import encode
from rules.core.notices.causes import Caused
from rules.engine.decide import Outcome
from rules.engine.entries import NOTHING, Entry
from rules.engine.parts import Frozen
from rules.engine.seats import Audience
from rules.engine.text.search import searchable
from tables.models import EntryRecord, PartRecord, StepRecord, UndoRecord
from tables.storage.chance import REAL_CHANCE
from tables.storage.outbox import store_notices
from tables.storage.trimming import trim

ROWS_AT_ONCE = 100  # within the 999 parameters that any SQLite accepts
NUMBERED = tuple(f"${number}" for number in range(1, 1000))
EVERYONE, GMS = "*", "gm"

Row = tuple[str | int | None, ...]


class Touched(Frozen):
    parts: tuple[str, ...]
    written: tuple[str, ...]
    revised: dict[str, tuple[Audience, ...]]  # with everyone who was told of it


class NewStep(Frozen):
    campaign: str
    version: int
    seat: str | None
    command: str
    outcome: Outcome
    follows: str | None = None  # the command of the step before it, if a room remembers one
    notices: Caused | None = None


@transaction.atomic
def store(steps: Sequence[NewStep]) -> None:
    """Raises IntegrityError if a step's version or command is taken, or its predecessor is lost."""
    _insert_steps(steps)
    _insert(
        UndoRecord,
        ("campaign_id", "version", "key", "data"),
        [(s.campaign, s.version, undo.id, encode(undo)) for s in steps if (undo := s.outcome.step)],
    )
    changes = [(s.campaign, key, part) for s in steps for key, part in s.outcome.changes.items()]
    _insert(
        PartRecord,
        ("campaign_id", "key", "data"),
        [(campaign, key, encode(part)) for campaign, key, part in changes if part],
        replacing=True,
    )
    _delete_parts([(campaign, key) for campaign, key, part in changes if not part])
    _insert(
        EntryRecord,
        ("campaign_id", "key", "readers", "search", "data"),
        [
            (s.campaign, entry.id, readers(entry), search_text(entry), encode(entry))
            for s in steps
            for entry in (*s.outcome.written, *s.outcome.revised)
        ],
        replacing=True,
    )
    for step in steps:
        if step.notices:
            store_notices(step.campaign, step.notices)
        trim(step.campaign, step.version)


def reader_mark(reader: str) -> str:
    return f" {reader} "


def readers(entry: Entry) -> str:
    audiences = [telling.audience for telling in entry.tellings if telling.body != NOTHING]
    groups = [EVERYONE if a.everyone else GMS for a in audiences if a.everyone or a.gms]
    return "".join(map(reader_mark, chain(groups, *(a.seats for a in audiences))))


def search_text(entry: Entry) -> str:
    return searchable("\n".join(telling.body.words() for telling in entry.tellings))


def _touched(outcome: Outcome) -> str:
    written = tuple(entry.id for entry in outcome.written)
    revised = {entry.id: tuple(t.audience for t in entry.tellings) for entry in outcome.revised}
    return encode(Touched(tuple(outcome.changes), written, revised))


# The rest write SQL that SQLite and PostgreSQL share. Every action passes through them, and
# building model instances and queries would cost more than the database's own work.


def _insert_steps(steps: Sequence[NewStep]) -> None:
    """A database that has failed over may lack a step's predecessor. Its version is then NULL."""
    table, now = StepRecord._meta.db_table, REAL_CHANCE.now()
    start = f"INSERT INTO {table} (campaign_id, seat, command, at, touched, version) VALUES "  # noqa: S608
    before = f"FROM {table} WHERE campaign_id = %s AND version = %s AND command = %s"
    each = f"(%s, %s, %s, %s, %s, COALESCE((SELECT version + 1 {before}), %s))"
    rows: list[Row] = [
        (
            *(s.campaign, s.seat, s.command, now, _touched(s.outcome)),
            *(s.campaign, s.version - 1, s.follows, s.version if s.follows is None else None),
        )
        for s in steps
    ]
    _execute(start, each, ", ", "", rows)


def _insert(
    model: type[models.Model],
    columns: tuple[str, ...],
    rows: Sequence[Row],
    *,
    replacing: bool = False,
) -> None:
    start = f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES "  # noqa: S608
    updates = ", ".join(f"{column} = excluded.{column}" for column in columns[2:])
    end = f" ON CONFLICT (campaign_id, key) DO UPDATE SET {updates}" if replacing else ""
    _execute(start, f"({', '.join(['%s'] * len(columns))})", ", ", end, rows)


def _delete_parts(keys: Sequence[tuple[str, str]]) -> None:
    start = f"DELETE FROM {PartRecord._meta.db_table} WHERE "  # noqa: S608
    _execute(start, "(campaign_id = %s AND key = %s)", " OR ", "", keys)


def _execute(start: str, each: str, between: str, end: str, rows: Sequence[Row]) -> None:
    for first in range(0, len(rows), ROWS_AT_ONCE):
        chunk = rows[first : first + ROWS_AT_ONCE]
        _run(start + between.join([each] * len(chunk)) + end, [*chain(*chunk)])


def _run(sql: str, values: list[str | int | None]) -> None:
    if connection.vendor == "postgresql":
        # psycopg would number the placeholders in Python, which takes as long as all the rest.
        raw = connection.Database.RawCursor(connection.connection)  # type: ignore[attr-defined]
        sql, cursor = sql % NUMBERED[: len(values)], connection.make_cursor(raw)
    else:
        cursor = connection.cursor()
    with cursor:
        cursor.execute(sql, values)
