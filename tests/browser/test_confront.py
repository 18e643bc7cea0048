import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.playing import button, dock, log, playing, press

pytestmark = pytest.mark.slow


def test_a_clue_is_dragged_onto_a_statement_or_picked_on_a_phone(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    bo = playing(people, "Bo", "Mira", phone=True)
    ferry = ann.locator(".case-row .statement", has_text="never left")
    ten = bo.locator(".case-row .statement", has_text="at ten")
    expect(ferry).not_to_contain_text("Contradicted")
    button(ten, "Confront").click()
    expect(bo.get_by_role("dialog").get_by_role("radio", name="Wet mooring rope")).to_be_checked()
    assert not layout_faults(bo)
    button(bo.get_by_role("dialog"), "Confront").click()
    expect(dock(gm)).to_contain_text("no such contradiction")
    press(gm, "It proves nothing")
    expect(log(ann)).to_contain_text("Proves nothing")

    ann.locator(".evidence summary", has_text="rope").drag_to(ferry)
    expect(ann.get_by_role("dialog")).to_be_visible()
    button(ann.get_by_role("dialog"), "Confront").click()
    expect(dock(gm)).to_contain_text("this contradiction")
    press(gm, "It contradicts")
    expect(bo.locator("#moment")).to_contain_text("Contradiction")
    expect(ferry).to_contain_text("Contradicted by: Wet mooring rope")
    expect(log(ann).locator(".speech").last).to_contain_text("Corvin")
    assert not layout_faults(bo)
