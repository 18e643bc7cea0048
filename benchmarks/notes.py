"""Importing 200 notes and 2,000: time, memory, the delay to another table, and the pages after."""

import asyncio
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from statistics import median
from zipfile import ZipFile

from PIL import Image

from benchmarks.client import Table
from benchmarks.scenes import chat
from benchmarks.scratch import Seed
from benchmarks.site import Campaign, party, serving
from benchmarks.transfers import Browser, Job, Taken, beside

SIZES = (200, 2000)
# Of every twenty notes.
FOLDERS = ("NPCs",) * 6 + ("Clues",) * 4 + ("Places",) * 3 + ("Lore",) * 5 + ("Scenes", "Handouts")
PICTURE_EVERY = 20
PROSE = "The tide had left the causeway bare, and *nobody* would say who crossed it. " * 12
PAGES = (
    *(f"panel/{key}/" for key in ("dashboard", "cast", "plot", "casebook", "journal", "handouts")),
    *(f"do/{key}/" for key in ("prepare-scene", "prepare-statement", "add-actor")),
)
ROW = "{:<26}{:>9}{:>9}{:>7}{:>16}{:>12}"
# A new process starts with its parent's peak, so a small one stands between this and the import.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def vault(size: int) -> bytes:
    """A zip of notes of about 1 KB, each with properties, a secret and three links."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for n in range(size):
            links = ", ".join(f"[[Note {(n + step) % size}]]" for step in (2, 8, 13))
            text = f"---\ntags: [marsh]\nDeceit: 2\n---\n{PROSE}\n\nSee {links}.\n\n%%Secret {n}.%%"
            if n % PICTURE_EVERY == 0:
                Image.effect_noise((256, 256), 20).save(picture := BytesIO(), "JPEG")
                archive.writestr(f"Vault/Pictures/{n}.jpg", picture.getvalue())
                text += f"\n\n![[{n}.jpg]]"
            archive.writestr(f"Vault/{FOLDERS[n % len(FOLDERS)]}/Note {n}.md", text)
    return file.getvalue()


def report(data: str, seed: Seed, runs: int, server: str) -> None:
    cases = [(size, seed(party())) for _ in range(runs) for size in SIZES]
    playing = seed(chat.SCRIPT)
    with serving(data, server) as site:
        taken, sent = asyncio.run(_measure(site.url, playing, cases))
    print(ROW.format("notes", *(f"{size}, s" for size in SIZES), "ratio", "slowest move ms", "KB"))
    for name, sizes in taken.items():
        less, more = (median(run.seconds for run in sizes[size]) for size in SIZES)
        worst = max(action for run in sizes[SIZES[1]] for action in run.actions)
        figures = f"{less:.2f}", f"{more:.2f}", f"{more / less:.1f}", f"{1000 * worst:.0f}"
        print(ROW.format(name, *figures, sent[name] // 1000))
    idle, *peaks = (_peak_megabytes(data, seed(party()), size) for size in (1, *SIZES))
    beyond = " and ".join(f"{peak - idle:.0f} MB" for peak in peaks)
    print(f"Peak memory of `parley import`: {idle:.0f} MB for one note, and {beyond} more.")


async def _measure(
    site: str, playing: Campaign, cases: list[tuple[int, Campaign]]
) -> tuple[dict[str, dict[int, list[Taken]]], dict[str, int]]:
    taken: dict[str, dict[int, list[Taken]]] = defaultdict(lambda: defaultdict(list))
    sent = {}
    await (table := Table()).open(site, playing)
    for size, campaign in cases:
        browser = Browser(site, campaign)
        for name, job in list(_jobs(browser, campaign, vault(size))):
            taken[name][size].append(await beside(table, job))
            sent[name] = len(browser.answer)
    await table.close()
    return taken, sent


def _jobs(browser: Browser, campaign: Campaign, notes: bytes) -> Iterator[Job]:
    def send(do: str) -> Callable[[], None]:
        return browser.post(f"/c/{campaign.id}/files/", file=notes, do=do, listing=listing)

    listing = b'[["Vault.zip", %d]]' % len(notes)
    yield "preview", send("preview")
    yield "import", send("import")
    yield "import again", send("import")
    yield "the table", browser.get(f"/t/{campaign.id}/")
    yield from ((page, browser.get(f"/t/{campaign.id}/{page}")) for page in PAGES)


def _peak_megabytes(data: str, campaign: Campaign, size: int) -> float:
    (path := Path(data, "Vault.zip")).write_bytes(vault(size))
    words = ("-m", "config", "import", str(path), "--into", campaign.id, "--data", data)
    peak = subprocess.check_output([sys.executable, "-c", PEAK, sys.executable, *words])
    return int(peak) / (2**20 if sys.platform == "darwin" else 2**10)
