"""The mystery of test_preparing_by_hand.py, from a folder of notes, in 10 presses."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import wait_until_live
from tests.browser.test_site import admin_of
from tests.rules.files.notes.mystery import PEOPLE, vault
from tests.tables.transfer.notes.readers.samples import as_bytes

pytestmark = pytest.mark.slow

MOST_PRESSES = 10
IN_THE_CHOOSER = 3  # the folder, Open, and the browser's own question
PATIENCE = 30_000
COUNT_PRESSES = """addEventListener("pointerdown", () => sessionStorage.presses++, true)"""


def saved(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def press(page, name, until):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#outcome")).to_contain_text(until, timeout=PATIENCE)


def test_a_mystery_takes_at_most_ten_presses(people, tmp_path):
    page = admin_of(people)
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Campaign name").fill("The drowned clerk")
    page.get_by_role("checkbox", name="Kingsmark").check()
    page.get_by_role("button", name="Create campaign").click()
    expect(page.get_by_role("link", name="Choose rule sets")).to_be_visible()
    page.add_init_script(COUNT_PRESSES)
    page.goto(page.url.replace("/c/", "/t/"))
    wait_until_live(page)
    page.evaluate("sessionStorage.presses = 0")

    page.get_by_role("link", name="Import notes").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Or a folder").click()
    chooser.value.set_files(saved(tmp_path, vault()) / "The drowned clerk")
    press(page, "Import", "New: 6 NPCs, 8 clues, 4 statements, 3 scenes and 2 handouts.")
    press(page, "Import", "The notes are imported.")
    page.get_by_role("link", name="Go to the table").click()
    wait_until_live(page)
    assert int(page.evaluate("sessionStorage.presses")) + IN_THE_CHOOSER <= MOST_PRESSES

    page.get_by_role("button", name="On to “The inn”").click()
    faces = page.locator("#cast img.avatar[src*='pictures/']")
    expect(faces).to_have_count(3)
    page.wait_for_function("image => image.naturalWidth > 0", arg=faces.first.element_handle())
    expect(page.locator("#cast")).to_contain_text(next(iter(PEOPLE)))


def test_a_gm_on_a_phone_changes_guesses_and_is_asked_about_a_later_edit(people, tmp_path):
    gm = people.gm(viewport={"width": 360, "height": 640})
    table, notes = gm.url, {f"Lore/Guest {n:03}.md": "Tall." for n in range(120)}
    gm.goto(f"{table}import/")
    gm.get_by_label("Or a folder").set_input_files(saved(tmp_path, notes) / "Lore")
    press(gm, "Import", "New: 120 GM's notes.")
    gm.get_by_label("All become").select_option("NPC")
    gm.get_by_text("Guest 100 … Guest 119").click()
    expect(gm.get_by_label("Becomes: Guest 101")).to_have_value("npc")
    gm.get_by_label("Becomes: Guest 101").select_option("Clue")
    press(gm, "Update the preview", "New: 119 NPCs and 1 clue.")
    gm.get_by_label("Becomes: Guest 102").select_option("Skip")
    assert gm.evaluate("document.documentElement.scrollWidth") == 360
    press(gm, "Import", "New: 118 NPCs and 1 clue.")

    gm.get_by_label("Or rows").fill("NPC\tTitle\nNan\tCook")
    press(gm, "Import", "New: 1 NPC.")
    other = gm.context.new_page()
    other.goto(f"{table}do/add-actor/")
    other.get_by_label("Name", exact=True).fill("Nan")
    other.get_by_label("Known as").fill("Spy")
    other.locator("button.primary").click()
    wait_until_live(other)
    press(gm, "Import", "something new to decide")
    expect(gm.locator(".question dd")).to_have_text(["Spy", "Cook"])
    gm.get_by_role("checkbox", name="Nan").check()
    press(gm, "Import", "Updated: 1 NPC.")

    other.goto(f"{table}do/prepare-statement/")
    other.get_by_label("Narrow the list: Speaker").fill("guest 117")
    speakers = other.get_by_role("radiogroup", name="Speaker").locator("label:not(:has(:checked))")
    expect(speakers.filter(visible=True)).to_have_text(["Guest 117"])
