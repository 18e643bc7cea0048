"""An import from a path and an export to one, each as a worker process can be given it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO

from tables.live.processes.bulletins import campaign_moved
from tables.transfer.imports import Arrival
from tables.transfer.notes.imports import NotesResult
from tables.transfer.progress import Report
from tables.transfer.snapshots import Snapshot
from tables.transfer.worker_process import in_own_process

Importer = Callable[..., Arrival]  # given `file` and `report`
Writer = Callable[[Snapshot, IO[bytes], Report], None]


def import_from(path: Path, importer: Importer, report: Report) -> Arrival:
    arrival = in_own_process(partial(_import, path, importer), report)
    campaign_moved(arrival.campaign.id)
    return arrival


def notes_from(work: Callable[[Report], NotesResult], report: Report) -> NotesResult:
    result = in_own_process(work, report)
    if result.campaign:
        campaign_moved(result.campaign.id)
    return result


def export_to(path: Path, campaign_id: str, write: Writer, report: Report) -> None:
    in_own_process(partial(_export, path, campaign_id, write), report)


def _import(path: Path, importer: Importer, report: Report) -> Arrival:
    with path.open("rb") as file:
        return importer(file=file, report=report)


def _export(path: Path, campaign_id: str, write: Writer, report: Report) -> None:
    with path.open("wb") as file, Snapshot.of(campaign_id) as snapshot:
        write(snapshot, file, report)
