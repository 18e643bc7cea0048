"""How much of a page a push touches, and how often the page is measured."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, log, press, say
from tests.browser.test_debate import (
    mira_begins_against_rook,
    mira_has_too_many_cards_on_rooks_turn,
    position,
    token,
)

pytestmark = pytest.mark.slow

NOTE_CHANGES = """(element) => {
    window.changes = [];
    const note = (made) => changes.push(...made.map((change) => change.attributeName));
    new MutationObserver(note).observe(element, { attributes: true, subtree: true });
}"""
# Two bursts of pushes, of which the second comes between a paint and the next.
BURSTS = """async () => {
    const { receive } = await import(document.querySelector("[href*='table/pushes.']").href);
    const nextFrame = () => new Promise((done) => requestAnimationFrame(() => done()));
    const line = (id) => `<@+log><article id="e-${id}" class="entry"><p>${id}</p></article>`;
    let measured = 0;
    document.getElementById("table").addEventListener("settled", () => (measured += 1));
    for (const burst of ["first", "second"]) {
        for (let n = 1; n <= 40; n++) receive(receive, line(`${burst}-${n}`));
        await new Promise((done) => table.addEventListener("settled", done, { once: true }));
    }
    await nextFrame();
    return measured;
}"""
HOLD_PAINTS = """() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.paint = () => held.forEach((window.requestAnimationFrame = request).bind(window));
}"""


def test_a_burst_of_pushes_is_measured_once_and_the_log_follows_it(people):
    gm = people.gm()
    say(gm, "Ready")
    assert gm.evaluate(BURSTS) == 2
    expect(log(gm).get_by_text("second-40")).to_be_in_viewport()
    expect(gm.locator("#unread")).to_be_hidden()


def test_a_push_leaves_alone_the_pieces_that_it_does_not_change(people):
    gm, _ = mira_begins_against_rook(people)

    expect(token(gm, "Mira")).to_contain_class("acting")
    button(gm, "← The scene").click()

    def move_rook(to):
        token(gm, "Rook").click()
        position(gm, to).locator(".go").click()
        expect(position(gm, to)).to_contain_text("Rook")

    move_rook("The gallery")
    token(gm, "Mira").evaluate(NOTE_CHANGES)
    move_rook("The high table")
    assert gm.evaluate("changes") == []


def test_a_suggested_card_comes_into_view_though_another_push_follows_at_once(people):
    gm, bo = mira_has_too_many_cards_on_rooks_turn(people)
    bo.locator(".hand .face").last.scroll_into_view_if_needed()
    bo.evaluate(HOLD_PAINTS)
    press(gm, "End turn")
    say(gm, "Your turn")
    expect(bo.locator("#log")).to_contain_text("Your turn")
    suggested = bo.locator(".hand [aria-pressed=true]").first
    expect(suggested).not_to_be_in_viewport()
    bo.evaluate("paint()")
    expect(suggested).to_be_in_viewport()
