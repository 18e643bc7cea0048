"""A GM defines a sheet while a player has it open on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, dock, log, wait_until_live
from tests.browser.test_site import admin_of


@pytest.mark.slow
def test_a_sheet_is_defined_filled_in_and_rolled(people):
    people.expect_errors("status of 422")
    gm, ann = admin_of(people), people.page(phone=True)
    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("Campaign name").fill("Salt and rope")
    gm.get_by_role("checkbox", name="Any game").check()
    button(gm, "Create campaign").click()
    ann.goto(gm.get_by_label("Invitation link").input_value())
    gm.goto(gm.url.replace("/c/", "/t/"))
    wait_until_live(gm)
    gms, anns = gm.locator("#dialog"), ann.locator("#dialog")
    button(gm, "Choose your dice and sheet").click()
    gms.get_by_role("radio", name="2d6 in three bands").check()
    button(gms, "Use it").click()

    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Join").click()
    wait_until_live(ann)
    dock(ann).get_by_role("radio").first.check()
    dock(ann).get_by_label("Name").first.fill("Isaude")
    ann.keyboard.press("Enter")
    ann.get_by_role("radio", name="Sheet").check()
    button(ann, "Edit sheet").click()
    anns.get_by_label("Nerve").fill("2")
    anns.get_by_label("Notes").fill("Owes the ferryman.")

    button(gm, "Dashboard").click()
    gm.get_by_role("button", name="Sheet", exact=True).click()
    button(gm, "Change the roll").click()
    expect(gms.get_by_label("Results")).to_be_visible()
    expect(button(gms, "Insert a picture")).to_have_count(0)
    expect(button(anns, "Insert a picture")).to_have_count(2)
    button(gms, "Close").click()
    button(gm, "Edit Nerve").click()
    gms.get_by_label("Name").fill("Sea legs & grit")
    button(gms, "Save").click()
    expect(button(gm, "Edit Sea legs & grit")).to_be_visible()
    button(anns, "Save").click()
    expect(anns).to_contain_text("“Nerve” was renamed or removed")
    anns.get_by_label("Sea legs & grit").fill("2")
    button(anns, "Save").click()
    button(ann, "One more: Harm").click()
    expect(ann.locator("#sheets")).to_contain_text("Harm 1/6")
    expect(ann.locator("#sheets")).to_contain_text("Owes the ferryman.")
    button(ann, "Roll Sea legs & grit").click()
    expect(log(gm)).to_contain_text("Isaude rolls Sea legs & grit")

    button(gm, "Edit Sea legs & grit").click()
    gms.get_by_label("Remove it").check()
    button(gms, "Save").click()
    gms.get_by_label("This deletes what is filled in for Sea legs & grit (Isaude)").check()
    button(gms, "Save").click()
    expect(ann.locator("#sheets")).not_to_contain_text("Sea legs")
