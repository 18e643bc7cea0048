"""A format, a crime scene, a spend and a montage, as the GM and as a player on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.mystery import dock, press, seated, start_scene

pytestmark = pytest.mark.slow


def test_an_investigation(server, people):
    gm = people.gm()
    (ann,) = seated(people, Ann="Isaude")
    start_scene(gm, "Crime Scene")
    press(gm, "Name places")
    gm.locator("#dialog").get_by_label("Places").fill("the stairs, the hoist")
    press(gm.locator("#dialog"), "Add")
    dock(gm).get_by_role("radio", name="the stairs").check()
    for name in ("Black wax", "A sailor's hitch", "An unforced lock"):
        dock(gm).get_by_label("What is found").fill(name)
        dock(gm).get_by_label("Difficulty").fill("1")
        press(dock(gm), "Add")
        expect(gm.get_by_role("region", name="Still hidden")).to_contain_text(name)
        expect(dock(gm).get_by_label("What is found")).to_have_value("")
    press(gm, "Open the search")

    places = ann.get_by_role("group", name="Places").get_by_role("group")
    expect(places).to_contain_text(["the hoist", "the stairs"])
    expect(gm.get_by_role("img", name="still hidden")).to_have_count(1)
    expect(ann.get_by_role("img", name="still hidden")).to_have_count(0)
    press(places.last, "Search the stairs")
    expect(ann.get_by_label("Where")).to_be_hidden()
    ann.get_by_role("radio", name="Deduction").check()
    press(ann, "Spend a roll")
    press(dock(ann), "Roll")
    press(gm, "Tell them")
    press(ann, "Pin: Black wax")
    expect(gm.get_by_role("region", name="Pinned")).to_contain_text("Black wax")
    expect(ann.locator(".budget")).to_contain_text("4 rolls left")
    expect(places.last).to_contain_text("Tried Deduction")
    expect(places.last).to_contain_text("Black wax")

    ann.get_by_role("radio", name="Stake my life on it").check()
    expect(dock(ann).get_by_text("Crime Scene (a new case)")).to_be_visible()

    press(ann, "Status and cases")
    ann.get_by_role("button", name="Call for aid").click()
    ann.get_by_label("What help do you need?").fill("a ladder")
    press(ann.locator("#dialog"), "Spend 1 honour")
    expect(gm.locator("#cast")).to_contain_text("4 honour")
    press(ann, "← The scene")

    press(gm, "Status and cases")
    press(gm, "Set the format")
    gm.get_by_role("radio", name="Pilot").check()
    press(gm, "Save")
    expect(gm.locator("#panel")).to_contain_text("A pilot")
    assert "A pilot" in people.page().request.get(server.player_link).text()
    press(gm, "← The scene")

    start_scene(gm, "Montage")
    ann.get_by_role("radio", name="Start a group").check()
    ann.get_by_label("Task").fill("Ask along the wharves")
    ann.get_by_label("To learn").fill("who crossed")
    press(ann, "Set off")
    gm.get_by_role("checkbox", name="Socialise").check()
    gm.get_by_label("Difficulty for Socialise").fill("1")
    gm.get_by_label("Success learns").fill("The ferry was out.")
    press(gm, "Offer")
    ann.get_by_label("How and why").fill("I stand a round.")
    press(ann, "Choose")
    press(gm, "Everyone rolls")
    expect(gm.locator("#question")).to_contain_text("In no group: Mira and Tam.")
    press(gm, "Go ahead")
    press(dock(ann), "Roll")
    press(gm, "Show it")
    expect(ann.get_by_role("list", name="Shots")).to_contain_text("Learned: The ferry was out.")
