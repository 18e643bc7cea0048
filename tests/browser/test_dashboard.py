import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import open_menu, say

pytestmark = pytest.mark.slow


def press(page, name, within="#table"):
    page.locator(within).get_by_role("button", name=name).first.click()


def save(page, button, **texts):
    dialog = page.locator("#dialog")
    for label, text in texts.items():
        dialog.get_by_role("textbox", name=label).first.fill(text)
    dialog.get_by_role("button", name=button, exact=True).click()
    expect(dialog).to_be_hidden()


def test_an_evening_run_from_the_dashboard(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    press(ann, "Play Isaude")
    press(gm, "Dashboard")
    press(gm, "Start an episode")
    save(gm, "Start an episode", Title="The bell")
    press(gm, "Prepare a scene")
    gm.get_by_role("radio", name="Travel Scene").check()
    save(gm, "Prepare", Title="Traitor's lair")
    press(gm, "Add a passage")
    save(gm, "Add", Passage="Water drips from the vault.")
    expect(gm.locator("#panel")).to_contain_text("Water drips")
    assert not re.search("Traitor|Water drips", ann.content())

    press(gm, "Start: Traitor's lair", "#panel")
    press(gm, "Keep it waiting", "#dialog")
    expect(ann.get_by_role("heading", name="Traitor's lair")).to_be_visible()
    press(gm, "Read aloud", "#notes")
    expect(ann.get_by_role("log").get_by_text("Water drips")).to_be_visible()

    ann.get_by_role("radio", name="Sheet").check()
    press(ann, "Add a counter")
    save(ann, "Add", Name="Torches")
    press(ann, "One more: Torches")
    expect(gm.locator("#cast")).to_contain_text("Torches 1")

    press(gm, "Dashboard")
    press(gm, "End the episode")
    press(ann, "Journal")
    press(ann, "Write a note")
    save(ann, "Save", Title="Suspects", Note="The **sexton**")
    expect(ann.locator("#panel strong")).to_have_text("sexton")
    ann.get_by_role("link", name="Episode 1: The bell").click()
    expect(ann.get_by_role("main")).to_contain_text("Water drips from the vault.")

    gm.get_by_role("link", name="View as Ann").click()
    expect(gm.get_by_text("You are viewing the table as Ann")).to_be_visible()
    press(gm, "Casebook")
    expect(gm.locator("#panel")).to_contain_text("Wet mooring rope")
    assert not re.search("Suspects|GM only", gm.content())


def test_lines_are_edited_and_hidden_on_every_screen_and_stay_so(people):
    gm, ann, bo = people.gm(), people.player("Ann"), people.player("Bo")
    say(ann, "Teh bell")
    ann.get_by_role("log").get_by_text("Teh bell").click()
    press(ann, "Edit", "#log")
    save(ann, "Save", Line="The cursed bell")
    expect(bo.get_by_role("log")).to_contain_text("The cursed bell")

    gm.locator("#log-scroll").press("ArrowUp")
    press(gm, "Hide from players")
    save(gm, "Hide")
    expect(bo.get_by_role("log")).not_to_contain_text("cursed")
    expect(gm.get_by_role("log")).to_contain_text("Hidden: GM only")
    bo.reload()
    assert "cursed" not in bo.content()


def test_a_pause_names_nobody_and_the_title_says_when_the_table_waits_for_you(people):
    gm, ann = people.gm(), people.player("Ann")
    expect(ann).to_have_title(re.compile("Your move"))
    press(ann, "Play Isaude")
    expect(ann).not_to_have_title(re.compile("Your move"))
    open_menu(gm)
    gm.get_by_label("Chime on my turn").check()
    gm.keyboard.press("Escape")
    press(ann, "Pause the table")
    expect(gm.get_by_role("log")).to_contain_text("Someone has paused the table.")
    press(gm, "Resume play")
    expect(ann.get_by_text("The table is paused.")).to_be_hidden()
    press(ann, "A lie?")
    press(ann, "Ask the GM", ".move:has(:checked) + .form")
    expect(gm).to_have_title(re.compile("Your move"))


def test_a_phones_tabs_lead_back_to_the_scene_and_to_the_latest_of_the_log(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    press(ann, "Play Isaude")
    for number in range(12):
        say(gm, f"Line {number}")
        expect(ann.get_by_role("log").get_by_text(f"Line {number}", exact=True)).to_be_visible()
    expect(ann.locator("#unread-count")).to_be_hidden()
    ann.get_by_role("radio", name="Log").check()
    expect(ann.get_by_role("log").get_by_text("Line 11")).to_be_in_viewport()
    press(ann, "Journal")
    expect(ann.get_by_role("heading", name="Journal")).to_be_visible()
    ann.get_by_role("radio", name="Scene").click()
    expect(ann.get_by_role("heading", name="The ferryman's story")).to_be_visible()


def test_a_panel_opened_before_the_scripts_load_is_the_viewed_players(people):
    gm, _, held, asked = people.gm(), people.player("Ann"), [], []
    press(gm, "Dashboard")
    gm.route("**/table/main.*.js", lambda route, request: held.append(route))
    address = gm.get_by_role("link", name="View as Ann").evaluate("link => link.href")
    gm.goto(address, wait_until="commit")
    gm.on("request", lambda request: asked.append(request.url))
    casebook = gm.get_by_role("button", name="Casebook").first
    expect(casebook).to_have_attribute("data-htmx-powered", re.compile(".*"))
    casebook.press("Enter")
    held[0].continue_()
    expect(gm.locator("#panel")).to_contain_text("Wet mooring rope")
    panels = [url for url in asked if "/panel/" in url]
    assert panels
    assert all("as=" in url for url in panels)
    assert "GM only" not in gm.content()


def test_an_ended_scene_opens_from_the_dashboard(people):
    gm = people.gm()
    panel = gm.locator("#panel")
    press(gm, "Change or end scene")
    save(gm, "End the scene")
    press(gm, "Dashboard")
    press(gm, "Ended", "#panel")
    press(gm, "Open The ferryman's story", "#panel")
    expect(panel).to_contain_text("Talk as Corvin")
    expect(panel.get_by_role("button", name="Edit scene")).to_have_count(0)
