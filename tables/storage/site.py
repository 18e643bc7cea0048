"""Steps that the site takes, when it changes a campaign's own row or its seats.

Call these inside the transaction that makes the change.
"""

from collections.abc import Sequence

from django.db import IntegrityError, transaction

from rules.core.cast.actor_commands import handed_over
from rules.core.journal.notes import notes_moved
from rules.core.table_rules import TableRules
from rules.engine.decide import Outcome
from rules.engine.entries import Entry, Note, Telling
from rules.engine.seats import EVERYONE
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from tables.live.processes import bulletins
from tables.storage.chance import REAL_CHANCE
from tables.storage.reading import entries_naming, latest_version, news_since
from tables.storage.writing import NewStep, store


def campaign_changed(campaign_id: str, announcement: str = "") -> None:
    telling = Telling(EVERYONE, Note(announcement, housekeeping=True))
    entry = Entry((telling,), REAL_CHANCE.now(), id=REAL_CHANCE.new_id())
    outcome = Outcome({}, (entry,) if announcement else ())
    while not store_after(campaign_id, latest_version(campaign_id), outcome):
        continue


def start_with_rule_sets(campaign_id: str, keys: Sequence[str]) -> None:
    """For a campaign that this transaction has made, so no room can get there first."""
    rules = TableRules.choosing(keys)
    store_after(campaign_id, latest_version(campaign_id), Outcome({rules.id: rules}))


def hand_over(campaign_id: str, old_seat_id: str, new_seat_id: str, *, with_secrets: bool) -> None:
    """Gives one seat's characters to another and, with its secrets, its private notes and lines."""
    while news := news_since(campaign_id, None):
        world = StoredWorld(RULEBOOK, filter(None, news.outcome.changes.values()))
        changes = handed_over(world, old_seat_id, new_seat_id)
        private: list[Entry] = []
        if with_secrets:
            private = entries_naming(campaign_id, old_seat_id)
            changes |= notes_moved(world, old_seat_id, new_seat_id)
        revised = tuple(entry.with_new_reader(old_seat_id, new_seat_id) for entry in private)
        if store_after(campaign_id, news.version, Outcome(changes, revised=revised)):
            return


def store_after(campaign_id: str, version: int, outcome: Outcome) -> bool:
    """False if a room got there first, which only PostgreSQL's concurrent writers allow."""
    try:
        store([NewStep(campaign_id, version + 1, None, REAL_CHANCE.new_id(), outcome)])
    except IntegrityError:
        if latest_version(campaign_id) == version:
            raise
        return False
    transaction.on_commit(lambda: bulletins.campaign_moved(campaign_id))
    return True
