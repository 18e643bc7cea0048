"""The speaker and the moments, which a page builds from the log's entries."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Wire,
    button,
    choose,
    dock,
    log,
    playing,
    press,
    say,
    wait_until_live,
)

pytestmark = pytest.mark.slow


def use_tool(page, words, tool):
    log(page).get_by_text(words).click()
    log(page).get_by_role("button", name=tool, exact=True).click()


def test_the_speaker_follows_the_log_and_is_the_same_after_a_reload(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    speaker, words = ann.locator("#speaker"), ann.locator(".speaker-words")

    say(ann, "Your rope is wet")
    say(gm, "River <b>mist</b>")
    say(ann, "/ooc Back soon")
    expect(words).to_contain_text("River <b>mist</b>")
    expect(speaker.locator(".speaker-figure")).to_have_text("CorvinFerryman")
    expect(speaker.locator(".speaker-before")).to_have_text("Isaude: Your rope is wet")
    pushed = speaker.inner_html()
    ann.reload()
    wait_until_live(ann)
    assert speaker.inner_html() == pushed

    use_tool(gm, "River <b>mist</b>", "Edit")
    gm.get_by_role("dialog").get_by_label("Line").fill("Only dew")
    button(gm.get_by_role("dialog"), "Save").click()
    expect(words).to_contain_text("Only dew")
    use_tool(gm, "Only dew", "Delete")
    button(gm.get_by_role("dialog"), "Delete").click()
    expect(words).to_contain_text("Your rope is wet")

    button(gm, "Change or end scene").click()
    button(gm.get_by_role("dialog"), "End the scene").click()
    expect(ann.locator("#moment")).to_contain_text("End of The ferryman's story")
    expect(words).to_have_count(0)
    button(gm, "Undo").click()
    expect(ann.locator("#moment")).to_be_empty()
    expect(words).to_contain_text("Your rope is wet")
    say(gm, "# The fare\nPay it.\n- one coin\n- one name")
    expect(words).to_contain_text("The fare · Pay it. one coin · one name")


def test_a_roll_is_a_moment_only_as_it_happens_and_opens_in_the_log(people):
    gm, ann = people.gm(), people.player("Ann")
    wire, moment = Wire(ann), ann.locator("#moment")
    say(ann, "/r 3d6")
    roll = log(ann).locator(".card").last
    expect(roll).to_contain_text("Ann rolls")
    expect(moment.locator(".die")).to_have_text(roll.locator(".die").all_text_contents())
    expect(ann.get_by_label("Message")).to_be_focused()

    expect(roll.locator(".row")).to_be_hidden()
    ann.locator("#log-scroll").press("ArrowUp")
    ann.keyboard.press("Enter")
    expect(roll.locator(".row")).to_be_visible()

    ann.keyboard.press("Escape")
    wire.cut()
    say(gm, "/r 1d20")
    wire.mend()
    expect(log(ann).locator(".d20")).to_have_count(1)
    assert moment.inner_html() == ""

    say(ann, "/r 3#4d6kh3")
    expect(roll.locator(".total")).to_have_count(3)
    totals = ", ".join(roll.locator(".total").all_text_contents())
    expect(roll.locator("summary .verdict")).to_have_text(totals)
    expect(moment.locator(".verdict")).to_have_text(totals)


def test_a_run_of_housekeeping_is_folded_to_its_latest_note(people):
    gm = people.gm()
    say(gm, "Welcome")
    for name in ("Ann", "Bo", "Cy"):
        people.player(name)
    expect(log(gm).get_by_text("Cy joined")).to_be_visible()
    expect(log(gm).get_by_text("Ann joined")).to_be_hidden()
    log(gm).get_by_role("button", name="2 earlier notes").last.click()
    expect(log(gm).get_by_text("Ann joined")).to_be_visible()


def test_a_speakers_name_of_two_words_is_not_cut_short_on_a_phone(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    ann.set_viewport_size({"width": 360, "height": 900})
    choose(ann, "Make a character")
    dock(ann).get_by_label("Name", exact=True).fill("Conductor Voss")
    press(ann, "Make and play")
    expect(log(gm)).to_contain_text("Conductor Voss joins")
    say(ann, "Tickets, please")
    name = ann.locator(".speaker-figure b", has_text="Conductor Voss")
    expect(name).to_be_visible()
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
