"""Tips, announcements and the keyboard, in one short game. test_access_sweep.py has the rest."""

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import operate, reach, submit
from tests.browser.playing import Wire, button, choose, dock, log, playing, press, say

pytestmark = pytest.mark.slow

LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((each) => [...each.addedNodes]);
        heard.push(...added.map((each) => each.textContent));
    }).observe(document.getElementById("announcer"), { childList: true, subtree: true });
}"""
UNDERLINED = "[...CSS.highlights.get('term')].map(String)"


def tip(page):
    return page.get_by_role("tooltip")


def test_terms_explain_themselves_and_a_turn_is_heard_once_and_played_by_keyboard(people):
    gm, bo = people.gm(), playing(people, "Bo", "Mira", phone=True)
    wire = Wire(bo)
    bo.evaluate(LISTEN)

    choose(bo, "Check a claim")
    dock(bo).get_by_label("Medicine").tap()
    expect(tip(bo)).to_contain_text("wounds")
    expect(dock(bo).get_by_role("radio", name="Medicine", exact=True)).to_be_checked()

    with gm.expect_response("**/panel/glossary/"):
        gm.mouse.move(1, 1)
    bo.keyboard.press("m")
    operate(dock(bo).get_by_role("radio", name="Test for a lie"))
    submit(dock(bo).locator("form:visible"))
    dock(gm).get_by_label("Dim light").hover()
    expect(tip(gm)).to_contain_text("House value: +1 to the Target Number")
    gm.keyboard.press("Escape")
    expect(tip(gm)).to_be_hidden()
    reach(rehearsed := dock(gm).get_by_role("checkbox", name="Rehearsed"))
    expect(rehearsed).to_have_accessible_description(
        "Rehearsed: The speaker has practised this story. House value: +2 to the Target Number."
    )
    press(gm, "Call for the roll")
    expect(button(dock(bo), "Roll")).to_be_visible()

    wire.cut()
    say(gm, "Stranger")
    wire.mend()
    expect(log(bo)).to_contain_text("Stranger")
    operate(button(dock(bo), "Roll"))
    expect(log(bo)).to_contain_text("Deceit")
    expect(dock(bo)).to_be_focused()

    heard = bo.evaluate("heard")
    for words in ("Attempt", "Your turn", "Stranger", "Deceit"):
        assert sum(words in line for line in heard) == 1, heard
    assert len(heard) == 4
    bo.wait_for_function(f"() => {UNDERLINED}.includes('Deceit')")
    assert "Stranger" not in bo.evaluate(UNDERLINED)

    gm.keyboard.press("Escape")
    gm.keyboard.press("g")
    gm.get_by_label("Find a term").fill("opening cold")
    expect(gm.locator(".glossary dt")).to_have_text(["Opening cold"])

    gm.locator("#bar [data-close-panel]").click()
    gm.locator("#party").get_by_role("button", name="Corvin").click()
    expect(gm.locator("#panel")).to_contain_text("forty silver")
    gm.emulate_media(media="print")
    printed = gm.locator("body").inner_text()
    assert "Deceit" in printed
    assert "forty silver" not in printed
    assert "Stranger" not in printed
