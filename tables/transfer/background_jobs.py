"""Long work for a page: done in turn, while the page shows its progress.

A page that asks for progress is sent lines of JSON and then the response: see progress.js.
So one request does it all, and no other need reach the same process.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import IO, NamedTuple

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import get_script_prefix, set_script_prefix
from django.utils.http import content_disposition_header
from msgspec import json

from rules.files.faults import BadFile
from tables.transfer.progress import Abandoned, Report
from tables.transfer.worker_process import as_bad_file

TELL_EVERY = 0.1
CHUNK = 2**16

_worker = ThreadPoolExecutor(1, "parley-transfer")
_busy: set[object] = set()  # users


class Download(NamedTuple):
    name: str
    file: IO[bytes]


Result = Download | HttpResponse
Work = Callable[[Report], Result]
Refuse = Callable[[BadFile], HttpResponse]


class _Watch:
    def __init__(self) -> None:
        self.stage, self.done = "Waiting for the site's other exports and imports", 0.0
        self.is_abandoned = False

    def __call__(self, stage: str, done: float, fault_if_late: str = "") -> None:
        if self.is_abandoned:
            raise Abandoned
        self.stage, self.done = stage, done


def watched(request: HttpRequest, work: Work, refuse: Refuse) -> HttpResponseBase:
    user, watch, prefix = request.user.pk, _Watch(), get_script_prefix()

    def run() -> Result:
        set_script_prefix(prefix)
        try:
            return _attempt(work, watch, refuse)
        finally:
            connection.close()
            _busy.discard(user)

    job: Future[Result] = Future()
    if user in _busy:
        job.set_result(refuse(BadFile("You have another export or import under way.")))
    else:
        _busy.add(user)
        job = _worker.submit(run)
    if "X-Progress" in request.headers:
        return _streamed(_progress(job, watch), {"X-Progress": "lines", "X-Accel-Buffering": "no"})
    return _plainly(job.result())


def _attempt(work: Work, watch: _Watch, refuse: Refuse) -> Result:
    try:
        return work(watch)
    except BadFile as faults:
        return refuse(faults)
    except Abandoned:
        return HttpResponse()
    except Exception as error:  # noqa: BLE001 - it is logged, and the page is told
        return refuse(as_bad_file(error))


def _plainly(result: Result) -> HttpResponseBase:
    return as_attachment(result) if isinstance(result, Download) else result


def as_attachment(download: Download) -> HttpResponseBase:
    disposition = content_disposition_header(True, download.name)
    headers = {"Content-Disposition": disposition, "Content-Length": download.file.tell()}
    return _streamed(_chunks(download.file), headers)


def _streamed(chunks: AsyncIterator[bytes], headers: Mapping[str, object]) -> HttpResponseBase:
    # Django would gzip each chunk by itself, on the event loop, and browsers read only the first.
    as_it_is = {"Content-Encoding": "identity", **headers}
    return StreamingHttpResponse(chunks, "application/octet-stream", headers=as_it_is)


async def _progress(job: Future[Result], watch: _Watch) -> AsyncIterator[bytes]:
    finished = asyncio.wrap_future(job)
    try:
        while not finished.done():
            yield _line(stage=watch.stage, done=round(watch.done, 3))
            await asyncio.wait([finished], timeout=TELL_EVERY)
    finally:
        watch.is_abandoned = True
    result = finished.result()
    if isinstance(result, Download):
        yield _line(name=result.name, size=result.file.tell())
        async for chunk in _chunks(result.file):
            yield chunk
    else:
        yield _line(size=len(result.content)) + result.content


def _line(**values: object) -> bytes:
    return json.encode(values) + b"\n"


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, CHUNK):
            yield chunk
