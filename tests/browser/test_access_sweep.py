"""Every kind of scene is played by keyboard, and all that it shows is audited."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from rules.registry import RULEBOOK
from tests.browser.auditing import DESK, PHONE, faults
from tests.browser.keyboard import has_focus, operate, submit, take_a_moment
from tests.browser.playing import button, playing, wait_until_live

pytestmark = pytest.mark.slow

# Play goes on until each of these has been accepted.
PLAYED = {
    "action": {"roll", "end-turn"},
    "travel": {"add-leg"},
    "dialog": {
        "influence",
        "rule-influence",
        "make-statement",
        "detect-lie",
        "check-claim",
        "roll",
    },
    "maneuvers": {"maneuver", "roll", "yield-floor"},
    "debate": {"draw-again", "play-card"},
    "zones": {"talk"},
    "crime-scene": {"search", "answer-search"},
    "montage": {"propose-task", "offer-skills", "choose-shot", "roll-montage"},
    "chase": {"start-chase", "roll", "pick-move"},
    "free": {"try", "call-for-roll", "roll"},
}
MOST_MOVES = 60
RECORD = "window.sent = []; addEventListener('sent', ({ detail }) => sent.push(detail.command))"
LINKS = "[...document.links].map((link) => link.href)"
DIALOGS = "button[hx-get]:not([hx-target]):visible"
PANELS = "button[hx-target='#panel']:visible"
OF_THE_SCENE = ":is(#heading, #board, #sideboard, #gm_column, .dock)"


class Audit:
    def __init__(self):
        self.seen = set()
        self.found = {}

    def once(self, name, page, within="html"):
        if name not in self.seen:
            self.seen.add(name)
            for fault in faults(page, within):
                self.found.setdefault(fault, name)

    def unseen(self, page, selector):
        for control in page.locator(selector).all():
            address = control.get_attribute("hx-get")
            name = re.sub(r"\?.*|(?<=actors/)[^/]+", "", address)
            if name not in self.seen:
                yield name, control

    def dialogs(self, page, within="body"):
        for name, control in self.unseen(page, f"{within} {DIALOGS}"):
            control.press("Enter")
            expect(page.locator("#dialog"), name).to_be_visible()
            self.once(name, page, "#dialog")
            page.keyboard.press("Escape")
            expect(page.locator("#dialog")).to_be_empty()
            assert has_focus(page), name

    def panels(self, page, within="body"):
        while found := next(self.unseen(page, f"{within} {PANELS}"), None):
            name, control = found
            take_a_moment(page)
            control.press("Enter")
            expect(page.locator(f".panel[data-key='{name.split('/')[1]}']")).to_be_visible()
            assert has_focus(page), name
            self.once(name, page, "#panel")
            take_a_moment(page)
            self.dialogs(page, "#panel")

    def all_that_opens(self, page, within="body"):
        self.dialogs(page, within)
        self.panels(page, within)

    def frame(self, who, page):
        """Each of the GM's panes or a player's drawer, then the menu, and all that they open."""
        for switch in page.locator(".panes input, #drawer").all():
            operate(switch)
            self.once((who, switch.get_attribute("value") or "drawer", "side"), page)
            self.all_that_opens(page)
        operate(page.get_by_label("Menu", exact=True))
        self.once((who, "menu"), page, "#menu")
        self.all_that_opens(page, "#menu")

    def links(self, page, site):
        ahead = page.evaluate(LINKS)
        while ahead:
            address = ahead.pop()
            name = re.sub(r"[0-9a-f]{16,}|\?.*|#.*", "", address)
            if name in self.seen or not address.startswith(site):
                continue
            if "html" in page.request.get(address).headers["content-type"]:
                page.goto(address)
                self.once(name, page)
                ahead += page.evaluate(LINKS)

    def assert_clean(self):
        if self.found:
            pytest.fail("\n".join(f"{name}: {fault}" for fault, name in self.found.items()))


def start(gm, kind):
    gm.keyboard.press("n")
    dialog = gm.locator("#dialog")
    operate(dialog.get_by_role("radio", name=RULEBOOK.kinds[kind].name, exact=True))
    operate(dialog.get_by_role("checkbox", name="Corvin"))
    operate(button(dialog, "Start"))
    expect(gm.get_by_role("heading", level=1)).to_have_text(RULEBOOK.kinds[kind].name)
    for number in range(3 if kind == "crime-scene" else 0):
        operate(gm.locator("#gm_column [hx-get^='do/hide-lead/']").first)
        expect(dialog).to_be_visible()
        submit(dialog.locator(".editor"), f"Clue {number}")
        expect(dialog).to_be_hidden()


def next_form(pages, tries, left):
    """An answer that is waited for, or else the move that has been tried least.

    A Yield goes first, since the floor may be gone after any other move.
    """

    def staleness(form):
        command = form.get_attribute("data-command")
        return -1 if command in left & {"yield-floor"} else tries[form.page, command]

    moves = ":is(#moves, #board, #sideboard, #gm_column) form[data-command]"
    for selector in (".undealt > form", ".prompt.mine > form", moves):
        forms = [form for page in pages for form in page.locator(selector).all()]
        if forms:
            return min(forms, key=staleness)
    raise AssertionError("Nobody has a move.")


def test_every_kind_has_moves_to_play():
    assert PLAYED.keys() == RULEBOOK.kinds.keys()


@pytest.mark.parametrize("kind", PLAYED)
def test_a_scene_is_played_by_keyboard_and_passes_the_audit(people, kind):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    people.expect_errors("status of 403")
    pages, audit, tries = {gm: "GM", ann: "Ann"}, Audit(), Counter()
    for page in pages:
        wait_until_live(page)
        page.evaluate(RECORD)
    start(gm, kind)
    for _ in range(MOST_MOVES):
        if not (left := PLAYED[kind] - {tag for page in pages for tag in page.evaluate("sent")}):
            break
        gm.wait_for_timeout(300)  # The other page's push may be a moment behind.
        form = next_form(pages, tries, left)
        page, command = form.page, form.get_attribute("data-command")
        tries[page, command] += 1 if command in left else 2
        if command in ("give-up-rolls", "delegate-opponents", "swap-sides", "remove-task"):
            continue
        if not form.is_visible():
            operate(form.locator("xpath=preceding-sibling::label[1]/input"))
        if command == "offer-skills":
            operate(form.get_by_role("checkbox", name="Deduction"))
        audit.once(command, page, ".dock")
        submit(form, f"the bell, part {tries.total()}")
        if (question := page.locator("#question")).is_visible() and command in left:
            operate(button(question, "Go ahead"))
            expect(page.locator("#question[open], form[aria-busy]")).to_have_count(0)
        elif question.is_visible():
            page.keyboard.press("Escape")
        assert has_focus(page), command
    assert not left
    for page, who in pages.items():
        audit.once(who, page)
        audit.all_that_opens(page, OF_THE_SCENE)
    audit.assert_clean()


def test_every_panel_tab_and_page_of_the_table_passes_the_audit(people):
    gm, ann, audit = people.gm(), playing(people, "Ann", "Isaude"), Audit()
    people.expect_errors("status of 403")  # Some dialogs only say that there is nothing to do.
    for who, page in (("GM", gm), ("Ann", ann)):
        page.set_viewport_size(PHONE)
        for tab in ("log", "sheet", "scene"):
            operate(page.locator(f".tabs [value={tab}]"))
            audit.once((who, tab), page)
        page.set_viewport_size(DESK)
        page.keyboard.press("?")
        audit.once((who, "keys"), page, "#keys")
        page.keyboard.press("Escape")
        audit.frame(who, page)
    button(ann, "Pause").click()
    expect(button(gm, "Resume play")).to_be_visible()
    button(gm, "← The scene").click()
    audit.once("paused", gm)
    gm.goto(f"{gm.url}do/add-actor/")
    audit.once("an editor as a page", gm)
    audit.assert_clean()


def test_every_page_that_links_lead_to_passes_the_audit(people):
    gm, audit = people.gm(), Audit()
    button(gm, "Dashboard").click()
    expect(gm.locator(".panel")).to_be_visible()
    audit.links(gm, people.server.url)
    assert len(audit.seen) > 5
    audit.assert_clean()
