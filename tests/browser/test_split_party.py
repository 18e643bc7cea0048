"""Two scenes at once: each page has its own scene's board, log, speaker and drafts."""

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import faults
from tests.browser.mystery import press, seated
from tests.browser.playing import (
    assert_as_if_reloaded,
    button,
    composer,
    dock,
    log,
    say,
    wait_until_live,
)
from tests.browser.test_watching import watching
from tests.browser.test_zones import change_kind, edit, frames_sent_to

pytestmark = pytest.mark.slow

FERRY, BELFRY = "The ferryman's story", "The belfry"
UNAWARE = "Each half is unaware of the other"


def tab(page, title):
    return button(page.get_by_role("navigation", name="Live scenes"), title)


def switch(page, title):
    tab(page, title).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def split(gm, who, kind, *, unaware=True):
    press(gm, "Split the party")
    dialog = gm.locator("#dialog")
    dialog.get_by_role("checkbox", name=who).check()
    dialog.get_by_role("radio", name=kind, exact=True).check()
    dialog.get_by_label("Title").fill(BELFRY)
    dialog.get_by_label(UNAWARE).set_checked(unaware)
    press(dialog, "Split")
    expect(tab(gm, BELFRY)).to_have_attribute("aria-current", "true")


def rejoin(gm):
    press(gm, "Rejoin")
    press(gm.locator("#dialog"), "Rejoin")
    expect(gm.get_by_role("navigation", name="Live scenes")).to_have_count(0)


def test_two_halves_play_unaware_of_each_other_and_rejoin(people):
    gm = people.gm()
    ann, bo = seated(people, Ann="Isaude", Bo="Mira")
    change_kind(gm, "Zone Scene")
    edit(gm, "Edit zones", "Save", More_zones="Boathouse")
    to_ann, to_bo = frames_sent_to(ann), frames_sent_to(bo)
    split(gm, "Mira", "Crime Scene")
    expect(bo.get_by_role("heading", level=1)).to_have_text(BELFRY)
    to_bo.clear()

    edit(gm, "Name places", "Add", Places="the stairs")
    dock(gm).get_by_role("radio", name="the stairs").check()
    for name in ("Black wax", "A sailor's hitch", "An unforced lock"):
        dock(gm).get_by_label("What is found").fill(name)
        dock(gm).get_by_label("Difficulty").fill("1")
        press(dock(gm), "Add")
        expect(gm.get_by_role("region", name="Still hidden")).to_contain_text(name)
        expect(dock(gm).get_by_label("What is found")).to_have_value("")
    press(gm, "Open the search")
    switch(gm, FERRY)

    press(ann, "Move here")
    expect(log(gm)).to_contain_text("Isaude moves to Boathouse.")
    press(bo, "Search the stairs")
    bo.get_by_role("radio", name="Deduction").check()
    press(bo, "Spend a roll")
    press(dock(bo), "Roll")
    expect(tab(gm, BELFRY)).to_contain_text("Your move")
    expect(gm.locator("#moment")).to_be_empty()
    expect(gm.locator("#announcer")).not_to_contain_text("Deduction")
    assert not faults(gm, "#scenes")

    switch(gm, BELFRY)
    press(gm, "Tell them")
    expect(log(bo)).to_contain_text("Black wax")
    expect(log(gm)).not_to_contain_text("Boathouse.")

    switch(gm, FERRY)
    button(gm, "Undo").click()
    expect(ann.locator("#log .struck")).to_contain_text("Isaude moves to Boathouse.")
    expect(bo.locator("#log .struck")).to_have_count(0)
    for page in (gm, ann, bo):
        assert_as_if_reloaded(page)
    assert not [word for word in (BELFRY, "Black wax", "the stairs") if word in "".join(to_ann)]
    assert not [word for word in ("Boathouse", "undid", "Undone") if word in "".join(to_bo)]

    switch(gm, BELFRY)
    rejoin(gm)
    expect(bo.get_by_role("heading", level=1)).to_have_text(FERRY)
    say(bo, "Who buys black candles?")
    expect(ann.locator("#speaker")).to_contain_text("Who buys black candles?")
    expect(log(ann)).not_to_contain_text("Black wax")
    expect(log(gm)).to_contain_text("Black wax")
    expect(gm.locator(f'.heads-run[data-where="{BELFRY}"]').first).to_be_attached()


