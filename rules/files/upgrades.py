"""What exports and adventures share of upgrading: their numbers, and naming a faulty record."""

from collections.abc import Callable, Sequence

from rules.core.rulebook import Rulebook
from rules.engine.formats import BadRecord, Formats, NewerFormat, Record, Records, Upgrade
from rules.files.faults import BadFile

NEWER = "That file is from a newer release of Parley. Update this site first."

Placed = tuple[str, Record]  # with its place in the file


def present_numbers(rulebook: Rulebook) -> tuple[int, dict[str, int]]:
    """A file's `version`, which is the core's format, and its `rule_sets`."""
    rule_sets = dict(rulebook.formats)
    return rule_sets.pop(rulebook.core.key), rule_sets


def upgrades_for(rulebook: Rulebook, version: int, rule_sets: Formats) -> list[Upgrade]:
    try:
        return rulebook.upgrades_from({**rule_sets, rulebook.core.key: version})
    except NewerFormat as error:
        raise BadFile(NEWER) from error


def upgraded_records(
    placed: Sequence[Placed], upgrades: Sequence[Upgrade], new_id: Callable[[], str]
) -> list[Placed]:
    """A record that an upgrade added has no place in the file to report a fault at."""
    places = {id(record): place for place, record in placed}
    records = Records((record for _, record in placed), new_id)
    try:
        records.upgrade(upgrades)
    except BadRecord as fault:
        raise BadFile(f"{places.get(id(fault.record), 'The file')}: {fault}") from fault
    return [(places.get(id(record), ""), record) for record in records]
