import pytest
from playwright.sync_api import expect

from tests.browser.playing import Wire, playing, say

pytestmark = pytest.mark.slow


def test_whatever_a_phones_scene_tab_did_not_show_is_unread(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude", phone=True)
    wire, badge = Wire(ann), ann.locator("#unread-count")
    scene = ann.locator("#speaker")

    def open_log_and_return():
        ann.get_by_role("radio", name="Log").check()
        expect(badge).to_be_hidden()
        ann.get_by_role("radio", name="Scene").check()

    open_log_and_return()
    say(gm, "/w Ann Mind the ferryman")
    say(gm, "The river rises")
    expect(scene.get_by_text("The river rises")).to_be_visible()
    expect(badge).to_have_text("1")
    open_log_and_return()

    wire.cut()
    for line in ("One", "Two", "Three"):
        say(gm, f"/ooc {line}")
    wire.mend()
    expect(scene.get_by_text("Three")).to_be_visible()
    expect(badge).to_have_text("2")

    say(gm, "Too long for any phone's scene. " * 8)
    expect(badge).to_have_text("3")
    open_log_and_return()
    expect(badge).to_be_hidden()