def test_a_gm_on_a_phone_has_every_tab_and_rejoin_in_sight(people):
    gm = people.gm()
    split(gm, "Mira", "Dialog Scene")
    gm.set_viewport_size({"width": 360, "height": 740})
    for name in (FERRY, BELFRY, "Send across", "Rejoin"):
        expect(tab(gm, name)).to_be_in_viewport(ratio=1)


def test_a_refused_undo_leaves_the_tab_that_it_names_uncovered(people):
    gm = people.gm()
    split(gm, "Mira", "Dialog Scene")
    press(gm, "Ask for a roll")
    gm.locator("#dialog").get_by_role("radio", name="Investigation").first.check()
    press(gm.locator("#dialog"), "Ask")
    switch(gm, FERRY)
    button(gm, "Undo").click()
    expect(gm.locator("#toast")).to_contain_text(BELFRY)
    tabs = gm.get_by_role("navigation", name="Live scenes").bounding_box()
    assert gm.locator("#toast").bounding_box()["y"] >= tabs["y"] + tabs["height"]


def test_two_gms_each_run_a_scene(people):
    gm, cy = people.gm(), people.player("Cy")
    ann, bo = seated(people, Ann="Isaude", Bo="Mira")
    seats = gm.context.new_page()
    seats.goto(gm.url.replace("/t/", "/c/"))
    press(seats.get_by_role("form", name="Cy's role"), "GM")
    press(seats, "Yes, make them a GM")
    expect(seats.get_by_role("dialog")).to_have_count(0)
    button(cy, "Split the party").wait_for()  # The page reloads as a GM's.

    split(gm, "Mira", "Dialog Scene")
    expect(tab(gm, FERRY)).to_contain_text("Cy is here")
    expect(tab(cy, FERRY)).to_have_attribute("aria-current", "true")
    expect(tab(cy, BELFRY)).to_contain_text("is here")
    say(gm, "The bell is gone.")
    say(cy, "I saw nothing.")
    for pages, heard, unheard in (
        ((gm, bo), "The bell is gone.", "I saw nothing."),
        ((cy, ann), "I saw nothing.", "The bell is gone."),
    ):
        for page in pages:
            expect(page.locator("#speaker")).to_contain_text(heard)
            expect(log(page)).not_to_contain_text(unheard)


def test_a_switch_brings_that_scenes_log_speaker_and_drafts(people):
    gm, sol = people.gm(), watching(people, "Sol")
    ann, bo = seated(people, Ann="Isaude", Bo="Mira")
    split(gm, "Mira", "Dialog Scene", unaware=False)
    say(bo, "Up the stairs.")
    composer(gm).fill("For the belfry")
    switch(gm, FERRY)
    expect(composer(gm)).to_have_value("")
    gm.locator("#voices").get_by_role("radio", name="Narrator").check()
    composer(gm).fill("For the ferry")
    say(ann, "Down by the water.")
    for page in (gm, sol):
        expect(page.locator("#speaker")).to_contain_text("Down by the water.")
        switch(page, BELFRY)
        expect(page.locator("#speaker")).to_contain_text("Up the stairs.")
        expect(log(page)).not_to_contain_text("Down by the water.")
    assert not faults(sol)
    expect(composer(gm)).to_have_value("For the belfry")

    gm.reload()
    wait_until_live(gm)
    expect(composer(gm)).to_have_value("For the belfry")
    switch(gm, FERRY)
    expect(composer(gm)).to_have_value("For the ferry")
    expect(gm.locator("#voices").get_by_role("radio", name="Narrator")).to_be_checked()

    dock(gm).get_by_role("radio", name="Influence").check()
    goal = dock(gm).get_by_label("Goal")
    goal.fill("make her leave")
    switch(gm, BELFRY)
    assert "make her leave" not in gm.locator(".dock input").evaluate_all(
        "all => all.map(i => i.value)"
    )
    switch(gm, FERRY)
    expect(goal).to_have_value("make her leave")

    rejoin(gm)
    expect(composer(gm)).to_have_value("For the belfry\nFor the ferry")


def test_a_long_log_still_follows_its_end_after_a_rejoin(people):
    gm = people.gm()
    for number in range(int(log(gm).get_attribute("data-page"))):
        composer(gm).fill(f"Line {number}")
        composer(gm).press("Enter")
    split(gm, "Isaude", "Free Scene")
    say(gm, "Up the stairs")
    switch(gm, FERRY)
    say(gm, "On the bank")
    rejoin(gm)
    expect(log(gm)).to_contain_text("Up the stairs")
    say(people.player("Ann"), "All together")
    expect(log(gm).get_by_text("All together")).to_be_in_viewport()
