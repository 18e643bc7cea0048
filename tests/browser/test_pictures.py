"""Choosing emblems and backdrops, and dropping or pasting pictures."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, composer, log
from tests.pictures import upload

pytestmark = pytest.mark.slow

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


def loaded(pictures):
    expect(pictures).to_have_js_property("naturalWidth", 40)


def test_a_picture_is_pasted_into_a_text_shown_and_used_again(people):
    people.expect_errors("status of 422")
    gm, ann = people.gm(), people.player("Ann", phone=True)
    dialog = gm.locator("#dialog")
    gm.evaluate("htmx.ajax('GET', 'do/write-handout/', '#dialog')")
    dialog.get_by_label("Title").fill("A letter")
    text = dialog.get_by_label("Text", exact=True)
    text.fill("Sealed with this:")
    send_file(text, "drop", b"no picture")
    expect(dialog.get_by_text("That file is not a JPEG")).to_be_visible()
    send_file(text, "paste")
    loaded(dialog.locator(".for-text img"))
    text.fill(text.input_value() + "%% The forger: ")
    with gm.expect_file_chooser() as files:
        button(dialog, "Insert a picture").click()
    files.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": upload().read()})
    expect(dialog.locator(".for-text img")).to_have_count(2)

    gm.reload()  # The draft keeps them.
    gm.evaluate("htmx.ajax('GET', 'do/write-handout/', '#dialog')")
    expect(dialog.locator(".for-text img")).to_have_count(2)
    send_file(dialog, "drop")
    expect(dialog.locator(".image canvas")).to_be_visible()
    button(dialog, "Save").click()
    button(gm.locator("#panel"), "Show").first.click()
    button(dialog, "Show").click()
    loaded(ann.locator(".in-text"))

    ann.evaluate("htmx.ajax('GET', 'do/add-note/', '#dialog')")
    note = ann.locator("#dialog")
    note.get_by_label("Title").fill("The seal")
    button(note, "Reuse a picture").click()
    expect(note.locator("[data-key]")).to_have_text(["A letter", "A picture"])
    button(note, "A picture").click()
    loaded(note.locator(".previews img"))
    button(note, "Save").click()
    expect(note).to_be_hidden()

    button(gm.locator("#notes"), "Picture").click()
    button(dialog, "Reuse a picture").click()
    dialog.get_by_label("Find by name").fill("letter")
    expect(dialog.locator("[data-key]")).to_have_count(1)
    button(dialog, "A letter").click()
    loaded(dialog.locator(".focal-preview img"))
    button(dialog, "Close").click()

    composer(gm).focus()
    send_file(composer(gm), "paste")
    expect(composer(gm)).to_have_value(re.compile("picture:"))
    composer(gm).press("Enter")
    loaded(log(gm).locator(".in-text"))
