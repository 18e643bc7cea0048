import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Wire, button, composer, log, playing, say

pytestmark = pytest.mark.slow

PARAGRAPH = "The river had been rising since noon, and nobody at the ford would say why. " * 6
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_long_post_with_a_mention_is_written_on_a_phone(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude", phone=True)
    box = composer(ann)
    button(ann, "Long post").click()
    box.press_sequentially("/w gm Not a sign of this", delay=80)
    expect(gm.locator("#typing")).to_be_empty()
    box.fill("First.")
    expect(gm.locator("#typing")).to_have_text(re.compile("Ann.? is typing"))
    box.press("Enter")
    box.press_sequentially("@g")
    ann.get_by_role("option", name="GM").first.click()
    expect(box).to_have_value("First.\n@GM ")

    too_long = "@GM " + "\n\n".join([PARAGRAPH] * 23)
    box.fill(too_long)
    expect(ann.locator("#length")).to_have_text("10,535 of 10,000")
    button(ann, "Send").click()
    expect(ann.locator("#composer [data-error]")).to_contain_text("keep it to 10,000 characters")
    expect(box).to_have_value(too_long)

    box.fill(too_long[:9500])
    box.press("Control+Enter")
    expect(log(gm).locator(".mention .words p")).to_have_count(21)
    expect(gm.locator("#typing")).to_be_empty()
    expect(log(ann).locator(".mention")).to_have_count(0)
    assert gm.locator(".speaker-words").bounding_box()["height"] < 200


def test_filters_follow_pushes_and_reconnects(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    wire, words = Wire(ann), log(ann).locator(".words")
    say(gm, "/w Ann Mind the ferryman")
    button(ann, "Whispers").click()
    expect(words).to_have_text(["Mind the ferryman"])
    say(gm, "/ooc Tea?")
    say(gm, "/w Ann And his dog")
    expect(words).to_have_text(["Mind the ferryman", "And his dog"])
    expect(button(ann, "Table talk")).to_have_class("has-news")
    wire.cut()
    say(gm, "The river rises")
    say(gm, "/w Ann It bites")
    wire.mend()
    expect(words).to_have_text(["Mind the ferryman", "And his dog", "It bites"])
    say(ann, "I wade in")
    expect(button(ann, "All").first).to_have_attribute("aria-pressed", "true")
    expect(words.last).to_have_text("I wade in")
    expect(log(ann)).to_contain_text("Tea?")


def test_unread_lines_and_a_roll_that_is_made_public(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    ann.evaluate(SET_HIDDEN, True)
    say(gm, "/gmr 1d6+700")
    say(gm, "The river rises")
    expect(ann).to_have_title(re.compile(r"^\(1\) "))
    log(gm).locator(".concealed").last.click()
    button(gm, "Make public").click()
    button(gm.get_by_role("dialog"), "Make public").click()
    expect(log(ann)).to_contain_text(re.compile(r"Made public: .* rolls\s*70\d"))
    expect(ann).to_have_title(re.compile(r"^\(2\) "))
    ann.evaluate(SET_HIDDEN, False)
    expect(ann).to_have_title(re.compile(r"^[^(]"))

    ann.get_by_role("link", name="Parley").click()
    expect(ann.get_by_role("heading", name="My campaigns")).to_be_visible()
    expect(ann.get_by_text("unread")).to_have_count(0)
    say(gm, "It is over the bank")
    ann.reload()
    expect(ann.get_by_text("1 unread")).to_be_visible()
