"""Long work at two sizes: what it costs, and how long it holds up another table's action."""

import asyncio
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from importlib import import_module
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from statistics import median
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlsplit

from django.conf import settings
from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from benchmarks import ageing
from benchmarks.client import Table
from benchmarks.scenes import chat
from benchmarks.scratch import Seed
from benchmarks.site import Campaign, serving

ROW = "{:<26}{:>9}{:>9}{:>7}{:>16}{:>8}"
TOKEN = "t" * 32
YEARS = ("ACTORS", "SCENES", "ENTRIES", "EPISODES")
PHOTO = (4000, 3000)
PACE = 0.02  # seconds between the other table's actions
IDLE = "nothing"

Job = tuple[str, Callable[[], object]]


class Case(NamedTuple):
    campaign: Campaign
    photos: dict[str, bytes]  # by format


class Taken(NamedTuple):
    seconds: float
    actions: list[float]


class Browser:
    """A campaign's owner, who is also the site's admin."""

    def __init__(self, site: str, campaign: Campaign) -> None:
        self._host = urlsplit(site).netloc
        self._headers = {
            "Cookie": f"{campaign.cookies[0]}; {settings.CSRF_COOKIE_NAME}={TOKEN}",
            "X-CSRFToken": TOKEN,
            "Content-Type": MULTIPART_CONTENT,
        }
        self.answer = b""

    def get(self, path: str) -> Callable[[], None]:
        return partial(self._send, "GET", path, None)

    def post(self, path: str, **form: str | bytes) -> Callable[[], None]:
        """The form is encoded now, before the clock starts."""
        sent = {k: ContentFile(v, "f") if isinstance(v, bytes) else v for k, v in form.items()}
        return partial(self._send, "POST", path, encode_multipart(BOUNDARY, sent))

    def _send(self, method: str, path: str, body: bytes | None) -> None:
        with closing(HTTPConnection(self._host)) as connection:
            connection.request(method, path, body, self._headers)
            response = connection.getresponse()
            self.answer = response.read()
        assert response.status in (200, 302), (path, response.status)
        assert "sign-in" not in response.getheader("Location", ""), path
        assert b"Nothing was" not in self.answer, self.answer


def report(data: str, seed: Seed, runs: int, server: str = "daphne") -> None:
    small, large, playing = _case(seed, 10), _case(seed, 1), seed(chat.SCRIPT)
    with serving(data, server) as site:
        taken = asyncio.run(_measure(site.url, data, playing, (small, large), runs))
    usual = median(action for size in taken[IDLE] for run in size for action in run.actions)
    print(f"Another table's action usually takes {1000 * usual:.1f} ms. Delays are beyond that.")
    print(ROW.format("long work", "small s", "large s", "ratio", "worst delay ms", "p99"))
    for name, sizes in taken.items():
        less, more = (median(run.seconds for run in size) for size in sizes)
        delays = sorted(1000 * (a - usual) for size in sizes for run in size for a in run.actions)
        worst, p99 = delays[-1], delays[len(delays) * 99 // 100]
        figures = f"{less:.2f}", f"{more:.2f}", f"{more / less:.1f}", f"{worst:.0f}", f"{p99:.0f}"
        print(ROW.format(name, *figures))


def _case(seed: Seed, share: int) -> Case:
    """One share of three years' play, and of a phone's photograph."""
    with patch.multiple(ageing, **{name: getattr(ageing, name) // share for name in YEARS}):
        campaign = seed(chat.SCRIPT, old=True)
    owner = import_module("tables.models").User.objects.filter(campaigns=campaign.id)
    owner.update(username=campaign.id, password="none", is_staff=True, is_superuser=True)
    campaign.cookies[0] = import_module("benchmarks.seeding")._cookie(owner.get())
    width, height = (round(side / share**0.5) for side in PHOTO)
    grains = [Image.effect_noise((width // 8, height // 8), 40) for _ in "RGB"]
    photo, photos = Image.merge("RGB", grains).resize((width, height)), {}
    for format in ("JPEG", "WEBP"):
        photo.save(file := BytesIO(), format, quality=90)
        photos[format] = file.getvalue()
    return Case(campaign, photos)


async def _measure(
    site: str, data: str, playing: Campaign, cases: tuple[Case, Case], runs: int
) -> dict[str, tuple[list[Taken], list[Taken]]]:
    taken: dict[str, tuple[list[Taken], list[Taken]]] = defaultdict(lambda: ([], []))
    await (table := Table()).open(site, playing)
    for _ in range(runs):
        for size, case in enumerate(cases):
            jobs = _jobs(site, data, case)
            while job := await asyncio.to_thread(next, jobs, None):
                taken[job[0]][size].append(await beside(table, job[1]))
    await table.close()
    return taken


async def beside(table: Table, job: Callable[[], object]) -> Taken:
    def timed() -> float:
        started = time.perf_counter()
        job()
        return time.perf_counter() - started

    table.times, table.pace = [], PACE
    running = asyncio.create_task(asyncio.to_thread(timed))
    while not running.done():
        await table.gm.do("say", text="The rope is wet.")
    return Taken(await running, table.times)


def _jobs(site: str, data: str, case: Case) -> Iterator[Job]:
    """Each is done before the next is made. All that they add to the site is deleted again."""
    id, browser = case.campaign.id, Browser(site, case.campaign)
    copies = import_module("tables.models").Campaign.objects.filter(owner__username=id)

    def copy() -> str:
        return str(copies.exclude(id=id).get().id)

    def deletion() -> Callable[[], None]:
        return browser.post(f"/admin/tables/campaign/{copy()}/delete/", post="yes")

    def parley(*words: str) -> Callable[[], object]:
        command = [sys.executable, "-m", "config", *words, "--data", data]
        return partial(subprocess.run, command, check=True, capture_output=True)

    yield IDLE, partial(time.sleep, 5)
    yield "search, a common word", browser.get(f"/t/{id}/search/?q=rope")
    yield "search, no match", browser.get(f"/t/{id}/search/?q=xyzzy")
    yield "export", browser.post(f"/c/{id}/export/")
    yield "import", browser.post("/import/", file=browser.answer)
    yield "export an adventure", browser.post(f"/c/{id}/adventure/")
    yield "add an adventure", browser.post(f"/c/{copy()}/files/", file=browser.answer)
    for format, photo in case.photos.items():
        form = {"x_id": token_hex(8), "x_was": "{}", "title": "A map", "text": "North is up."}
        send = browser.post(f"/t/{copy()}/do/write-handout/", image=photo, **form)
        yield f"image upload, {format}", send
    yield "deletion", deletion()
    file = str(Path(data, f"{token_hex(8)}.parley"))
    yield "parley export", parley("export", id, file)
    yield "parley import", parley("import", file, "--owner", id)
    yield "deletion", deletion()
