"""What people do at the demo's table, and a connection that a test can hold up or cut."""

import re

from playwright.sync_api import expect

# A page's regions and log as text. Times and refusals are left out: scripts fill those in.
SHOWN = """() => "cast party heading board sideboard prompts moves log".split(" ").map((id) => {
    const copy = document.getElementById(id).cloneNode(true);
    for (const each of copy.querySelectorAll("time, [data-error]")) each.remove();
    return copy.textContent.replace(/\\s+/g, "");
})"""


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def dock(page):
    return page.get_by_role("region", name="Your move")


def log(page):
    return page.get_by_role("log")


def behind_the_screen(gm, pane):
    """Turns the GM's column to "This scene", "Cast" or "Up next"."""
    gm.get_by_role("radio", name=pane, exact=True).first.check()


def open_menu(page):
    page.get_by_label("Menu", exact=True).click()


def composer(page):
    return page.get_by_label("Message")


def waiting(page):
    """The messages that have left the box and not yet arrived."""
    return page.locator("#outbox li")


def press(page, name):
    """A button in the dock."""
    button(dock(page), name).click()


def choose(page, move):
    dock(page).get_by_role("radio", name=move).check()


def say(page, text):
    composer(page).fill(text)
    composer(page).press("Enter")
    expect(waiting(page)).to_have_count(0)
    expect(composer(page)).to_have_value("")


def playing(people, name, character, **options):
    page = people.player(name, **options)
    press(page, f"Play {character}")
    expect(dock(page)).to_contain_text("Influence")
    return page


def spend_a_point(gm, player, character):
    """Starts the demo's fight, and gives the player the turn whatever was rolled."""
    behind_the_screen(gm, "Up next")
    button(gm, "Start: Trouble in the reeds").click()
    button(gm, "Keep it waiting").click()
    press(player, "Roll")
    behind_the_screen(gm, "This scene")
    button(gm, "Edit the initiative").click()
    gm.get_by_role("dialog").get_by_role("radio", name=character).check()
    button(gm, "Save").click()
    choose(player, "Spend Action Points")
    press(player, "Spend")


def wait_until_live(page):
    expect(page.locator("#table")).to_have_attribute("data-connection", "live", timeout=15_000)


def assert_as_if_reloaded(page):
    fresh = page.context.new_page()
    fresh.goto(page.url)
    wait_until_live(fresh)
    assert page.evaluate(SHOWN) == fresh.evaluate(SHOWN)
    fresh.close()


class Wire:
    """Stands between a page and its server."""

    def __init__(self, page):
        self.held = None
        self.dropped = None
        page.route_web_socket("**/socket/**", self._connect)
        page.reload()
        wait_until_live(page)

    def hold(self):
        """What the page sends goes nowhere, and nothing tells it so."""
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self.server.send(message)

    def cut(self):
        self.dropped = []
        self.page_end.close(code=1001)

    def mend(self):
        dropped, self.dropped, self.held = self.dropped or [], None, None
        for page_end in dropped:
            page_end.close(code=1001)

    def _connect(self, page_end):
        if self.dropped is not None:
            self.dropped.append(page_end)
            return
        self.page_end, self.server = page_end, page_end.connect_to_server()
        page_end.on_message(self._pass_on)

    def _pass_on(self, message):
        if self.held is None:
            self.server.send(message)
        else:
            self.held.append(message)
