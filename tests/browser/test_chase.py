"""Chases with physical dice: three players after Corvin, and one."""

import pytest
from playwright.sync_api import expect

from tests.browser.mystery import dock, press, seated, start_scene
from tests.browser.playing import behind_the_screen

pytestmark = pytest.mark.slow


def roll_off(page, faces):
    dock(page).get_by_label("Your own dice").fill(faces)
    press(dock(page), "Roll")


def roll_by_hand(gm):
    gm.goto(f"{gm.url}do/choose-rules/")
    gm.get_by_label("Accept the faces of physical dice").check()
    gm.get_by_label("Wait for the GM to roll for NPCs").check()
    press(gm, "Save")


def test_three_players_run_corvin_down(people):
    gm = people.gm()
    ann, bo, cy = seated(people, Ann="Isaude", Bo="Mira", Cy="Tam")
    behind_the_screen(gm, "Up next")
    start_scene(gm, "Chase", "Corvin")
    roll_by_hand(gm)

    def roll_round(*faces):
        for page, face in zip((ann, bo, cy), faces, strict=True):
            roll_off(page, face)
            expect(dock(page).get_by_label("Your own dice")).to_have_count(0)
        for left in (2, 1, 0):
            prompt = dock(gm).locator(".prompt").first
            prompt.get_by_label("Your own dice").fill("3")
            press(prompt, "Roll for Corvin")
            expect(dock(gm).locator(".prompt")).to_have_count(left)

    press(dock(gm), "Start the chase")
    roll_round("6", "1", "1")
    expect(ann.locator(".race-card").first).to_contain_text("One more win and you catch Corvin.")
    expect(bo.locator(".race-card").first).to_contain_text(
        "One more win and Corvin shakes you off."
    )

    ahead, behind = (gm.locator(".race", has_text=n).locator(".pack") for n in ("Isaude", "Mira"))
    expect(gm.locator(".lane").first).to_have_css("--x", "64")
    gm.evaluate("Promise.allSettled(sideboard.getAnimations({subtree: true}).map(a => a.finished))")
    assert ahead.bounding_box()["x"] > behind.bounding_box()["x"]

    ann.get_by_role("radio", name="Run beats hide").check()
    ann.get_by_text("Other skills").click()
    ann.get_by_role("radio", name="Conviction").check()
    press(ann, "Lock in")
    own_pick = ann.get_by_text("Only you · Run, with Conviction")
    expect(own_pick).to_be_visible()
    ann.reload()
    expect(own_pick).to_be_visible()
    for other in (gm, bo):
        expect(other.locator(".racer", has_text="Isaude")).to_contain_text("has picked")
        expect(other.locator(".pick-card.down")).to_have_text([""])
        expect(other.locator(".scene")).not_to_contain_text("Conviction")

    for page in (bo, cy, gm):
        press(page, "Lock in")
    for page in (gm, ann, bo, cy):
        expect(page.locator(".racer", has_text="Isaude")).to_contain_text("Run · Conviction")
        expect(page.locator(".pick-card.up")).to_have_count(4)
    roll_round("5", "2", "4")
    for page in (gm, ann, bo, cy):
        expect(page.locator(".chase-outcome")).to_contain_text("Caught: Corvin.")
    expect(ann.locator(".pips").first.get_by_role("listitem")).to_have_text(
        ["Round 1: You", "Round 2: You"]
    )


def test_the_gm_rolls_first_and_then_corrects_the_only_round(people):
    gm = people.gm()
    (ann,) = seated(people, Ann="Isaude")
    behind_the_screen(gm, "Up next")
    start_scene(gm, "Chase", "Corvin", without=("Mira", "Tam"))
    roll_by_hand(gm)
    press(dock(gm), "Start the chase")
    expect(dock(gm).get_by_role("button", name="Add dice for Corvin")).to_be_visible()
    press(dock(gm), "Roll for Isaude")
    expect(gm.locator("#dialog")).to_contain_text("Dice of Isaude")
    press(gm.locator("#dialog"), "Close")

    dock(gm).get_by_label("Your own dice").fill("2")
    press(dock(gm), "Roll for Corvin")
    expect(dock(gm)).to_contain_text("Waiting for Ann")
    roll_off(ann, "5")
    expect(gm.get_by_role("log")).to_contain_text("Isaude wins")

    behind_the_screen(gm, "This scene")
    press(gm, "Correct a round")
    expect(gm.locator("#dialog")).to_contain_text("Isaude after Corvin: 1 won by Isaude")
    press(gm.locator("#dialog"), "Correct")
    expect(gm.get_by_role("log")).to_contain_text("The GM gives round 1 to Corvin.")
