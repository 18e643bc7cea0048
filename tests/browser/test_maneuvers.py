import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.playing import button, choose, dock, log, playing, press

pytestmark = pytest.mark.slow


def rate(gm, name, **ratings):
    gm.locator("#party").get_by_role("button", name=name).click()
    gm.get_by_role("button", name="Add a sheet: Social maneuvers").click()
    for rating, value in ratings.items():
        gm.get_by_role("dialog").get_by_label(rating, exact=True).fill(str(value))
    button(gm.get_by_role("dialog"), "Save").click()
    button(gm, "← The scene").click()


def talk_socially(gm):
    button(gm, "Change or end scene").click()
    gm.get_by_role("radio", name="Social Scene").check()
    gm.get_by_role("button", name="Change", exact=True).click()


def floor(page):
    return page.get_by_role("region", name="The floor")


def test_a_conversation_of_three_with_an_interrupt_and_a_walk_away(people):
    gm = people.gm()
    ann, bo = playing(people, "Ann", "Isaude"), playing(people, "Bo", "Mira", phone=True)
    # The dice are real, so these leave them no say: a net this low empties the speaker's pool.
    rate(gm, "Corvin", Grit=20)
    rate(gm, "Mira", Etiquette=20, Strength=4)
    talk_socially(gm)

    floor(gm).get_by_role("button", name="Mira").click()
    button(gm, "Edit modifiers: Mira").click()
    gm.get_by_role("dialog").get_by_label("Banked dice").fill("2")
    button(gm.get_by_role("dialog"), "Save").click()

    press(ann, "Try it")
    press(ann, "Roll")
    expect(log(bo)).to_contain_text("Isaude talks with Corvin")
    expect(floor(bo)).to_contain_text(re.compile(r"−\d+ carry"))
    expect(dock(ann)).to_contain_text("Waiting for Bo")

    choose(bo, "Interrupt")
    expect(dock(bo).locator(".outcomes")).to_contain_text("Takes the floor")
    press(bo, "Interrupt")
    press(bo, "Roll")
    expect(floor(ann).locator(".speaker")).to_contain_text("Mira")

    dock(bo).get_by_text("Question", exact=True).click()
    dock(bo).get_by_label("Banked dice").fill("2")
    expect(dock(bo).locator(".forecast")).to_contain_text(re.compile(r"\+2 banked", re.IGNORECASE))
    dock(bo).get_by_label("Banked dice").fill("0")

    dock(bo).get_by_text("Awe", exact=True).click()
    choose(bo, "Intimidate")
    expect(dock(bo).get_by_label("With violence")).to_be_visible()
    expect(dock(bo)).to_contain_text("7 dice: +3 Awareness, +4 Strength")
    found = Axe().run(bo)
    assert not found.violations_count, found.generate_report()
    dock(bo).get_by_label("Corvin").check()
    dock(bo).get_by_label("Isaude").uncheck()
    press(bo, "Try it")
    press(bo, "Roll")
    expect(log(ann)).to_contain_text("Mira threatens Corvin")

    choose(gm, "Walk Away")
    press(gm, "Walk Away")
    expect(ann.locator(".talker", has=ann.get_by_text("Walked away"))).to_contain_text("Corvin")
    expect(gm.locator("#cast")).to_contain_text("Willpower 2/3")
    assert not layout_faults(bo)
    floor(ann).get_by_role("button", name="Isaude").click()
    expect(button(ann, "Note a secret of your own")).to_be_visible()
    assert "Grit 20" not in ann.content()


def test_a_players_lie_to_another_passes_for_talk_and_leaves_them_their_say(people):
    gm = people.gm()
    ann, bo = playing(people, "Ann", "Isaude"), playing(people, "Bo", "Mira", phone=True)
    rate(gm, "Isaude", Awareness=20, Deceit=20)
    talk_socially(gm)

    dock(ann).get_by_text("Sway", exact=True).click()
    choose(ann, "Deceive")
    dock(ann).get_by_label("Mira").check()
    dock(ann).get_by_label("Corvin").uncheck()
    press(ann, "Try it")
    press(gm, "Call for the roll")
    press(ann, "Roll")
    expect(log(ann)).to_contain_text("first, the background")
    press(ann, "Roll")
    expect(log(ann)).to_contain_text("Believed")
    expect(dock(bo)).to_contain_text("Waiting for Ann")
    press(gm, "Tell them")
    expect(floor(ann)).to_contain_text("GM and Ann only")

    press(bo, "Unsure")
    expect(dock(bo).get_by_role("button", name="Listen", exact=True)).to_be_visible()
    expect(dock(ann)).to_contain_text("Waiting for Bo")
    expect(log(bo)).to_contain_text("Isaude talks with Mira")
    expect(floor(bo)).not_to_contain_text("carry")
    for secret in ("lies to", "the background", "Believed"):
        assert secret not in bo.content()
