"""Words that are not sent yet: they are never lost, and reach nobody they were not meant for."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Wire,
    button,
    choose,
    composer,
    dock,
    log,
    playing,
    say,
    wait_until_live,
    waiting,
)

pytestmark = pytest.mark.slow

KEPT = "() => JSON.stringify({ ...localStorage, ...sessionStorage })"


def make_private(gm, private=True):
    scene = gm.locator("[data-scene]").get_attribute("data-scene")
    editor = gm.context.new_page()
    editor.goto(f"{gm.url}do/edit-scene/?about={scene}")
    editor.get_by_label("Only the players of its cast").set_checked(private)
    button(editor, "Save").click()
    editor.wait_for_url(gm.url)
    editor.close()


def question(page):
    return page.locator("#question")


def enter(page, text):
    composer(page).fill(text)
    composer(page).press("Enter")


def test_a_draft_from_a_private_scene_is_asked_about_even_after_a_reload(people):
    gm, ann, bo = people.gm(), playing(people, "Ann", "Isaude"), people.player("Bo")
    make_private(gm)
    expect(ann.locator("#voices")).to_contain_text("GM and Ann only")
    composer(ann).fill("I took")
    choose(ann, "Influence")
    dock(ann).get_by_label("Goal").fill("Hide the bell")
    dock(ann).get_by_role("textbox", name="Approach").fill("A bribe")
    make_private(gm, private=False)
    expect(ann.locator("#voices")).not_to_contain_text("only")

    dock(ann).get_by_role("textbox", name="Approach").press("Enter")
    expect(question(ann)).to_contain_text("began this for GM and Ann only")
    ann.reload()
    composer(ann).press_sequentially(" the bell.")
    composer(ann).press("Enter")
    expect(question(ann)).to_contain_text("would now reach everyone")
    button(question(ann), "Cancel").click()
    expect(composer(ann)).to_have_value("I took the bell.")
    say(gm, "Anything else?")
    expect(log(bo)).to_contain_text("Anything else?")
    expect(log(bo)).not_to_contain_text("I took")

    composer(ann).press("Enter")
    button(question(ann), "Go ahead").click()
    expect(log(bo)).to_contain_text("I took the bell.")


def test_offline_messages_wait_in_order_and_a_refused_one_comes_back(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    wire = Wire(ann)
    wire.cut()
    for text in ("One.", "/nonsense", "Two."):
        enter(ann, text)
    composer(ann).fill("Thr")
    ann.reload()
    expect(waiting(ann)).to_have_text(["One.", "/nonsense", "Two."])
    expect(waiting(ann).first).to_be_in_viewport()
    make_private(gm)
    wire.mend()

    for _ in range(2):
        expect(question(ann)).to_contain_text("began this for everyone")
        button(question(ann), "Go ahead").press("Space", delay=350)
    expect(log(gm).locator("[data-actor]")).to_contain_text(["One.", "Two."])
    expect(composer(ann)).to_have_value("/nonsense\nThr")
    expect(ann.locator("#composer [data-error]")).to_contain_text("/nonsense")
    expect(waiting(ann)).to_have_count(0)


def test_a_draft_belongs_to_its_seat_and_signing_out_clears_it(server, people):
    people.expect_errors("already in CLOSING or CLOSED state")  # said by the Wire's far end
    gm, ann = people.gm(), people.player("Ann")
    wire = Wire(ann)
    wire.cut()
    enter(ann, "Ann's waiting words")
    composer(ann).fill("Ann's draft")

    ann.context.clear_cookies()
    bo = ann.context.new_page()
    bo.goto(server.player_link)
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    wait_until_live(bo)
    expect(composer(bo)).to_have_value("")
    wire.mend()
    expect(ann.get_by_text("You are signed out")).to_be_visible()
    say(bo, "Hello.")
    expect(log(gm)).to_contain_text("Hello.")
    expect(log(gm)).not_to_contain_text("waiting words")

    composer(bo).fill("Bo's draft")
    assert "Bo's draft" in bo.evaluate(KEPT)
    account = bo.context.new_page()
    account.goto("/account/")
    button(account, "Sign out").click()
    button(account, "Sign out anyway").press("Enter")
    account.wait_for_url("**/sign-in/**")
    bo.wait_for_url(re.compile("/sign-in/|/signed-out/"))
    assert "draft" not in bo.evaluate(KEPT)


def test_a_message_that_has_waited_two_weeks_comes_back_unsent(people):
    people.expect_errors("already in CLOSING or CLOSED state")  # said by the Wire's far end
    ann = people.player("Ann")
    wire = Wire(ann)
    wire.cut()
    enter(ann, "Still there?")
    expect(waiting(ann)).to_have_count(1)
    ann.clock.set_system_time(datetime.now(UTC) + timedelta(days=15))
    ann.reload()
    wire.mend()
    expect(ann.locator("#composer [data-error]")).to_contain_text("over two weeks")
    expect(composer(ann)).to_have_value("Still there?")
    expect(log(ann)).not_to_contain_text("Still there?")
