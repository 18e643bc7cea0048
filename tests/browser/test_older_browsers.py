"""Safari 16 and Firefox 140, played by a Chromium from which what they lack is taken away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.moves import make
from tests.browser.playing import (
    button,
    choose,
    composer,
    dock,
    open_menu,
    playing,
    press,
    wait_until_live,
)
from tests.server import CHECKOUT

pytestmark = pytest.mark.slow

WITHOUT_NEWER_SCRIPT = """
    for (const [owner, names] of [
        [window, "DecompressionStream Highlight navigation requestIdleCallback"],
        [CSS, "highlights"],
        [Document, "parseHTMLUnsafe"],
        [Document.prototype, "startViewTransition"],
        [Navigator.prototype, "userActivation"],
        [Element.prototype, "checkVisibility moveBefore setHTMLUnsafe"],
        [HTMLElement.prototype, "showPopover hidePopover togglePopover"],
        [AbortSignal, "any"],
        [Array, "fromAsync"],
        [Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray"],
        [Map, "groupBy"],
        [Object, "groupBy"],
        [Promise, "try withResolvers"],
        [Set.prototype, "difference intersection isSubsetOf isSupersetOf union"],
        [URL, "canParse parse"],
    ]) for (const name of names.split(" ")) delete owner[name];
"""
WITHOUT_NEWER_ATTRIBUTES = """
    new MutationObserver(() => {
        for (const name of ["closedby", "commandfor", "popover"]) {
            for (const each of document.querySelectorAll(`[${name}]`)) each.removeAttribute(name);
        }
    }).observe(document, { childList: true, subtree: true });
"""
# Misspelt, these are as unknown to Chromium as they are to those browsers.
NEWER_CSS = re.compile(
    r":popover-open|::details-content|::highlight|@scope|@starting-style"
    r"|color-mix|field-sizing|light-dark|scrollbar-width|text-wrap"
)
NESTED_RULES = """(css) => {
    const nested = ({ cssRules = [], selectorText }) =>
        selectorText && cssRules.length ? [selectorText] : [...cssRules].flatMap(nested);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return nested(sheet);
}"""
SAFARIS_AUDIO = """
    window.tones = 0;
    const isTouched = () => window.event?.isTrusted && /click|touchend|keydown/.test(event.type);
    let awake = false;
    AudioContext.prototype.resume = async () => { awake ||= isTouched(); };
    OscillatorNode.prototype.start = () => { if (awake) tones += 1; };
    OscillatorNode.prototype.stop = () => {};
"""


def make_older(page):
    def misspell(route):
        response = route.fetch()
        route.fulfill(response=response, body=NEWER_CSS.sub(r"\g<0>-x", response.text()))

    page.add_init_script(WITHOUT_NEWER_SCRIPT + WITHOUT_NEWER_ATTRIBUTES)
    page.route(re.compile(r"\.css"), misspell)
    page.reload()
    wait_until_live(page)
    return page


def test_tips_drafts_deals_and_confirmations_need_nothing_newer(people):
    gm, ann = make_older(people.gm()), make_older(playing(people, "Ann", "Isaude"))
    tip = ann.get_by_role("tooltip")
    expect(tip).to_be_hidden()
    choose(ann, "Check a claim")
    for _ in range(10):  # The glossary may still be on its way.
        dock(ann).get_by_label("Medicine").hover()
        ann.wait_for_timeout(500)
        if tip.is_visible():
            break
    expect(tip).to_contain_text("wounds")
    expect(tip).to_be_in_viewport(ratio=1)
    ann.keyboard.press("Escape")
    expect(tip).to_be_hidden()

    composer(ann).fill("One line,\nand a second.")
    assert composer(ann).evaluate("box => box.scrollHeight <= box.clientHeight")

    button(gm, "Change or end scene").click()
    gm.get_by_label("Zone Scene", exact=True).check()
    gm.get_by_role("button", name="Change", exact=True).click()
    button(ann, "Deal").click()
    ann.locator("#dialog summary").click()
    give, ask = (
        ann.locator(f"#dialog .more .field:has([name^={side}])") for side in ("give", "ask")
    )
    assert give.first.bounding_box()["y"] == ask.first.bounding_box()["y"]

    gm.goto(gm.url.replace("/t/", "/c/"))
    remove = button(gm, "Yes, remove")
    expect(remove).to_be_hidden()
    for dismiss in (button(gm, "Cancel").click, lambda: gm.mouse.click(1, 1)):
        button(gm, "Remove Ann").click()
        expect(remove).to_be_visible()
        expect(button(gm, "Cancel")).to_be_focused()
        dismiss()
        expect(remove).to_be_hidden()


def test_no_style_sheet_nests_its_rules(chromium):
    sheets = [*CHECKOUT.glob("static/**/*.css"), *CHECKOUT.glob("rules/**/*.css")]
    with chromium.new_page() as page:
        assert page.evaluate(NESTED_RULES, "a { b { color: red } }") == ["a"]
        assert page.evaluate(NESTED_RULES, "".join(s.read_text("utf-8") for s in sheets)) == []


def test_a_talkers_card_opens_without_popovers(people):
    gm = make_older(people.gm())
    button(gm, "Change or end scene").click()
    gm.get_by_label("Social Scene", exact=True).check()
    gm.get_by_role("button", name="Change", exact=True).click()
    talker = gm.locator(".talker > button", has_text="Corvin")
    expect(talker).to_be_visible()
    expect(gm.locator(".particulars:visible")).to_have_count(0)
    talker.click()
    button(gm.locator("#dialog"), "Close").click()
    talker.click()
    button(gm.locator("#dialog"), "Edit modifiers: Corvin").click()
    expect(gm.locator("#dialog .editor")).to_be_visible()


def test_after_a_reload_the_chime_sounds_once_the_page_has_been_touched(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    open_menu(ann)
    ann.get_by_label("Chime on my turn").check()
    ann.add_init_script(SAFARIS_AUDIO)
    ann.reload()
    wait_until_live(ann)
    make(ann, "detect-lie")
    assert ann.evaluate("tones") == 0
    press(gm, "Call for the roll")
    expect(button(dock(ann), "Roll")).to_be_visible()
    assert ann.evaluate("tones") == 2
