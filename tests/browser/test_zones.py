import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import take_a_moment
from tests.browser.layout import hidden_height, layout_faults
from tests.browser.tour import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def seated(people, name, character, **options):
    page = people.player(name, **options)
    page.get_by_role("button", name=f"Play {character}").click()
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def edit(page, opener, button, *chosen, **typed):
    """Opens an editor, picks some chips, fills some fields by their labels, and sends it."""
    page.get_by_role("button", name=opener).click()
    dialog = page.locator("#dialog")
    for name in chosen:
        dialog.get_by_label(name, exact=True).first.check()
    for label, text in typed.items():
        dialog.get_by_label(label.replace("_", " ")).fill(text)
    press(dialog, button)
    expect(dialog).to_be_hidden()


def change_kind(gm, kind):
    edit(gm, "Change or end scene", "Change", kind)


def shelf(page, name, label):
    return page.get_by_role("region", name=f"{name}'s belongings").get_by_label(label, exact=True)


def pockets(gm, name):
    return gm.get_by_role("region", name=f"{name}'s purse and pockets")


def frames_sent_to(page):
    """A list that gathers them from now on."""
    frames = []

    def gather(frame):
        frames.append(frame)

    page.on("websocket", lambda socket: socket.on("framereceived", gather))
    page.reload()
    expect(page.locator("#table")).to_have_attribute("data-connection", "live")
    frames.clear()
    return frames


def test_a_theft_then_a_deal_with_a_counter_offer(people):
    gm = people.gm()
    ann, bo = seated(people, "Ann", "Isaude"), seated(people, "Bo", "Mira", phone=True)
    change_kind(gm, "Zone Scene")
    edit(gm, "Edit zones", "Save", More_zones="Office")
    visible = "Others can see it even when it is only carried"
    edit(gm, "New item for Isaude", "Add", visible, Name="Signet", Notes="A forgery")
    edit(gm, "New item for Corvin", "Add", "Held", Name="Boathook")
    edit(bo, "Edit Mira's money", "Save", AGI="20", Money="9")
    press(pockets(gm, "Isaude"), "Make unaware")
    expect(gm.get_by_role("button", name="Make alert")).to_be_visible()

    heard, dock = frames_sent_to(ann), bo.get_by_role("region", name="Your move")
    edit(bo, "Steal", "Steal", "Isaude: Signet")
    press(dock, "Roll")
    expect(shelf(bo, "Mira", "Carried")).to_contain_text("Signet")
    press(bo, "Move silently here")
    expect(ann.get_by_role("log")).to_contain_text("Mira moves to Office.")
    assert len(heard) == 1
    expect(shelf(ann, "Isaude", "Carried")).to_contain_text("Signet")
    press(bo, "Move here")

    edit(bo, "Deal", "Make the offer", "Signet", "Boathook")
    gm.get_by_role("radio", name="Counter").check()
    gm.locator("#prompts").get_by_label("Ask ʂ").fill("4")
    press(gm, "Send the answer")
    expect(dock).to_contain_text("Mira gives: Signet, 4ʂ")
    dock.get_by_role("radio", name="Counter").check()
    for half in ("Give ʂ", "Ask ʂ"):
        expect(dock.get_by_label(half)).to_be_in_viewport(ratio=1)
    dock.get_by_role("radio", name="Accept").check()
    press(dock, "Send the answer")
    expect(bo.get_by_role("region", name="Mira's belongings")).to_contain_text("has 5 coins")
    expect(pockets(gm, "Corvin")).to_contain_text("A forgery")

    edit(gm, "Add an object", "Add", Name="Hatch")
    press(bo.get_by_role("group", name="Hatch"), "Use")
    expect(ann.get_by_role("group", name="Hatch")).to_contain_text("open")

    # By tap, by keyboard and by drag.
    shelf(bo, "Mira", "Carried").get_by_role("button", name="Boathook").tap()
    bo.get_by_role("button", name="Drop here").tap()
    ann.locator("#board").get_by_role("button", name="Boathook").press("Enter")
    take_a_moment(ann)
    ann.locator("#sideboard").get_by_role("button", name="Pick up").press("Enter")
    hook = shelf(ann, "Isaude", "Carried").get_by_role("button", name="Boathook")
    hook.drag_to(shelf(ann, "Isaude", "In hand"))
    expect(shelf(ann, "Isaude", "In hand")).to_contain_text("Boathook")

    shelf(ann, "Isaude", "Carried").get_by_role("button", name="Signet").click()
    press(ann, "Drop here")
    expect(ann.get_by_role("log")).to_contain_text("Isaude finds something missing")
    assert "forgery" not in "".join(heard) + bo.content()


def test_seven_zones_are_legible_and_a_phone_keeps_its_own_token_in_view(people):
    gm = people.gm(viewport=LAPTOP, reduced_motion="reduce")
    bo = seated(people, "Bo", "Mira", phone=True, viewport=PHONE, reduced_motion="reduce")
    change_kind(gm, "Zone Scene")
    more = "Counting house, Harbourmaster's office, Undercroft, Loft, Quay, Strongroom"
    edit(gm, "Edit zones", "Save", More_zones=more)
    edit(gm, "Add an object", "Add", "Strongroom", Name="Strongbox", Notes="It is empty.")
    gm.locator("#board").get_by_role("button", name="Mira").click()
    press(gm.get_by_role("group", name="Strongroom"), "Put here")
    gm.mouse.move(0, 0)  # or a glossary tip opens over the board

    token = bo.get_by_role("group", name="Strongroom").get_by_role("button", name="Mira")
    expect(token).to_be_in_viewport(ratio=1)
    expect(gm.locator("#board").get_by_role("img", name="It is empty.")).to_be_visible()
    for page in (gm, bo):
        assert (layout_faults(page), hidden_height(page)) == ([], 0)


def test_one_scene_goes_from_dialog_to_action_to_chase(people):
    gm, ann = people.gm(), seated(people, "Ann", "Isaude")
    heading = ann.locator("#heading")
    expect(heading).to_contain_text("Dialog Scene")
    edit(gm, "Add an effect", "Add an effect", "Isaude", Effect="Soaked through")

    change_kind(gm, "Action Scene")
    press(ann, "Roll")
    expect(heading).to_contain_text("Action Scene · round 1")
    order = ann.locator(".turn-order b").all_inner_texts()
    assert sorted(order) == ["Corvin", "Isaude", "Mira", "Tam"]

    change_kind(gm, "Chase")
    expect(heading).to_contain_text("Chase")
    expect(heading).to_contain_text("The ferryman's story")
    expect(gm.locator("#secrets")).to_contain_text(f"Initiative: {', '.join(order)}")
    expect(heading).to_contain_text("Soaked through")
    press(gm, "Start the chase")
    press(ann, "Roll")
    expect(ann.get_by_role("log")).to_contain_text("Round 1: Isaude after Corvin")

    edit(gm, "Change or end scene", "End the scene")
    expect(heading).to_contain_text("Between scenes")
    expect(ann.get_by_role("log")).to_contain_text("Soaked through")
