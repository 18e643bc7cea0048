import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, dock, log, playing, press, say

pytestmark = pytest.mark.slow


def test_one_player_doubts_anothers_line_and_it_is_compared_with_a_claimed_identity(people):
    gm, ann, bo = people.gm(), playing(people, "Ann", "Isaude"), playing(people, "Bo", "Mira")
    say(bo, "I told nobody.")
    log(bo).get_by_text("I told nobody.").click()
    expect(button(bo, "Put on the record")).to_be_visible()
    expect(button(bo, "Doubt this")).to_have_count(0)

    log(ann).get_by_text("I told nobody.").click()
    button(ann, "Doubt this").click()
    button(ann.get_by_role("dialog"), "Ask the GM").click()
    expect(dock(ann)).to_contain_text("Waiting for the GM")
    dock(bo).get_by_role("radio", name="Half-truth").check()
    press(bo, "Set the intent")
    expect(dock(gm)).not_to_contain_text("mean to deceive")
    press(gm, "Grant it")
    expect(log(ann)).to_contain_text("Deception exposed")
    expect(ann.locator("#table")).not_to_contain_text("Half-truth.")

    button(ann, "Doubt someone").click()
    ann.get_by_label("What exactly").fill("a simple ferryman")
    button(ann.get_by_role("dialog"), "Ask the GM").click()
    press(gm, "Set the intent")
    press(gm, "Cannot be read")
    button(ann, "Compare two statements").click()
    button(ann.get_by_role("dialog"), "Ask the GM").click()
    press(gm, "Grant it")
    press(gm, "Release the contradiction")
    expect(bo.get_by_role("region", name="Evidence")).to_contain_text("Contradicts 2 statements")
