import re

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import take_a_moment
from tests.browser.playing import assert_as_if_reloaded, button, choose, dock, log, playing, press

pytestmark = pytest.mark.slow

NOTE_GLIDES = """() => {
    const { animate } = Element.prototype;
    window.glided = "";
    Element.prototype.animate = function (...how) {
        window.glided += this.textContent;
        return animate.apply(this, how);
    };
}"""


def edit(gm, opener, sender, *chosen, **typed):
    button(gm, opener).first.click()
    dialog = gm.get_by_role("dialog")
    for name in chosen:
        dialog.get_by_label(name, exact=True).first.click()
    for label, text in typed.items():
        dialog.get_by_label(label.replace("_", " ")).first.fill(text)
    button(dialog, sender).click()
    expect(dialog).to_be_hidden()


def start_debate(gm, *left_out):
    gm.get_by_role("radio", name="Up next").check()
    edit(gm, "New scene", "Start", "Debate", *left_out, New_NPCs="Rook")
    gm.get_by_role("radio", name="This scene").check()


def position(page, name):
    return page.locator("#board").get_by_role("group", name=name)


def token(page, name):
    return page.locator(".token", has_text=name)


def card(page, name):
    return page.locator(".hand .face", has_text=name)


def deal(gm, *names):
    """Whatever was drawn, Mira now holds these cards too."""
    button(gm, "Adjust Mira").click()
    for name in names:
        gm.get_by_role("dialog").get_by_label(name).first.check()
    button(gm.get_by_role("dialog"), "Save").click()
    button(gm, "← The scene").click()


def mira_begins_against_rook(people):
    gm, bo = people.gm(), playing(people, "Bo", "Mira", phone=True)
    start_debate(gm, "Isaude", "Tam")
    press(bo, "Choose")  # the profession that is suggested
    button(gm, "Hands and WP").click()
    button(gm, "Edit the initiative").click()
    gm.get_by_role("spinbutton", name="Mira").fill("99")
    gm.get_by_role("dialog").get_by_role("radio", name="Mira").check()
    button(gm.get_by_role("dialog"), "Save").click()
    return gm, bo


def test_on_a_phone_the_ring_of_whoever_acts_leaves_their_wp_clear(people):
    _, bo = mira_begins_against_rook(people)
    bo.set_viewport_size({"width": 320, "height": 480})
    face = bo.locator(".board:not([data-fit=roomy]) .token.acting .avatar")
    expect(face).to_have_css("box-shadow", re.compile(r"^[^(]*\([^(]*inset$"))


def mira_has_too_many_cards_on_rooks_turn(people):
    gm, bo = mira_begins_against_rook(people)
    button(gm, "Adjust Mira").click()
    for number in range(7):
        gm.locator("#dialog [name=hand]").nth(number).check()
    button(gm.get_by_role("dialog"), "Save").click()
    press(bo, "End turn")
    expect(dock(gm)).to_contain_text("Rook's cards")
    return gm, bo


def test_a_card_picked_to_discard_takes_the_place_of_the_suggestion(people):
    gm, bo = mira_has_too_many_cards_on_rooks_turn(people)
    press(gm, "End turn")
    marked, others = (bo.locator(f".hand [aria-pressed={state}]") for state in ("true", "false"))
    expect(dock(bo)).to_contain_text("to discard")
    owed, picked = marked.count(), bo.locator("#" + others.first.get_attribute("id"))
    picked.tap()
    expect(picked).to_have_attribute("aria-pressed", "true")
    expect(marked).to_have_count(owed)
    press(bo, "Discard")
    expect(log(gm)).to_contain_text(f"Mira discards {owed} card")


def test_a_debate_is_played_to_its_end_with_a_block_and_a_reaction(people):
    gm, bo = mira_begins_against_rook(people)
    deal(gm, "Gracious Nod", "Plain Speaking")

    button(gm, "Set up").click()
    edit(gm, "Edit the terms", "Save", Round_limit="1")
    button(gm, "← The scene").click()

    # Mira tries to step away, and Rook to hold her. Either way, her card reaches him.
    expect(position(bo, "The gallery")).to_contain_text("Rook may block")
    position(bo, "The gallery").tap()
    press(gm, "Block")
    expect(log(bo)).to_contain_text("Rook tries to hold Mira")
    card(bo, "Plain Speaking").first.tap()
    expect(token(bo, "Rook")).to_contain_class("aimed")
    expect(dock(bo)).to_contain_text("65% to succeed")
    press(bo, "Play Plain Speaking")
    gm.get_by_role("button", name="React", exact=True).click()
    expect(log(bo)).to_contain_text("Rook answers with Not Convinced.")

    # The GM drags Mira's token away, and makes Rook's own Move after her by keyboard.
    expect(token(gm, "Rook")).to_contain_class("acting")
    bo.evaluate(NOTE_GLIDES)
    token(gm, "Mira").hover()
    gm.mouse.down()
    position(gm, "The high table").hover(force=True)  # the token is under the pointer
    gm.mouse.up()
    expect(position(bo, "The high table")).to_contain_text("Mira")
    assert "Mira" in bo.evaluate("glided")
    token(gm, "Rook").press("Enter")
    expect(position(gm, "The gallery").locator(".go")).to_be_focused()
    take_a_moment(gm)
    position(gm, "The high table").locator(".go").press("Enter")
    expect(position(bo, "The high table")).to_contain_text("Rook")
    card(gm, "Jeer").click()
    press(gm, "Play Jeer")
    card(bo, "Gracious Nod").first.tap()
    bo.get_by_role("button", name="React", exact=True).click()
    expect(log(gm)).to_contain_text("Mira answers with Gracious Nod.")

    # That was the last turn of the only round, and no card moved the counter.
    expect(bo.locator(".finale")).to_contain_text("Defeat")
    expect(dock(gm)).to_contain_text("End the scene")
    assert_as_if_reloaded(bo)


def test_a_new_character_chooses_a_profession_and_the_gm_judges_a_condition(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    choose(ann, "Make a character")
    dock(ann).get_by_label("Name", exact=True).fill("Odile")
    press(ann, "Make and play")
    start_debate(gm)
    expect(button(gm, "How to run it")).to_be_visible()
    choose(ann, "Firebrand")

    # Her choice outlasts the GM's edit.
    button(gm, "Set up").click()
    edit(gm, "Edit the terms", "Save", "Something that you judge", What_must_happen="Rook yields")
    expect(ann.locator(".goals")).to_contain_text("Rook yields")
    press(ann, "Choose")
    expect(log(gm)).to_contain_text("Odile takes the profession Firebrand.")
    expect(ann.locator(".hand")).to_be_visible()

    button(gm, "← The scene").click()
    button(gm, "Victory: Rook yields").click()
    expect(ann.locator(".finale")).to_contain_text("Victory")


def test_a_deck_is_counted_while_it_is_edited(people):
    gm = people.gm()
    gm.locator("#bar [data-opens=dashboard]").click()
    button(gm, "Debate library").click()
    button(gm, "Decks").click()
    expect(button(gm, "New deck")).to_be_visible()
    gm.locator("#panel .face").get_by_role("button", name="Edit").first.click()
    total = gm.locator("#dialog output")
    expect(total).to_have_text("20 cards")
    copies = gm.get_by_role("dialog").get_by_role("spinbutton").first
    copies.fill(str(int(copies.input_value()) + 3))
    expect(total).to_have_text("23 cards")
    expect(total).to_be_in_viewport()
