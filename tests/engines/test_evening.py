"""One evening's main path, with the GM at a desk and a player on a phone."""

import tomllib

import pytest
from selenium.webdriver import ActionChains, Keys

from tables.demo.adventure import ADVENTURE
from tests.engines.moves import answer_until, make, send

pytestmark = pytest.mark.engines

SCENES = tomllib.loads(ADVENTURE.read_text(encoding="utf-8"))["scene"]
ILL_FITTING = """const all = (selector) => [...document.querySelectorAll(selector)];
    const tooWide = all(".log-scroll, dialog")
        .filter((frame) => frame.scrollWidth > frame.clientWidth);
    // An iPhone zooms in on a field whose text is any smaller.
    const tooSmall = all("textarea, input:not([type=radio], [type=checkbox], [type=hidden])")
        .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16);
    return [...tooWide, ...tooSmall].map((each) => each.cloneNode().outerHTML);"""


def assert_laid_out(*windows):
    faults = [window.layout_faults() + window.run(ILL_FITTING) for window in windows]
    assert faults == [[] for _ in windows]


def chat(gm, ann):
    gm.type(".compose textarea", f"Welcome to the ferry.{Keys.ENTER}")
    ann.find("#speaker", "Welcome to the ferry.")
    ann.click(".tabs label", "Log")
    ann.find("#log .entry", "Welcome to the ferry.")
    ann.type(".compose textarea", "/r 2d6+100")
    ann.press("Send", "#composer")
    gm.find("#log .entry:has(.die)", "100")
    ann.click(".tabs label", "Scene")


def search_the_log(gm):
    gm.press("Search", ".talk")
    assert gm.find("#dialog").size["height"] < 200
    gm.type("#dialog input", f"Welcome{Keys.ENTER}")
    gm.find("#found", "Welcome to the ferry.")
    gm.press("Close", "#dialog")


def move_on(gm, ann, key):
    title = SCENES[key]["title"]
    gm.click("#finish [hx-get^='tools/']")
    gm.press("End the scene", "#dialog")
    gm.wait_until_gone("#heading [data-scene]")
    gm.click(".panes label", "Up next")
    gm.press(f"Start: {title}", "#agenda")
    gm.click(".panes label", "This scene")
    for window in (gm, ann):
        window.find("#heading", title)
    assert_laid_out(gm, ann)


# Each of these makes a move of one kind of scene, and sees it reach the other screen.


def ferryman(gm, ann):
    make(ann, "influence")
    answer_until(lambda: gm.shown("#log .entry:has(.die)", "Tam"), gm, ann)


def road(gm, ann):
    before = ann.find(".clock").text
    make(gm, "add-leg")
    ann.until(lambda: ann.find(".clock").text != before)


def reeds(gm, ann):
    answer_until(lambda: ann.shown("#heading", "round 1"), gm, ann)


def mill(gm, ann):
    make(ann, "search")
    gm.find("#log .entry:last-child, .prompt", "Tam")


def morning(gm, ann):
    make(ann, "join-task")
    gm.find("#board", "Tam")


def market(gm, ann):
    stall = "[role=group][aria-label='The candle stall']"
    ann.press("Move here", stall)
    gm.find(stall, "Tam")


def reception(gm, ann):
    make(ann, "maneuver")
    gm.find("#log .entry:last-child, .prompt", "Tam")


def hearing(gm, ann):
    make(gm, "delegate-opponents")
    answer_until(lambda: gm.shown(".dock .turn") or ann.shown(".dock .turn"), gm, ann)
    mover = ann if ann.shown(".dock .turn") else gm
    card = mover.find("[data-chosen]").text
    make(mover, "play-card")
    answer_until(lambda: gm.shown("#log .entry", card), gm, ann)


def roofs(gm, ann):
    make(gm, "start-chase")
    answer_until(lambda: ann.shown("[data-command=pick-move]"), gm, ann)
    make(ann, "pick-move")
    gm.find(".racer", "has picked")


def test_an_evening(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    ann.press("Play Tam")
    gm.press("Dashboard")
    gm.find("#panel form[data-command=end-episode]")
    assert_laid_out(gm, ann)
    gm.click("[data-close-panel]")
    chat(gm, ann)
    search_the_log(gm)
    assert_laid_out(gm, ann)
    ferryman(gm, ann)

    people.server.restart()
    ann.driver.refresh()
    for window in (gm, ann):
        window.wait_until_live()
    for scene in (road, reeds, mill, morning, market, reception, hearing, roofs):
        move_on(gm, ann, scene.__name__)
        scene(gm, ann)

    gm.press("Dashboard")
    send(gm, "#panel form[data-command=end-episode]")
    answer_until(lambda: gm.shown("#log .entry", "The end"), gm)
    ann.press("Journal")
    ann.click("#panel a", "Episode 1")
    ann.find(".recap", SCENES["roofs"]["title"])

    gm.goto(gm.driver.current_url.replace("/t/", "/c/"))
    gm.press("Remove Ann")
    gm.press("Yes, remove")
    gm.find("[role=status]", "Ann was removed")


def test_a_term_is_underlined_and_explains_itself(people):
    ann = people.player("Ann")
    ann.press("Play Tam")
    ann.click(".move", "Influence")

    def is_underlined():
        """No letter of this word goes below the line."""
        word = ann.picture(ann.find(".dock .name", "Goal"))
        return len(word.crop((0, word.height - 4, word.width, word.height)).getcolors()) > 1

    ann.until(is_underlined)

    ann.click(".move", "Check a claim")
    ActionChains(ann.driver).move_to_element(ann.find(".dock .chips label", "Medicine")).perform()
    ann.find("[role=tooltip]", "wounds")
