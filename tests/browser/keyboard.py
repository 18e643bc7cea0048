"""Playing with no pointer. Scripts only look at the page: every change is a key press."""

from playwright.sync_api import expect

# Tab stops once in a group of radio buttons, and the arrow keys do the rest.
NEXT_KEY = """(target) => {
    const at = document.activeElement;
    if (at === target) return "";
    const isSibling = (each) =>
        target.type === "radio" && each.name === target.name && each.form === target.form;
    if (isSibling(at)) return "ArrowDown";
    const stop = [...document.querySelectorAll(":checked")].find(isSibling) ?? target;
    const ahead = at.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
    return ahead ? "Tab" : "Shift+Tab";
}"""
MOST_KEYS = 200
MOMENT = 300  # milliseconds, as in static/js/presses.js


def reach(control):
    for _ in range(MOST_KEYS):
        if not (key := control.evaluate(NEXT_KEY)):
            return
        control.page.keyboard.press(key)
    raise AssertionError(f"The keyboard cannot reach {control}.")


def operate(control):
    if not control.evaluate(NEXT_KEY):
        take_a_moment(control.page)
    reach(control)
    control.page.keyboard.press("Space")


def take_a_moment(page):
    """Enter or Space twice in a row, with no pause and no other key between, is one press."""
    page.wait_for_timeout(MOMENT)


def submit(form, words="the bell"):
    """Fills in what is required, and keeps the other defaults."""
    for field in form.locator(":is(input, textarea):invalid:visible").element_handles():
        reach(form.locator(f'[name="{field.get_attribute("name")}"]'))
        form.page.keyboard.type(words)
    operate(form.locator("button:enabled:visible:not([type=button])").first)
    expect(form.page.locator("#table:not(:has(#question[open])) form[aria-busy]")).to_have_count(0)


def has_focus(page):
    return page.evaluate(
        "document.activeElement.matches('#table *') && document.activeElement.checkVisibility()"
    )
