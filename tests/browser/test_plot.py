"""The GM prepares a plot before anyone has joined."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults

pytestmark = pytest.mark.slow


def test_a_gm_adds_a_conclusion_links_a_clue_to_it_and_ticks_it_off(people):
    gm = people.gm()
    panel, dialog = gm.locator("#panel"), gm.locator("#dialog")
    gm.locator("#bar [data-opens=casebook]").click()
    panel.get_by_role("button", name="Plot", exact=True).click()
    panel.get_by_role("button", name="Add a conclusion").click()
    dialog.get_by_label("Conclusion").fill("The moon did it")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_be_hidden()

    expect(panel.locator("#plot-focus .plot-card")).to_have_count(1)
    card = panel.locator(".plot-card").first
    expect(card).to_contain_text("No clue leads to this.")
    card.get_by_role("button", name="Link The moon did it").click()
    dialog.get_by_role("searchbox").press_sequentially("sexton's tally")
    expect(dialog.get_by_role("radio", name="supported by The sexton's tally")).to_be_checked()
    dialog.get_by_role("button", name="Link", exact=True).click()
    expect(card).to_contain_text("supported by The sexton's tally")
    expect(card).to_contain_text("0 of 1 clue found")
    expect(card.get_by_role("button", name="Link The moon did it")).to_be_focused()

    card.get_by_role("button", name="Tick as worked out").click()
    expect(card.locator(".state")).to_have_text("Worked out")
    gm.set_viewport_size({"width": 360, "height": 640})
    assert layout_faults(gm) == []
