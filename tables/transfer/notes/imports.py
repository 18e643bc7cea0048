"""Previewing notes and importing them. It is slow, so it belongs in a worker process."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import PurePosixPath
from typing import NamedTuple

from django.core.exceptions import ValidationError

from rules.core.table_rules import TableRules
from rules.engine.seats import Seat as RulesSeat
from rules.engine.text.blank_text import is_blank
from rules.engine.text.wording import quoted
from rules.engine.world import StoredWorld
from rules.files.faults import BadFile
from rules.files.notes.notes_import import NotesImport
from rules.files.notes.plan import Answers, Plan
from rules.files.notes.preview import Preview
from rules.files.notes.records import Reading
from rules.registry import RULEBOOK
from tables.campaigns.lifecycle import create_campaign, delete_campaign
from tables.campaigns.names import tidy
from tables.live.access import look, perform
from tables.models import Campaign, Seat, User
from tables.models.campaigns import CAMPAIGN_NAME_LENGTH, new_id
from tables.storage.chance import REAL_CHANCE
from tables.transfer.exports.storage import GM_NAME
from tables.transfer.notes.pictures import NewPictures
from tables.transfer.notes.readers.reading import Notes
from tables.transfer.progress import Report

UNNAMED = "Imported notes"

Source = Callable[[Report], AbstractContextManager[Notes]]


class NotesResult(NamedTuple):
    preview: Preview
    refusal: str = ""
    campaign: Campaign | None = None  # once they are imported
    name: str = ""  # for the campaign, if it is to be new

    @property
    def news(self) -> list[str]:
        new = f"{quoted(self.name)} is a new campaign."
        return [new if self.name else "The notes are imported.", *self.preview.summary()]


def preview_notes(
    source: Source, to: Seat | User, answers: Answers, report: Report, name: str = ""
) -> NotesResult:
    """They are for a GM's campaign, or for a new one of a user's."""
    with source(report) as notes:
        plan = _planned(notes.reading, to, answers, report)
        pictures = NewPictures(to.campaign_id if isinstance(to, Seat) else "", notes)
        if (reading := pictures.tried(plan, report)) is not notes.reading:
            plan = _planned(reading, to, answers, report)
    return NotesResult(plan.preview, plan.obstacle, name=_name(to, name, notes.reading))


def import_notes(
    source: Source, to: Seat | User, answers: Answers, report: Report, name: str = ""
) -> NotesResult:
    with source(report) as notes:
        if isinstance(to, Seat):
            return _import(notes, to, answers, report)
        try:
            campaign = create_campaign(to, name := _name(to, name, notes.reading), GM_NAME)
        except ValidationError as refusal:
            raise BadFile(*refusal.messages) from refusal
        result = None
        try:
            result = _import(notes, campaign.seats.get(), answers, report)
        finally:
            if not (result and result.campaign):
                delete_campaign(campaign)
        return result._replace(name=name)


def _import(notes: Notes, gm: Seat, answers: Answers, report: Report) -> NotesResult:
    """Pictures come first, and nobody is served one until the step that names it is stored."""
    reading = notes.reading
    with NewPictures(gm.campaign_id, notes) as pictures:
        if pictures.keys:
            reading = pictures.store(_planned(reading, gm, answers, report), report)
        work = NotesImport(reading, answers, REAL_CHANCE, report)
        refusal = perform(gm, new_id(), work.submission).refusal
    if not work.plan:
        raise BadFile(refusal)
    return NotesResult(work.plan.preview, refusal, None if refusal else gm.campaign)


def _planned(reading: Reading, to: Seat | User, answers: Answers, report: Report) -> Plan:
    work = NotesImport(reading, answers, REAL_CHANCE, report)
    if isinstance(to, Seat):
        return look(to, lambda world, _: work.planned(world, world.need(RulesSeat, to.id)))
    gm = RulesSeat(GM_NAME, "gm", id=new_id())
    return work.planned(StoredWorld(RULEBOOK, [gm, TableRules.choosing(())]), gm)


def _name(to: Seat | User, typed: str, reading: Reading) -> str:
    """Unless one is typed, a new campaign is called after the file or folder that it came from."""
    if isinstance(to, Seat):
        return ""
    outermost = {record.source.partition("/")[0] for record in reading.records}
    usual = PurePosixPath(outermost.pop()).stem if len(outermost) == 1 else ""
    names = (tidy(name)[:CAMPAIGN_NAME_LENGTH] for name in (typed, usual, UNNAMED))
    return next(name for name in names if not is_blank(name))
