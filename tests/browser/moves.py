"""Making moves by their commands' tags, with real clicks, whatever their buttons now say."""

import time

from playwright.sync_api import Error, expect

BLANK = ":is(input, textarea):invalid:visible"
ASKED = ".prompt.mine > form"
OFFER = 'form[data-command="{command}"][data-about="{about}"]'
LONGEST_SCENE = 300  # seconds. Bots pause before each move, so a debate takes minutes.


def form_for(page, command):
    """The dock's, if the board has one too."""
    return page.locator(f'form[data-command="{command}"]').last


def make(page, command, *picks, **typed):
    send(form_for(page, command), *picks, **typed)
    expect(page.locator(".dock [data-error]:not(:empty)")).to_have_count(0)


def send(form, *picks, **typed):
    """Picks by label, types by field name, makes up what else is required, and sends."""
    page = form.page
    form.wait_for(state="attached")
    if not form.is_visible():
        form.locator("xpath=preceding-sibling::label[1]/input").check()
    for label in picks:
        form.locator("label", has_text=label).first.check()
    for name, text in typed.items():
        form.locator(f'[name="{name}"]').fill(text)
    while form.locator(BLANK).count():
        form.locator(BLANK).first.fill(f"I have been at this since {time.strftime('%X')}")
    form.locator("button:enabled:visible").first.click()
    expect(page.locator("form[aria-busy]")).to_have_count(0)


def edit(page, command, *picks):
    """Sends a command whose form opens in the dialog."""
    page.locator(f'[hx-get^="do/{command}/"]:visible').first.click()
    dialog = page.locator("#dialog")
    expect(dialog).to_be_visible()
    for label in picks:
        dialog.get_by_label(label).first.check()
    dialog.locator("button.primary").click()
    expect(dialog).to_be_hidden()


def play_until(outcome, moves):
    """Over and over, the first page that can answers a prompt or makes one of its `moves`.

    A move is a tag, or a tag and its picks.
    """
    deadline = time.monotonic() + LONGEST_SCENE
    while not outcome.count():
        assert time.monotonic() < deadline, [page.locator(".dock").inner_text() for page in moves]
        any(_moved(page, wanted) for page, wanted in moves.items())
        outcome.page.wait_for_timeout(200)


def _moved(page, wanted):
    moves = ([move] if isinstance(move, str) else move for move in wanted)
    forms = [(form_for(page, tag), picks) for tag, *picks in moves]
    for form, picks in [(page.locator(ASKED).first, []), *forms]:
        if offer := form.evaluate_all("forms => forms[0] && { ...forms[0].dataset }"):
            same = page.locator(OFFER.format(**offer)).last
            try:
                send(same, *picks)
            except Error:
                if same.count():  # Or else a bot got in first.
                    raise
            return True
    return False
