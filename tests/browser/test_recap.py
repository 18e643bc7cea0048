import pytest
from playwright.sync_api import expect

from tests.browser.auditing import faults
from tests.browser.layout import layout_faults
from tests.browser.playing import button, dock, playing
from tests.browser.tour import PHONE

pytestmark = pytest.mark.slow


def start_an_episode(gm):
    for place in (gm.locator("#panel"), gm.get_by_role("dialog")):
        button(place, "Start an episode").click()


def test_a_recap_is_offered_during_a_scene_at_an_episodes_end_and_at_the_next_ones_start(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude", phone=True, viewport=PHONE)
    offer = ann.locator("#previously")
    dock(ann).focus()
    button(gm, "Dashboard").click()
    start_an_episode(gm)
    button(gm.locator("#panel"), "End the episode").click()
    expect(offer).to_contain_text("The end of Episode 1")
    expect(dock(ann)).to_be_focused()
    expect(dock(ann)).to_be_in_viewport(ratio=0.99)
    assert not layout_faults(ann)
    assert not faults(ann, "#previously")

    button(ann, "Dismiss the recap").click()
    ann.reload()
    expect(offer).to_be_hidden()

    button(gm, "Sum it up").click()
    gm.get_by_role("dialog").get_by_label("Summary").fill("The bell was **gone**.")
    button(gm.get_by_role("dialog"), "Save").click()
    start_an_episode(gm)
    expect(offer).to_be_visible()
    with ann.expect_popup() as opened:
        offer.get_by_role("link").click()
    recap = opened.value
    expect(recap.locator(".summary strong")).to_have_text("gone")
    assert not faults(recap)
    expect(offer).to_be_hidden()
    recap.get_by_role("link", name="Full transcript").click()
    expect(recap.locator(".log")).to_contain_text("The end")
