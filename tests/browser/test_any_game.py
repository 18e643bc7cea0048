"""From an empty site, a group with a game of its own questions a suspect and wins a challenge.

The pages count every press of the GM's and of the player's, from New campaign to the first roll.
Typing is not counted, nor is moving to the field.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.people import People
from tests.browser.playing import button, choose, dock, log, press, wait_until_live
from tests.browser.test_site import admin_of
from tests.server import SEEDED_PARLEY, Server

pytestmark = pytest.mark.slow

MOST_PRESSES = 15
COUNT_PRESSES = "addEventListener('pointerdown', () => window.pressed(), true)"


@pytest.fixture
def people(chromium, tmp_path):
    server = Server(tmp_path, demo=False, program=SEEDED_PARLEY)
    with server, People(chromium, server) as people:
        yield people
    assert "Traceback" not in server.output, server.output


def count_presses(page, presses):
    page.expose_function("pressed", lambda: presses.append(page))
    page.add_init_script(COUNT_PRESSES)
    page.reload()


def fill_in(gm, opener, *ticks, **typed):
    button(gm, opener).first.click()
    dialog = gm.locator("#dialog")
    for name, text in typed.items():
        dialog.locator(f"[name$={name}]").fill(text)
    for label in ticks:
        dialog.get_by_label(label).check()
    dialog.locator("button.primary").click()
    expect(dialog).to_be_hidden()


def try_to(player, words, rating=""):
    choose(player, "Try something")
    dock(player).get_by_label("What do you try?").fill(words)
    if rating:
        dock(player).get_by_role("radio", name=rating).check()
    press(player, "Try it")


def test_a_group_plays_its_own_game(people):
    gm, ann, presses = admin_of(people), people.page(phone=True), []
    for page in (gm, ann):
        count_presses(page, presses)
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])

    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("Campaign name").fill("Salt and rope")
    gm.get_by_role("checkbox", name="Any game").check()
    button(gm, "Create campaign").click()
    button(gm, "Copy").click()
    ann.goto(gm.evaluate("navigator.clipboard.readText()"))
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Join").click()
    wait_until_live(ann)
    dock(ann).get_by_label("Name", exact=True).fill("Isaude")
    press(ann, "Make and play")
    gm.get_by_role("link", name="Go to the table").click()
    wait_until_live(gm)
    fill_in(gm, "Choose your dice and sheet")
    fill_in(gm, "Start a scene", title="The ferry house", newcomers="Corvin")
    try_to(ann, "Look over the mooring")
    expect(dock(gm)).to_contain_text("45%")
    press(gm, "Call for the roll")
    press(ann, "Roll")
    expect(log(gm)).to_contain_text("Isaude rolls Might")
    assert {*presses} == {gm, ann}
    assert len(presses) <= MOST_PRESSES

    button(gm, "Your dice and sheet").click()
    fill_in(gm, "Add to Abilities", name="Sail, Haggle")
    button(gm, "← The scene").click()

    choose(gm, "Make a statement")
    dock(gm).locator("[data-command=make-statement] [name=text]").fill("The ferry never left.")
    press(gm, "Say it")
    fill_in(gm, "Add evidence", name="A wet rope")
    button(gm.locator("#unrevealed"), "Reveal").click()
    expect(ann.locator(".evidence")).to_contain_text("A wet rope")
    press(ann, "Confront")
    button(ann.get_by_role("dialog"), "Confront").click()
    press(gm, "It contradicts")
    expect(ann.locator(".statement")).to_contain_text("Contradicted by: A wet rope")

    stakes = {"name": "Cross before the tide", "successes": "2", "failures": "2"}
    fill_in(gm, "Add a challenge", "Keep the failures secret", **stakes)
    # Each target settles its roll, whatever the die shows.
    for target, reading in ((1, "Successes: 1"), (30, "Failures: 1"), (1, "Won")):
        try_to(ann, "Pole us off the sandbar", "Sail")
        dock(gm).get_by_label("Target", exact=True).fill(str(target))
        press(gm, "Call for the roll")
        expect(button(dock(ann), "Roll")).to_be_visible()
        press(ann, "Roll")
        expect(log(gm)).to_contain_text(reading)
        assert "Failures" not in ann.content()
    expect(log(gm)).to_contain_text("Isaude rolls Sail")
    expect(ann.get_by_role("region", name="At stake")).to_contain_text("Won")
    assert layout_faults(gm) == layout_faults(ann) == []
