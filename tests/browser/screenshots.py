"""Takes the manual's pictures again: `make screenshots`."""

import tempfile

from playwright.sync_api import expect, sync_playwright

from benchmarks.browser.chromium import QUIET, find_chromium
from tests.browser.moves import make
from tests.browser.people import People
from tests.browser.playing import button, playing, say
from tests.launching import Computer
from tests.server import CHECKOUT, SEEDED_PARLEY, Server

IMAGES = CHECKOUT / "docs" / "images"
WIDE = {"width": 1366, "height": 820}


def picture(page, name):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=IMAGES / name, animations="disabled")


def take(people):
    gm, ann = people.gm(viewport=WIDE), playing(people, "Ann", "Isaude", viewport=WIDE)
    bo = playing(people, "Bo", "Tam", phone=True, viewport={"width": 390, "height": 780})
    button(gm, "Reveal Black wax").click()
    say(ann, "Black wax in your bilge, Corvin. Who burns black candles?")
    say(gm, "All sorts cross the river. I do not ask what they burn.")
    make(bo, "detect-lie")
    make(gm, "rule-detection")
    for page in (ann, bo):
        page.keyboard.press("Escape")
    make(bo, "roll")
    for name, page in (("table.png", ann), ("phone.png", bo)):
        expect(page.locator("#moment .die").first).to_be_visible()
        picture(page, name)

    button(ann.locator(".statement", has_text="The ferry never"), "Confront").click()
    button(ann.get_by_role("dialog"), "Confront").click()
    make(gm, "rule-challenge")
    button(ann, "Casebook").click()
    button(ann, "Add a theory").click()
    ann.get_by_label("Theory", exact=True).fill("Who gains if the bell is silent?")
    button(ann, "Pin it up").click()
    expect(ann.locator("#panel")).to_contain_text("Who gains")
    button(ann, "Fit").click()
    picture(ann, "casebook.png")

    button(gm, "Dashboard").first.click()
    expect(gm.get_by_role("heading", name="Dashboard")).to_be_visible()
    picture(gm, "dashboard.png")


def take_first_steps(browser, computer):
    gm = browser.new_page(viewport={"width": 1000, "height": 600})
    gm.goto(computer.launch())
    picture(gm, "first-page.png")
    gm.get_by_role("link", name="Create my account").click()
    gm.get_by_label("Username").fill("gwen")
    for label in ("Password", "Repeat it"):
        gm.get_by_label(label).fill("a long walk by the river")
    button(gm, "Create account").click()
    button(gm, "Start a copy").click()
    gm.locator("#invitation").screenshot(path=IMAGES / "invitation.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, program=SEEDED_PARLEY) as server,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=find_chromium(), args=QUIET) as browser,
        People(browser, server) as people,
    ):
        take(people)
        with tempfile.TemporaryDirectory() as home, Computer(home) as computer:
            take_first_steps(browser, computer)
