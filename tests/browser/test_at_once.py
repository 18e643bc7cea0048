import pytest
from playwright.sync_api import expect

from tests.browser.playing import Wire, button, composer, log, playing, wait_until_live

pytestmark = pytest.mark.slow

SUBMIT_AT = "(form, at) => { setTimeout(() => form.requestSubmit(), at - Date.now()) }"


def together(forms):
    at = forms[0].evaluate("Date.now()") + 300
    for form in forms:
        form.evaluate(SUBMIT_AT, at)


def test_four_join_and_five_roll_in_the_same_instant(server, people):
    gm, guests = people.gm(), [people.page() for _ in range(4)]
    for number, page in enumerate(guests):
        page.goto(server.player_link)
        page.get_by_label("Your name").fill(f"Guest {number}")
    together([page.locator("form", has=button(page, "Join")) for page in guests])
    everyone = [gm, *guests]
    for page in everyone:
        wait_until_live(page)
        composer(page).fill("/r 1d20 # as one")
    together([page.locator("#composer") for page in everyone])
    for page in everyone:
        expect(log(page).get_by_text("as one")).to_have_count(5)
        expect(log(page).get_by_text("joined the table")).to_have_count(4)
    ids = "entries => entries.slice(-9).map((entry) => entry.id)"
    orders = [log(page).locator(".entry").evaluate_all(ids) for page in everyone]
    assert orders == [orders[0]] * 5


def test_three_clicks_on_a_slow_line_show_as_pending_and_act_once(people):
    gm = people.gm()
    wire = Wire(gm)
    wire.hold()
    reveal = button(gm, "Reveal Black wax")
    reveal.click(click_count=3)
    expect(gm.locator("form", has=reveal)).to_have_attribute("aria-busy", "true")
    assert len(wire.held) == 1
    wire.release()
    expect(log(gm).get_by_text("Black wax in the bilge")).to_have_count(1)
    expect(gm.locator("[aria-busy]")).to_have_count(0)


def open_sheet(page):
    button(page, "Edit sheet: Kingsmark").last.click()
    expect(page.get_by_role("dialog").get_by_label("Deceit")).to_be_visible()


def save(page, skill, value):
    page.get_by_role("dialog").get_by_label(skill).fill(value)
    button(page, "Save").last.click()


def test_two_people_save_one_sheet(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    people.expect_errors("status of 422")
    for page in (gm, ann):
        page.locator("#party").get_by_role("button", name="Isaude").click()
        expect(page.locator("#panel")).to_contain_text("Kingsmark")

    def both_save(gms, anns):
        open_sheet(gm)
        open_sheet(ann)
        save(gm, gms, "5")
        expect(gm.get_by_role("dialog")).to_be_hidden()
        save(ann, anns, "6")

    both_save("Deceit", "Medicine")
    expect(log(gm)).to_contain_text("Ann sets Isaude's Medicine to 6.")
    expect(ann.get_by_role("dialog")).to_be_hidden()
    both_save("Alchemy", "Alchemy")
    expect(ann.get_by_role("dialog")).to_contain_text("Someone changed this to “5”")
    for skill, value in {"Deceit": "5", "Medicine": "6", "Alchemy": "6"}.items():
        expect(ann.get_by_role("dialog").get_by_label(skill)).to_have_value(value)
