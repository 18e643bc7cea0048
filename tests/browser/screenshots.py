"""Takes the manual's pictures again: `make screenshots`."""

import tempfile

from playwright.sync_api import expect, sync_playwright

from benchmarks.browser.chromium import QUIET, find_chromium
from tests.browser.moves import make
from tests.browser.people import People
from tests.browser.playing import button, choose, dock, log, playing
from tests.server import CHECKOUT, SEEDED_PARLEY, Server

IMAGES = CHECKOUT / "docs" / "images"


def picture(page, name):
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=IMAGES / name, animations="disabled")


def take(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    bo = playing(people, "Bo", "Tam", phone=True, viewport={"width": 390, "height": 780})
    make(bo, "detect-lie")
    make(gm, "rule-detection")
    make(bo, "roll")
    expect(log(bo).locator(".die").last).to_be_visible()
    picture(bo, "phone.png")

    make(ann, "influence", goal="name his passengers", approach="the watch will keep him safe")
    choose(gm, "Clear benefit")
    expect(dock(gm)).to_contain_text("69% to succeed")
    picture(gm, "table.png")

    button(gm, "Dashboard").first.click()
    expect(gm.get_by_role("heading", name="Dashboard")).to_be_visible()
    picture(gm, "dashboard.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, program=SEEDED_PARLEY) as server,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=find_chromium(), args=QUIET) as browser,
        People(browser, server) as people,
    ):
        take(people)
