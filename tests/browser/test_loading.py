"""The table is live before the modules of `later/` have loaded."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, say, wait_until_live

pytestmark = pytest.mark.slow
LATER = "**/table/later/main.*.js"


def reload_without_later_modules(page):
    """Returns the routes that hold them back."""
    held = []
    page.route(LATER, lambda route, request: held.append(route))
    with page.expect_request(LATER):
        page.reload(wait_until="commit")
    wait_until_live(page)
    return held


def test_a_live_table_takes_lines_and_moves_and_keeps_other_presses(people):
    gm, ann = people.gm(), people.player("Ann")
    held = reload_without_later_modules(ann)
    log = ann.get_by_role("log")
    button(ann, "Play Isaude").click()
    expect(log).to_contain_text("Ann plays Isaude")
    say(ann, "Here already")
    say(gm, "Welcome")
    expect(log).to_contain_text("Welcome")
    log.get_by_text("Here already").click()
    button(ann, "Casebook").click()
    expect(ann.locator("#panel")).to_be_empty()
    held[0].continue_()
    expect(ann.locator("#panel")).to_contain_text("Wet mooring rope")
    expect(log.locator(".line-tools")).to_be_visible()
    expect(log.get_by_text("Here already")).to_have_count(1)


def test_a_shortcut_and_a_roll_from_before_their_modules_are_not_lost(people):
    gm, ann = people.gm(), people.player("Ann")
    held = reload_without_later_modules(ann)
    ann.keyboard.press("?")
    gm.get_by_label("Message").fill("/r 2d6")
    gm.keyboard.press("Enter")
    expect(ann.get_by_role("log")).to_contain_text("2d6")
    held[0].continue_()
    expect(ann.locator("#moment .die")).to_have_count(2)
    expect(ann.locator("#keys")).to_be_visible()


def test_a_page_that_could_not_load_them_says_so(people):
    ann = people.player("Ann")
    people.expect_errors("net::ERR_FAILED")
    ann.route("**/table/later/panels.*.js", lambda route: route.abort(), times=1)
    ann.reload()
    ann.get_by_role("link", name="Reload it").click()
    button(ann, "Casebook").click()
    expect(ann.locator("#panel")).to_contain_text("Wet mooring rope")
    expect(ann.get_by_text("did not load")).to_be_hidden()
