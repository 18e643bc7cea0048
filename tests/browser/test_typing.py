import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    behind_the_screen,
    button,
    choose,
    composer,
    dock,
    log,
    playing,
    press,
    say,
)

pytestmark = pytest.mark.slow


def test_text_caret_and_focus_survive_what_others_do(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")

    def type_through(field, action, shown):
        field.fill("ab")
        field.press("ArrowLeft")
        action()
        expect(log(ann)).to_contain_text(shown)
        ann.keyboard.type("-")
        expect(field).to_have_value("a-b")

    def newcomer():
        behind_the_screen(gm, "Cast")
        button(gm, "Add or remove").click()
        gm.get_by_label("New NPCs").fill("A clerk")
        button(gm, "Save").click()
        behind_the_screen(gm, "This scene")

    type_through(composer(ann), button(gm, "Say it: Nobody paid").click, "Nobody paid")
    choose(ann, "Influence")
    dock(ann).get_by_role("radio", name="Tam").check()
    type_through(ann.get_by_label("Goal"), newcomer, "A clerk joins")
    expect(dock(ann).get_by_role("radio", name="Tam")).to_be_checked()
    button(ann.locator("#party"), "Isaude").click()
    button(ann.locator("#panel"), "Edit details").click()
    title = ann.get_by_role("dialog").get_by_label("Known as")
    type_through(title, button(gm, "Reveal Black wax").click, "Black wax")


def test_a_half_made_ruling_survives_another_players_request(people):
    gm, ann, bo = people.gm(), playing(people, "Ann", "Isaude"), playing(people, "Bo", "Mira")
    button(ann, "A lie?").last.click()
    press(ann, "Ask the GM")
    ruling = gm.locator(".prompt", has_text="Isaude tests")
    prior, dim = (ruling.get_by_role("checkbox", name=name) for name in ("Prior", "Dim light"))
    prior.uncheck()
    dim.check()
    ruling.locator("summary", has_text="Circumstances").click()
    ruling.get_by_label("Circumstances").fill("drunk +3")
    ruling.get_by_label("Circumstances").blur()
    expect(ruling).to_contain_text("TN +4")
    button(bo, "Check the facts").last.click()
    press(bo, "Ask the GM")
    expect(gm.locator(".prompt")).to_have_count(2)
    expect(prior).not_to_be_checked()
    expect(dim).to_be_checked()
    expect(ruling.get_by_label("Circumstances")).to_be_visible()
    expect(ruling).to_contain_text("TN +4")


def test_people_write_in_any_script(people):
    gm, yuki, olga = people.gm(), people.player("ゆき"), people.player("Ольга")
    for page, name in ((yuki, "炎 🔥"), (olga, "Сила")):
        choose(page, "Make a character")
        dock(page).get_by_label("Name").fill(name)
        press(page, "Make and play")
        expect(gm.locator(".cast")).to_contain_text(name)

    composer(yuki).fill("鐘はどこ")
    composer(yuki).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    say(olga, "/w ゆき مرحبا ТАЙНА")
    expect(log(yuki).get_by_text("مرحبا")).to_have_css("direction", "rtl")
    expect(composer(yuki)).to_have_value("鐘はどこ")
    composer(yuki).press("Enter")
    expect(log(gm).get_by_text("鐘はどこ")).to_have_count(1)
    expect(log(gm)).not_to_contain_text("ТАЙНА")

    button(yuki, "Search").click()
    yuki.get_by_role("dialog").get_by_role("searchbox").fill("тайна")
    expect(yuki.get_by_role("dialog")).to_contain_text("ТАЙНА")
