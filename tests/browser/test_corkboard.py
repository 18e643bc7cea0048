import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, playing

pytestmark = pytest.mark.slow


def open_board(page):
    page.locator("#bar [data-opens=casebook]").click()
    expect(card(page, "Corvin")).to_be_visible()


def card(page, name):
    return page.locator(".paper", has=page.locator("b", has_text=name))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def spot(page, name):
    return card(page, name).evaluate("card => card.style.translate")


def test_two_players_work_on_the_board_by_mouse_by_keyboard_and_from_a_phones_lists(people):
    gm = people.gm()
    ann, bo = playing(people, "Ann", "Isaude"), playing(people, "Bo", "Tam", phone=True)
    gm.locator("[data-command=say-statement] button").first.click()
    open_board(ann)
    open_board(bo)
    said = ann.locator(".paper[data-sort=statement]").first
    expect(said).to_be_visible()

    # Ann's zoom and her drag both outlast the theory that Bo adds meanwhile.
    button(ann, "Zoom out").click()
    view, before = ann.locator("#cork-sheet").get_attribute("style"), spot(ann, "rope")
    x, y = middle(card(ann, "rope"))
    ann.mouse.move(x, y)
    ann.mouse.down()
    ann.mouse.move(x - 150, y - 20, steps=3)
    carried = spot(ann, "rope")
    button(bo, "Add a theory").click()
    bo.get_by_role("dialog").get_by_label("Theory").fill("Who <b>gains</b>?")
    button(bo, "Pin it up").click()
    expect(card(ann, "Who <b>gains</b>?")).to_contain_text("Bo")
    assert spot(ann, "rope") == carried != before
    ann.mouse.up()
    bo.wait_for_function(
        "([card, at]) => card.style.translate === at",
        arg=[card(bo, "rope").element_handle(), carried],
    )
    expect(ann.locator("#cork-sheet")).to_have_attribute("style", view)

    card(ann, "rope").get_by_role("button").press("Shift+ArrowUp")
    expect(card(bo, "rope")).not_to_have_attribute("style", f"translate: {carried};")

    card(bo, "gains").click()
    button(bo, "Draw a link").click()
    bo.get_by_role("dialog").get_by_label("Corvin", exact=True).check()
    bo.get_by_role("dialog").get_by_label("Label").fill("paid?")
    button(bo, "Draw it").click()
    expect(ann.locator("#cork-links .guess")).to_contain_text("paid? · Bo")
    expect(ann.locator("#cork-threads .guess")).to_have_count(1)

    button(ann, "Fit").click()
    card(ann, "rope").drag_to(said)
    expect(ann.get_by_role("dialog")).to_contain_text("Confront")
    ann.keyboard.press("Escape")

    card(ann, "Corvin").click()
    expect(ann.locator("#cork-page")).to_contain_text("Ferryman")
    before = spot(bo, "Corvin")
    button(ann, "Move").click()
    ann.locator("#cork").click(position={"x": 30, "y": 30})
    expect(card(bo, "Corvin")).not_to_have_attribute("style", f"translate: {before};")
