"""Takes the manual's pictures again: `make screenshots`."""

import tempfile

from playwright.sync_api import expect, sync_playwright

from benchmarks.browser.chromium import QUIET, find_chromium
from tests.browser.people import People
from tests.server import CHECKOUT, Server

IMAGES = CHECKOUT / "docs" / "images"


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def take(people):
    gm, ann, bo = people.gm(), people.player("Ann"), people.player("Bo", phone=True)
    bo.set_viewport_size({"width": 390, "height": 780})
    press(ann, "Play Isaude")
    press(bo, "Play Tam")
    press(bo, "A lie?")
    press(bo, "Ask the GM")
    press(gm, "Call for the roll")
    bo.get_by_role("button", name="Roll", exact=True).click()
    expect(bo.get_by_role("log").locator(".die").last).to_be_visible()
    bo.screenshot(path=IMAGES / "phone.png")

    ann.get_by_role("radio", name="Influence").check()
    ann.get_by_role("textbox", name="Goal").fill("name his passengers")
    ann.get_by_role("textbox", name="Approach").fill("the watch will keep him safe")
    press(ann, "Ask the GM")
    gm.get_by_role("radio", name="Clear benefit").check()
    expect(gm.get_by_text("69% to succeed")).to_be_visible()
    gm.mouse.move(0, 0)
    gm.screenshot(path=IMAGES / "table.png")

    gm.get_by_role("button", name="Dashboard").first.click()
    expect(gm.get_by_role("heading", name="Dashboard")).to_be_visible()
    gm.screenshot(path=IMAGES / "dashboard.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=find_chromium(), args=QUIET)
        with People(browser, server) as people:
            take(people)
