"""A press that comes twice does one thing. test_presses_sweep.py tries the whole dock."""

import pytest
from playwright.sync_api import expect

from tests.browser.hasty import Hasty
from tests.browser.keyboard import MOMENT
from tests.browser.playing import behind_the_screen, button, dock, log, open_menu, playing

pytestmark = pytest.mark.slow

NOTE_PRESSES = """window.pressed = [];
    addEventListener("click", ({ target }) => pressed.push(target.textContent))"""


def test_a_second_click_tap_or_enter_does_nothing_and_a_deliberate_one_does(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude", phone=True)
    button(gm, "Say it: Nobody paid me").click()
    button(gm, "Reveal Black wax").click()
    expect(log(ann)).to_contain_text("Black wax")
    hasty, undo = Hasty(gm), button(gm, "Undo")

    for how in ("click", "enter"):
        hasty.twice(undo, how)
        gm.clock.run_for(MOMENT)
        button(gm, "Redo").click()
        hasty.wait_for_answers()
    assert hasty.commands == ["undo", "redo"] * 2

    undo.focus()
    for _ in range(3):  # It is held down.
        gm.keyboard.down("Enter")
        hasty.wait_for_answers()
        gm.clock.run_for(2 * MOMENT)
    gm.keyboard.up("Enter")
    assert hasty.commands.count("undo") == 3
    gm.keyboard.press("Enter")
    expect(button(gm, "Say it: Nobody paid me")).to_be_visible()

    button(gm, "Say it: Nobody paid me").click()
    button(gm, "Reveal Black wax").click()  # The clock stands: another control needs no pause.
    expect(log(ann).get_by_text("Black wax in the bilge")).to_have_count(2)

    influence = dock(ann).get_by_role("radio", name="Influence")
    Hasty(ann).twice(dock(ann).locator("label", has_text="Influence").first, "tap")
    expect(influence).to_be_checked()


def test_a_second_press_misses_the_dialog_or_the_page_that_the_first_opened(people):
    gm = people.gm()
    hasty, dialog = Hasty(gm), gm.locator("#dialog")
    behind_the_screen(gm, "Cast")
    gm.evaluate(NOTE_PRESSES)
    for how in ("enter", "click"):
        hasty.twice(button(gm, "Add or remove"), how, until=expect(dialog).not_to_be_empty)
        expect(dialog).to_be_visible()
        gm.keyboard.press("Escape")
        expect(dialog).to_be_empty()
    assert gm.evaluate("pressed") == ["Add or remove"] * 2

    open_menu(gm)
    hasty.twice(gm.get_by_role("link", name="My seat"), until=lambda: gm.wait_for_url("**/me/"))
    expect(gm.locator(".press-guard")).to_be_visible()
    gm.clock.run_for(MOMENT)
    expect(gm.locator(".press-guard")).to_have_count(0)
