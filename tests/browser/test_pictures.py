"""Choosing emblems and backdrops, and dropping or pasting pictures."""

from playwright.sync_api import expect

from tests.browser.playing import button
from tests.pictures import upload

SEND_FILE = """(target, [type, bytes]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "picture.png", { type: "image/png" }));
    const data = { dataTransfer: transfer, clipboardData: transfer };
    const options = { bubbles: true, cancelable: true, ...data };
    target.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


def send_file(target, event, content=None):
    target.evaluate(SEND_FILE, [event, list(content or upload().read())])


def test_the_gm_drops_pastes_and_chooses_a_backdrop(people):
    people.expect_errors("status of 422")
    gm = people.gm()
    scene, dialog = gm.locator(".scene"), gm.locator("#dialog")
    backdrop = gm.locator("#backdrop img")

    send_file(scene, "drop", b"no picture")
    expect(dialog.get_by_text("That file is not a JPEG")).to_be_in_viewport()
    button(dialog, "Close").click()
    send_file(scene, "drop")
    expect(gm.locator("#backdrop [src^=pictures]")).to_be_visible()
    expect(dialog).to_be_hidden()

    send_file(scene, "paste")
    expect(dialog.locator("canvas")).to_be_visible()
    dialog.get_by_label("Ship").check()
    dialog.locator(".focal-preview").click(position={"x": 10, "y": 10})
    expect(dialog.get_by_label("Focal point, across")).not_to_have_value("50")
    dialog.get_by_label("Focal point, down").press("End")
    button(dialog, "Save").click()
    expect(backdrop).to_have_attribute("data-y", "100")
    assert "backdrops/ship" in backdrop.get_attribute("src")


def test_a_new_actor_opens_and_gets_an_emblem_by_keyboard(people):
    gm = people.gm()
    dialog, panel = gm.locator("#dialog"), gm.locator("#panel")
    gm.evaluate("htmx.ajax('GET', 'do/add-actor/', '#dialog')")
    dialog.get_by_label("Name").fill("Odo")
    button(dialog, "Save").click()
    expect(panel.get_by_role("heading", name="Odo")).to_be_visible()

    button(panel, "Portrait").click()
    expect(dialog.locator("summary")).to_be_visible()
    expect(dialog.locator("img")).to_have_count(0)
    dialog.locator("summary").press("Enter")
    dialog.get_by_label("Find an emblem").fill("raven")
    gm.keyboard.press("Enter")
    expect(dialog.locator("summary")).to_contain_text("Raven")
    send_file(dialog, "paste")
    assert dialog.locator("[type=file]").evaluate("field => field.files.length") == 1
    dialog.locator("[type=file]").set_input_files([])
    button(dialog, "Save").click()
    expect(panel.locator(".avatar use")).to_have_attribute("href", "/emblems/lorc/raven.svg#e")
