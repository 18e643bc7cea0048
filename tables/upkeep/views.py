import os
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tables.backups import automatic
from tables.backups.create import BackupError, back_up
from tables.backups.folder import dated
from tables.backups.partial_files import partial_file
from tables.backups.restore import stage
from tables.backups.staged import staged_backup
from tables.campaigns.access import signed_in_admin, visitor
from tables.transfer.background_jobs import Download, as_attachment
from tables.upkeep.access import why_no_backups, why_no_download, why_no_stop
from tables.upkeep.control import server
from tables.upkeep.forms import PasswordForm, StopForm, UploadForm
from tables.upkeep.listing import backup_or_404, listed_backups


def upkeep(request: HttpRequest) -> HttpResponse:
    signed_in_admin(request)
    context = {
        "backups": listed_backups(),
        "folder": settings.BACKUP_DIR,
        "days_kept": settings.BACKUPS_KEPT,
        "failure": automatic.LastAttempt.failure,
        "why_no_backups": why_no_backups(),
        "why_no_download": why_no_download(request),
        "why_no_stop": why_no_stop(request),
    }
    return render(request, "upkeep/upkeep.html", context)


@require_POST
def back_up_now(request: HttpRequest) -> HttpResponse:
    signed_in_admin(request)
    if reason := why_no_backups():
        return _refused(request, reason)
    try:
        back_up(dated("manual"))
        messages.success(request, "The site is backed up.")
    except BackupError as error:
        messages.error(request, str(error))
    return redirect("upkeep")


def download(request: HttpRequest, name: str) -> HttpResponseBase:
    signed_in_admin(request)
    if reason := why_no_download(request):
        return _refused(request, reason)
    backup, form = backup_or_404(name), PasswordForm(request)
    if form.is_valid():
        file = backup.path.open("rb")
        file.seek(0, os.SEEK_END)
        return as_attachment(Download(name=backup.path.name, file=file))
    return render(request, "upkeep/download.html", {"form": form, "backup": backup})


def restore(request: HttpRequest, name: str | None = None) -> HttpResponse:
    """With no name, the backup is a file that the admin uploads."""
    signed_in_admin(request)
    if reason := why_no_stop(request):
        return _refused(request, reason)
    backup = backup_or_404(name) if name else None
    form = StopForm(request) if backup else UploadForm(request)
    if form.is_valid():
        try:
            if backup:
                return _stop(request, partial(stage, backup.path, backup.path.name))
            return _stop(request, partial(_stage_upload, form.cleaned_data["file"]))
        except BackupError as error:
            form.add_error(None, str(error))
        except OSError as error:
            form.add_error(None, f"Cannot copy the backup: {error.strerror}. Nothing was changed.")
    context = {"form": form, "backup": backup, "server": server}
    return render(request, "upkeep/restore.html", context)


def _stage_upload(upload: "UploadedFile[bytes]") -> None:
    with partial_file(settings.DATA_DIR) as path:
        with path.open("wb") as file:
            file.writelines(upload.chunks())
        stage(path, str(upload.name))


def stop(request: HttpRequest) -> HttpResponse:
    signed_in_admin(request)
    if reason := why_no_stop(request):
        return _refused(request, reason)
    form = StopForm(request)
    if form.is_valid():
        return _stop(request)
    context = {"form": form, "server": server, "backs_up": automatic.is_on()}
    return render(request, "upkeep/stop.html", context)


def _stop(request: HttpRequest, first: Callable[[], None] = lambda: None) -> HttpResponse:
    """Only the first press counts, and a later one is shown what that one began."""
    with server.one_at_a_time:
        if not server.is_stopping:
            first()
            server.ask_to_stop()
    page = "restoring" if staged_backup(settings.DATA_DIR).exists() else "stopped"
    return render(request, f"upkeep/{page}.html", {"server": server})


@never_cache
def restored(request: HttpRequest) -> HttpResponse:
    """Where a restore leads. It is open to all, since the backup may not know this browser."""
    if server.is_stopping:
        page, status = "upkeep/restoring.html", HTTPStatus.ACCEPTED
        return render(request, page, {"server": server}, status=status)
    if request.method == "HEAD":  # The waiting page is polling for the restart.
        return HttpResponse()
    if not server.began_with_restore:
        return redirect("upkeep")
    user = visitor(request)
    context = {"server": server, "is_admin": bool(user and user.is_superuser)}
    return render(request, "upkeep/restored.html", context)


def _refused(request: HttpRequest, reason: str) -> HttpResponse:
    context = {"heading": "That cannot be done from here", "advice": reason}
    return render(request, "refusal.html", context, status=HTTPStatus.FORBIDDEN)
