"""A three-scene mystery, prepared by hand from the table of a new campaign, in 50 presses.

The page itself counts each click, each dropped file, and each Enter or Space that is not typing.
The GM types with the keyboard, and goes from one field to a later one with Tab.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.playing import wait_until_live
from tests.browser.test_pictures import send_file
from tests.browser.test_site import admin_of

pytestmark = pytest.mark.slow

MOST_PRESSES = 50
MOST_TABS = 12  # from one field to the next that is filled in
COUNT_PRESSES = """() => {
    window.presses = 0;
    for (const type of ["pointerdown", "drop"]) addEventListener(type, () => presses++, true);
    addEventListener("keydown", ({ key, target }) => {
        const typing = target.matches(key === " " ? "textarea, input:not([type])" : "textarea");
        if (["Enter", " "].includes(key) && !typing) presses++;
    }, true);
}"""


class Preparer:
    def __init__(self, page):
        self.page, self.dialog, self.panel = page, page.locator("#dialog"), page.locator("#panel")

    def open(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        expect(self.dialog).to_be_visible()

    def type(self, **typed):
        for name, text in typed.items():
            tabs = 0
            while self.page.evaluate("document.activeElement.name") != name:
                self.page.keyboard.press("Tab")
                assert (tabs := tabs + 1) <= MOST_TABS, name
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(text)

    def pick(self, name):
        self.dialog.get_by_role("radio", name=name, exact=True).check()

    def save(self):
        self.dialog.locator("button.primary").click()
        expect(self.dialog).to_be_hidden()

    def series(self, opener, fill_in, *items):
        self.open(opener)
        for name, *rest in items[:-1]:
            fill_in(name, *rest)
            self.dialog.get_by_role("button", name="Add another").click()
            expect(self.dialog.locator("#made")).to_have_text(f"Saved: {name}")
            expect(self.dialog.locator(".field").first.locator(":focus")).to_be_attached()
        fill_in(*items[-1])
        self.save()
        card = self.panel.locator(".npc, .prepared, .lead, .handout", has_text=items[-1][0])
        expect(card.first).to_be_in_viewport()

    def scene(self, opener, title, kind=None):
        self.open(opener)
        self.type(title=title)
        if kind:
            self.pick(kind)
        self.save()
        expect(self.panel.get_by_role("heading", name=title).first).to_be_visible()

    def npc(self, name, secret):
        self.type(name=name, description="A stranger to the party.", notes=secret)
        send_file(self.dialog, "drop")

    def clue(self, name):
        self.type(name=name, detail="It was left there last night.")

    def statement(self, words, speaker=None, truth=None):
        if speaker:
            self.pick(speaker)
        self.type(text=words)
        if truth:
            self.pick("Lie")
            self.type(truth=truth)

    def handout(self, title):
        self.type(title=title, text="Come to the mill at *ten*.")

    def expect_npcs(self, *npcs):
        expect(self.panel.locator(".npc img.avatar")).to_have_count(len(npcs))
        expect(self.panel.locator(".npc .secret")).to_contain_text([secret for _, secret in npcs])


def test_a_mystery_takes_at_most_fifty_presses(people):
    page = admin_of(people)
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Campaign name").fill("The drowned clerk")
    for game in ("Kingsmark", "Zones", "Xor'Veil"):
        page.get_by_role("checkbox", name=game).check()
    page.get_by_role("button", name="Create campaign").click()
    expect(page.get_by_role("link", name="Choose rule sets")).to_be_visible()
    page.goto(page.url.replace("/c/", "/t/"))
    wait_until_live(page)
    page.evaluate(COUNT_PRESSES)
    gm = Preparer(page)

    gm.scene("Prepare a scene", "The inn")
    guests = [("Odile", "She forged it."), ("Bram", "He saw her."), ("Sela", "She is in debt.")]
    gm.series("Add an NPC", gm.npc, *guests)
    gm.expect_npcs(*guests)
    gm.series("Add evidence", gm.clue, ["A wet coat"], ["A torn page"], ["Black wax"])
    gm.series(
        "Prepare a statement",
        gm.statement,
        ["I was asleep.", None, "She was at the mill."],
        ["He owed me money."],
        ["I saw nobody.", "Bram", "He saw Odile."],
        ["The bell rang at ten.", "Sela"],
    )
    expect(gm.panel.locator(".prepared .who")).to_have_text(["Odile", "Odile", "Bram", "Sela"])
    expect(gm.panel.locator(".prepared .named")).to_have_count(3)

    gm.scene("Prepare another scene", "The market", "Zone Scene")
    traders = [("Hob", "He fences silver."), ("Wenna", "She reports to Odile.")]
    gm.series("Add an NPC", gm.npc, *traders)
    gm.expect_npcs(*traders)
    gm.series("Add evidence", gm.clue, ["A pawn ticket"], ["A silver spoon"])
    expect(gm.panel.locator(".prepared .named")).to_have_count(2)
    gm.open("Edit zones")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("Gate")
    gm.type(added="Stalls, Well, Alley, Quay")
    gm.save()
    for zone in ("Gate", "Stalls", "Well", "Alley", "Quay"):
        expect(gm.panel).to_contain_text(zone)

    gm.scene("Prepare another scene", "The mill", "Crime Scene")
    gm.series("Add an NPC", gm.npc, ("The miller", "He moved the body."))
    gm.expect_npcs(("The miller", "He moved the body."))
    gm.series("Add a clue or junk", gm.clue, ["A cut rope"], ["A boot print"], ["A quill"])
    expect(gm.panel).to_contain_text("Clues so far: 3.")

    gm.series("New handout", gm.handout, ["A summons"], ["The ledger"])
    expect(gm.panel.get_by_role("heading", name="The ledger")).to_be_visible()
    assert page.evaluate("presses") <= MOST_PRESSES

    gm.panel.get_by_role("button", name="Handouts").click()
    expect(gm.panel.locator(".cover")).to_have_count(2)


def test_a_double_press_adds_one_npc_on_a_phone_and_closing_opens_it(people):
    page = people.gm(viewport={"width": 360, "height": 640})
    page.evaluate("htmx.ajax('GET', 'do/add-actor/', '#dialog')")
    gm = Preparer(page)
    gm.dialog.get_by_label("Name", exact=True).fill("Odile Quill")
    expect(gm.dialog.get_by_label("Deceit").first).to_be_hidden()
    gm.dialog.get_by_role("radio", name="The ferryman's story").check()
    gm.dialog.get_by_label("Deceit").first.fill("3")
    gm.dialog.get_by_role("button", name="Add another").dblclick()
    expect(gm.dialog.locator("#made")).to_be_in_viewport()
    expect(gm.dialog.get_by_label("Name", exact=True)).to_be_empty()
    expect(gm.dialog.get_by_role("radio", name="The ferryman's story")).to_be_checked()
    assert layout_faults(page) == []
    gm.dialog.get_by_role("button", name="Close").click()
    expect(gm.panel.get_by_role("heading", name="Odile Quill")).to_be_visible()
    expect(page.locator("#cast li", has_text="Odile Quill")).to_have_count(1)
