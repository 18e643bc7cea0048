import pytest
from playwright.sync_api import expect

from tests.browser.auditing import faults
from tests.browser.test_dashboard import press, save
from tests.browser.test_gauges import add, frames_of, reading

pytestmark = pytest.mark.slow


def fill_in(gm, who, **texts):
    press(gm, "Ask for a roll")
    dialog = gm.locator("#dialog")
    dialog.get_by_role("checkbox", name=who).check()
    for label, text in texts.items():
        dialog.get_by_role("textbox", name=label, exact=True).fill(text)
    return dialog


def test_the_odds_follow_the_form_and_reach_the_roller(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    press(ann, "Play Isaude")
    dialog = fill_in(gm, "Isaude", **{"Which dice": "2d6!"})
    expect(dialog.locator(".forecast")).to_contain_text("how many dice to throw")
    dialog.get_by_role("textbox", name="Which dice").fill("2d6+1")
    dialog.get_by_role("textbox", name="Target").fill("8")
    expect(dialog.locator(".forecast")).to_contain_text("58% Success")
    assert not faults(gm, "#dialog")
    save(gm, "Ask", **{"What for": "To slip past the porter"})
    expect(ann.locator("#prompts")).to_contain_text("58% Success")
    press(ann, "Roll", "#prompts")
    expect(gm.get_by_role("log")).to_contain_text("To slip past the porter")
    press(gm, "Override")
    dialog.get_by_role("radio", name="Success").check()
    save(gm, "Override")
    expect(ann.get_by_role("log")).to_contain_text("Success, as the GM rules")
    dialog = fill_in(gm, "Isaude")
    dialog.get_by_role("group", name="Who", exact=True).locator("label").nth(1).click()
    dialog.get_by_role("radiogroup", name="Rolls", exact=True).locator("label").nth(1).click()
    dialog.get_by_text("Opposed", exact=True).click()
    dialog.get_by_role("radiogroup", name="Opposed by").locator("label").nth(1).click()
    expect(dialog.locator(".forecast")).to_contain_text("Mira: 1d12")
    save(gm, "Ask")
    expect(ann.locator("#prompts")).to_contain_text("against Corvin's Social Skills")


def test_a_secret_target_and_a_secret_clock_never_reach_the_player(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    press(ann, "Play Isaude")
    add(gm, "The porter wakes", secret=True)
    frames = frames_of(ann)
    dialog = fill_in(gm, "Isaude", Target="737", **{"Which dice": "1d20"})
    dialog.get_by_role("checkbox", name="Keep the target secret").check()
    dialog.get_by_text("Feed a clock or a track").click()
    dialog.get_by_role("radio", name="The porter wakes").check()
    dialog.get_by_role("radio", name="Up one on a failure").check()
    save(gm, "Ask")
    expect(ann.locator("#prompts")).to_contain_text("The target is secret.")
    expect(ann.locator("#prompts .outcomes")).to_have_count(0)
    press(ann, "Roll", "#prompts")
    expect(ann.get_by_role("log")).to_contain_text("Failure")
    expect(reading(gm, "The porter wakes")).to_have_text("1 of 6")
    for secret in ("737 or", "porter wakes"):
        assert secret not in "".join(frames) + ann.content()
