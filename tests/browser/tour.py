"""The demo on four screens. `python -m tests.browser.tour FOLDER [KIND…]` pictures them."""

import sys
import tempfile
import tomllib
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.browser.chromium import QUIET, find_chromium
from tests.browser.layout import hidden_height, layout_faults
from tests.browser.mystery import start_scene
from tests.browser.people import People
from tests.browser.playing import playing, say
from tests.server import CHECKOUT, SEEDED_PARLEY, Server

ADVENTURE = CHECKOUT / "tables/demo/harrow-ford.toml"
SCENES = tomllib.loads(ADVENTURE.read_text(encoding="utf-8"))["scene"].values()
TITLES = {scene["kind"]: scene["title"] for scene in SCENES} | {"free": "Free Scene"}
LAPTOP, LARGE = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
DESKTOP, PHONE = {"width": 1366, "height": 820}, {"width": 360, "height": 640}


class Tour:
    def __init__(self, people):
        still = {"reduced_motion": "reduce"}
        self.gm = people.gm(viewport=LAPTOP, **still)
        self.ann = playing(people, "Ann", "Isaude", viewport=DESKTOP, **still)
        self.bo = playing(people, "Bo", "Tam", phone=True, viewport=PHONE, **still)

    def start(self, kind):
        gm, title = self.gm, TITLES[kind]
        if kind == "free":  # The demo prepares none.
            start_scene(gm, title, "Corvin")
        elif title not in gm.locator("#heading").inner_text():
            gm.locator("#finish [hx-get^='tools/']").click()
            gm.get_by_role("dialog").get_by_role("button", name="End the scene").click()
            gm.locator("#bar [data-opens=dashboard]").click()
            gm.locator("#panel").get_by_role("button", name=f"Start: {title}").click()
        for page in (gm, self.ann, self.bo):
            expect(page.locator("#heading")).to_contain_text(title)
        say(self.ann, "Somebody here knows more than they are telling.")

    def screens(self):
        """Each page by a name: as it stands, and with its first move open."""
        yield "gm", self.gm
        self.gm.set_viewport_size(LARGE)
        yield "gm-large", self.gm
        self.gm.set_viewport_size(LAPTOP)
        for name, page in (("player", self.ann), ("phone", self.bo)):
            yield name, page
            move = page.locator(".dock [name=move]:enabled").first
            if move.count() and not move.is_checked():
                move.check()
                yield f"{name}-form", page


def take(folder, kinds):
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, program=SEEDED_PARLEY) as server,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=find_chromium(), args=QUIET) as browser,
        People(browser, server) as people,
    ):
        tour = Tour(people)
        for kind in kinds:
            tour.start(kind)
            for name, page in tour.screens():
                faults = layout_faults(page)
                page.screenshot(path=folder / f"{kind}-{name}.png", scale="css")
                print(kind, name, f"scrolls {hidden_height(page)} px", *faults, sep="; ")  # noqa: T201


if __name__ == "__main__":
    take(Path(sys.argv[1]), [kind for kind in TITLES if kind in (sys.argv[2:] or TITLES)])
