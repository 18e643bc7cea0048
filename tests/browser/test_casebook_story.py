"""A watch from one scene breaks an alibi two scenes later."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.playing import (
    behind_the_screen,
    button,
    dock,
    log,
    playing,
    press,
    wait_until_live,
)

pytestmark = pytest.mark.slow

DOCTOR, WATCH = "Doctor Sayle", "A drowned watch"
ALIBI, REACTION = "I was at my club until midnight.", "I only went to warn him."


def dialog(page):
    return page.locator("#dialog")


def submit(page):
    dialog(page).locator("button.primary").click()
    expect(dialog(page)).to_be_hidden()


def open_casebook(page, tab):
    page.locator("#bar [data-opens=casebook]").click()
    page.get_by_role("navigation", name="Casebook").get_by_role("button", name=tab).click()
    expect(page.get_by_role("heading", name=f"Casebook: {tab}")).to_be_attached()


def prepare_the_plot(gm):
    form = dialog(gm)
    open_casebook(gm, "Plot")
    button(gm, "Add a person").click()
    form.get_by_label("Name", exact=True).fill(DOCTOR)
    submit(gm)

    button(gm, "Add a clue").click()
    form.get_by_label("Evidence").fill(WATCH)
    form.get_by_label("What players learn").fill("It is his, and it stopped at ten past eleven.")
    form.get_by_role("radio", name="The ferryman's story").check()
    submit(gm)

    button(gm, "Add a statement").click()
    form.get_by_role("radio", name=DOCTOR).check()
    form.get_by_label("Words").fill(ALIBI)
    form.get_by_role("radio", name="Lie", exact=True).check()
    form.get_by_label("Time it claims").fill("last night at 11")
    submit(gm)

    expect(gm.locator("#plot-focus")).to_contain_text(ALIBI)
    gm.locator("#plot-filter-").click()
    warning = gm.locator("#plot-warnings li", has_text=ALIBI)
    button(warning, "Link a clue").click()
    form.get_by_role("searchbox").press_sequentially("drowned")
    form.get_by_label("How the speaker reacts").fill(REACTION)
    submit(gm)
    expect(warning).to_have_count(0)
    gm.locator("#bar [data-close-panel]").click()


def prepare_the_surgery(gm):
    behind_the_screen(gm, "Up next")
    button(gm, "Prepare one").click()
    dialog(gm).get_by_label("Title").fill("The surgery")
    dialog(gm).get_by_role("radio", name="Action Scene").check()
    dialog(gm).get_by_role("checkbox", name=DOCTOR).check()
    submit(gm)


def go_on_to(gm, title):
    behind_the_screen(gm, "Up next")
    button(gm.locator("#agenda"), f"Start: {title}").click()
    button(gm, "End it").click()
    expect(gm.locator("#heading")).to_contain_text(title)
    behind_the_screen(gm, "This scene")


def links(page):
    return page.locator("#cork-links li")


def test_a_watch_found_by_one_player_breaks_an_alibi_in_the_hands_of_another(server, people):
    gm = people.gm()
    prepare_the_plot(gm)
    prepare_the_surgery(gm)

    ann, bo = playing(people, "Ann", "Isaude"), playing(people, "Bo", "Mira", phone=True)
    assert WATCH not in ann.content()
    behind_the_screen(gm, "This scene")
    button(gm, f"Found by… {WATCH}").click()
    dialog(gm).get_by_role("radio", name="Isaude").check()
    submit(gm)
    expect(log(ann)).to_contain_text("Found by Isaude")

    go_on_to(gm, "The road to the old mill")
    go_on_to(gm, "The surgery")
    button(gm, f"Say it: {ALIBI}").click()
    open_casebook(ann, "Board")
    expect(ann.locator("#cork-cards")).to_contain_text(ALIBI)
    expect(links(ann)).to_have_count(0)

    open_casebook(bo, "People")
    button(bo.locator("#panel"), DOCTOR).click()
    button(bo.locator("#panel .statement", has_text=ALIBI), "Confront").click()
    dialog(bo).get_by_role("radio", name=WATCH).check()
    assert not layout_faults(bo)
    submit(bo)
    expect(dock(gm)).to_contain_text("Your plot has this contradiction")
    assert REACTION not in bo.content()
    press(gm, "It contradicts")
    expect(bo.locator("#moment .moment", has_text="Contradiction")).to_be_visible(timeout=15_000)
    expect(log(ann)).to_contain_text(REACTION)

    proved = [f"{WATCH} contradicts · proved “{ALIBI}”"]
    open_casebook(bo, "Board")
    for page in (ann, bo):
        expect(links(page)).to_have_text(proved)
    server.restart()
    for page in (ann, bo):
        page.reload()
        wait_until_live(page)
        open_casebook(page, "Board")
        expect(links(page)).to_have_text(proved)
