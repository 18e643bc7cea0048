"""The demo, played by a GM and two players, one of them on a phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.auditing import show_in
from tests.browser.playing import (
    SHOWN,
    assert_as_if_reloaded,
    behind_the_screen,
    button,
    choose,
    composer,
    dock,
    log,
    playing,
    press,
    say,
    spend_a_point,
    wait_until_live,
)


@pytest.fixture
def party(people):
    gm = people.gm()
    return gm, playing(people, "Ann", "Isaude"), playing(people, "Bo", "Mira", phone=True)


def ask_for_names(ann):
    choose(ann, "Influence")
    ann.get_by_label("Goal").fill("name his passengers")
    ann.get_by_role("textbox", name="Approach").fill("offering protection")
    press(ann, "Ask the GM")


def assert_accessible(page):
    for theme in ("light", "dark"):
        show_in(page, theme)
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.whole_demo
def test_the_demo_scene_is_played_to_its_end(party):
    gm, ann, bo = party
    bell = bo.locator(".statement", has_text="rang at ten")
    button(bell, "A lie?").click()
    press(bo, "Ask the GM")
    expect(dock(ann)).to_contain_text("Waiting for the GM")
    press(gm, "Call for the roll")
    press(bo, "Roll")
    expect(bell).to_contain_text("No reliable sign")

    button(bell, "Check the facts").click()
    press(bo, "Ask the GM")
    press(gm, "Grant it")
    press(gm, "Release the contradiction")
    expect(bell).to_contain_text("Contradicted by: The sexton's tally")

    ask_for_names(ann)
    choose(gm, "Clear benefit")
    expect(dock(gm)).to_contain_text("69% to succeed")
    assert_accessible(gm)
    press(gm, "Call for the roll")
    press(ann, "Roll")
    expect(log(bo).locator(".entry").last).to_contain_text(re.compile("Success|Failure"))
    button(gm, "Say it: They took it").click()
    expect(bo.get_by_role("region", name="Statements")).to_contain_text("to the old mill")
    assert_accessible(bo)
    for player in (ann, bo):
        assert not re.search("hooded men|forty silver|Black wax|paid me", player.content())

    button(gm, "Change or end scene").click()
    button(gm, "End the scene").click()
    for left in (1, 0):
        button(dock(gm), "Done").first.click()
        expect(button(dock(gm), "Done")).to_have_count(left)
    for player in (ann, bo):
        expect(player.get_by_role("heading", name="Between scenes")).to_be_visible()
    assert_as_if_reloaded(ann)


def test_the_pages_outlive_a_killed_server_and_nothing_shown_is_lost(server, party):
    gm, ann, bo = party
    ask_for_names(ann)
    press(gm, "Call for the roll")
    say(bo, "/r 1d1000")
    for page in party:
        expect(log(page)).to_contain_text("Mira rolls")
    shown = [page.evaluate(SHOWN)[1:] for page in party]
    composer(ann).fill("Half a thought")

    server.kill()
    for page in party:
        expect(page.get_by_text("The connection is lost")).to_be_visible()
    server.start()
    for page in party:
        wait_until_live(page)

    assert [page.evaluate(SHOWN)[1:] for page in party] == shown
    expect(composer(ann)).to_have_value("Half a thought")
    press(ann, "Roll")
    expect(log(gm).locator(".entry").last).to_contain_text(re.compile("(Success|Failure) by"))


@pytest.mark.slow
def test_an_npcs_appeal_physical_dice_and_an_override(people):
    gm, bo = people.gm(), playing(people, "Bo", "Mira", phone=True)
    button(gm, "Dashboard").click()
    button(gm, "Rule sets and dice").click()
    gm.get_by_label("Accept the faces of physical dice").check()
    button(gm, "Save").click()
    choose(gm, "Influence")
    dock(gm).get_by_role("radiogroup", name="Whom").get_by_role("radio", name="Mira").check()
    gm.get_by_label("Goal").fill("let him go home")
    gm.get_by_role("textbox", name="Approach").fill("his sick daughter")
    press(gm, "Set the modifiers")
    press(gm, "Call for the roll")
    bo.get_by_label("Your own dice").fill("13")
    press(bo, "Roll")
    expect(dock(bo)).to_contain_text("A d12 cannot show 13.")
    bo.get_by_label("Your own dice").fill("12")
    press(bo, "Roll")
    button(gm, "Override").click()
    gm.get_by_role("radio", name="Success").check()
    button(gm.get_by_role("dialog"), "Override").click()
    expect(log(bo)).to_contain_text("Corvin succeeds, as the GM rules")
    press(bo, "Refuse")
    expect(log(gm)).to_contain_text("Mira refuses")

    log(gm).get_by_text("River mist").click()
    button(gm, "Put on the record").click()
    button(gm.get_by_role("dialog"), "Put on the record").click()
    expect(bo.get_by_role("region", name="Statements")).to_contain_text("River mist")


@pytest.mark.whole_demo
@pytest.mark.slow
def test_a_fight_and_a_journey(people):
    gm, bo = people.gm(), playing(people, "Bo", "Mira", phone=True)
    spend_a_point(gm, bo, "Mira")
    expect(gm.get_by_text("2 Action Points left")).to_be_visible()
    press(bo, "End Mira's turn")
    expect(dock(bo)).to_contain_text("Waiting for the GM")

    behind_the_screen(gm, "Up next")
    button(gm, "Start: The road to the old mill").click()
    button(gm, "End it").click()
    choose(gm, "Add a leg")
    gm.get_by_label("To where?").fill("The weir")
    press(gm, "Plan it")
    button(gm, "Travel it: The weir").click()
    expect(bo.locator(".journey")).to_contain_text("After 4 hours · Day 2, 03:40")
    button(gm, "Travel on: The reeds below the mill").click()
    expect(bo.locator(".journey")).to_contain_text("After 2 hours · Day 2, 05:40")
