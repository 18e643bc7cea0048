from collections.abc import Callable
from functools import partial
from shutil import copyfileobj
from tempfile import TemporaryFile

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from rules.core.missing_rule_sets import missing_rule_sets
from rules.files.faults import BadFile
from tables.backups.partial_files import partial_file
from tables.campaigns.access import campaign_creator, gm_seat_or_404
from tables.live.access import look
from tables.models import Seat, User
from tables.models.campaigns import CAMPAIGN_NAME_LENGTH
from tables.transfer import adventures
from tables.transfer.background_jobs import Download, watched
from tables.transfer.exports import manifest
from tables.transfer.exports.writer import pack
from tables.transfer.file_names import file_name
from tables.transfer.imports import import_as_new, import_into
from tables.transfer.notes.imports import import_notes, preview_notes
from tables.transfer.progress import Report
from tables.transfer.tasks import Importer, Writer, export_to, import_from, notes_from
from tables.transfer.uploads import READ_ENDINGS, saved_upload, sent_answers

Page = Callable[..., HttpResponse]


@never_cache
def new_from_file(request: HttpRequest) -> HttpResponseBase:
    user = campaign_creator(request)
    page = partial(_page, request, "transfer/import.html")
    return _import(request, page, partial(import_as_new, owner=user), user)


@never_cache
def files(request: HttpRequest, campaign_id: str) -> HttpResponseBase:
    gm = gm_seat_or_404(request, campaign_id)
    page = _files_page(request, gm)
    return _import(request, page, partial(import_into, gm=gm), gm)


@require_POST
def export_campaign(request: HttpRequest, campaign_id: str) -> HttpResponseBase:
    gm = gm_seat_or_404(request, campaign_id)
    return _export(request, gm, manifest.SUFFIX, partial(pack, gm_seat=gm.id))


@require_POST
def export_adventure(request: HttpRequest, campaign_id: str) -> HttpResponseBase:
    gm = gm_seat_or_404(request, campaign_id)
    write = partial(adventures.write_adventure, party="party" in request.POST)
    return _export(request, gm, adventures.SUFFIX, write)


def _import(
    request: HttpRequest, page: Page, importer: Importer, to: Seat | User
) -> HttpResponseBase:
    def refuse(faults: BadFile) -> HttpResponse:
        return page(failure="Nothing was imported.", faults=faults.faults)

    if request.method != "POST":
        return page()
    name, is_import = request.POST.get("name", ""), request.POST.get("do") == "import"

    def work(report: Report) -> HttpResponse:
        with partial_file(settings.DATA_DIR) as path:
            upload = saved_upload(request, path)
            if not upload.is_notes:
                return page(arrival=import_from(path, importer, report))
            answers = sent_answers(request)
            # A question that the GM has not seen stops an import, but not a preview.
            answers = answers if is_import else replace(answers, shown=None)
            task = partial(import_notes if is_import else preview_notes, upload.read, to, answers)
            return page(notes=notes_from(partial(task, name=name), report))

    return watched(request, work, refuse)


def _export(request: HttpRequest, gm: Seat, suffix: str, write: Writer) -> HttpResponseBase:
    def work(report: Report) -> Download:
        # Beside the database, which is private and on a real disk.
        with partial_file(settings.DATA_DIR) as path:
            export_to(path, gm.campaign_id, write, report)
            file = TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 - the response closes it
            with path.open("rb") as written:
                copyfileobj(written, file)
        return Download(file_name(gm.campaign.name, suffix), file)

    page = partial(_files_page(request, gm), failure="Nothing was exported.")
    return watched(request, work, lambda faults: page(faults=faults.faults))


def _files_page(request: HttpRequest, gm: Seat) -> Page:
    missing = look(gm, lambda world, _: missing_rule_sets(world))
    context = {"campaign": gm.campaign, "missing": missing}
    return partial(
        _page, request, "transfer/files.html", left_out=manifest.left_out_for_gm(missing), **context
    )


def _page(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    blank = {
        "arrival": None,
        "notes": None,
        "failure": "",
        "most_megabytes": settings.UPLOAD_MEGABYTES,
        "read_endings": READ_ENDINGS,
        "longest_name": CAMPAIGN_NAME_LENGTH,
    }
    return render(request, template, blank | context)
