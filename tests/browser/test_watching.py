"""A spectator follows an evening, which the GM runs from the screen between scenes."""

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import faults
from tests.browser.playing import button, dock, log, playing, press, wait_until_live

pytestmark = pytest.mark.slow


def watching(people, name):
    page = people.page(phone=True)
    page.goto(people.server.player_link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("I am only here to watch").check()
    button(page, "Join").click()
    wait_until_live(page)
    return page


def end_the_scene(gm):
    button(gm, "Change or end scene").click()
    button(gm.get_by_role("dialog"), "End the scene").click()


def test_a_spectator_follows_an_episode_to_its_recap(people):
    gm, sol = people.gm(), watching(people, "Sol")
    expect(sol.get_by_role("radio", name="Cast")).to_be_attached()
    expect(dock(sol).get_by_role("button")).to_have_count(0)

    end_the_scene(gm)
    button(gm, "Begin an episode").click()
    button(gm.get_by_role("dialog"), "Start an episode").click()
    expect(button(gm, "End episode 1")).to_be_visible()
    assert "old mill" not in sol.content()
    assert not faults(gm, ".scene")

    button(gm, "On to “The road to the old mill”").click()
    expect(gm.locator(".scene-notes > [tabindex]")).to_be_visible()
    gm.locator(".scene-notes summary").click()
    expect(gm.locator(".scene-notes > [tabindex]")).to_be_hidden()
    end_the_scene(gm)
    button(gm, "End episode 1").click()
    expect(log(sol)).to_contain_text("The end")
    assert not faults(sol)

    sol.get_by_role("link", name="Read the last episode's recap").click()
    expect(sol.get_by_role("main")).to_contain_text("The road to the old mill")
    assert not faults(sol)


def test_a_second_request_waits_folded_until_the_first_is_ruled_on(people):
    gm = people.gm()
    for name, character in {"Ann": "Isaude", "Bo": "Mira"}.items():
        player = playing(people, name, character)
        button(player, "A lie?").first.click()
        press(player, "Ask the GM")
        expect(dock(gm)).to_contain_text(character)
    expect(button(dock(gm), "Call for the roll")).to_have_count(1)
    expect(gm.locator(".queued summary").first).to_contain_text("Then: Mira")
    assert not faults(gm, ".dock")

    press(gm, "Call for the roll")
    expect(gm.locator(".prompt.mine > .asks")).to_contain_text("Mira")
    expect(gm.locator(".queued")).to_have_count(0)
