"""A table with 10,000 entries, and a reader who scrolls back while more arrive."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.playing import say, wait_until_live
from tests.server import CHECKOUT, clean_environment

pytestmark = pytest.mark.slow

FILL = """
from tables.models import Campaign
from tests.tables.acting import fill_log
fill_log(Campaign.objects.get().id, 10_000)
"""
IDS = "[...document.querySelectorAll('#log > *')].map((entry) => entry.id)"
TOP_ENTRY = """() => {
    const { top } = document.getElementById("log-scroll").getBoundingClientRect();
    const entries = [...document.querySelectorAll("#log > *")];
    const entry = entries.find((each) => each.getBoundingClientRect().bottom > top);
    return [entry.id, Math.round(entry.getBoundingClientRect().top)];
}"""


@pytest.fixture
def long_log(server):
    shell = [sys.executable, "manage.py", "shell", "--no-imports", "--command", FILL]
    environment = clean_environment(PARLEY_DATA=str(server.data))
    subprocess.run(shell, cwd=CHECKOUT, env=environment, check=True)


def scroll_to_edge(page, top):
    """Scrolls to one end of the window, and waits for the page beyond it."""
    edge = f"{IDS}.at({0 if top else -1})"
    before = page.evaluate(edge)
    page.locator("#log-scroll").evaluate("(log, y) => log.scrollTo(0, y)", 0 if top else 10**6)
    expect(page.locator(f"#{before}:{'first' if top else 'last'}-child")).to_have_count(0)


def most_restyled(page, action):
    """The most elements whose styles the browser worked out in one go."""
    page.context.browser.start_tracing(page=page, categories=["devtools.timeline"])
    action()
    events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
    return max(e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree")


def test_a_push_does_not_restyle_the_whole_table(people):
    """One rule would do it: `* + *`, or `:has()` ahead of a `*` or of a pseudo-element."""
    gm = people.gm()
    wait_until_live(gm)
    gm.locator("#log > *").first.evaluate("entry => (entry.innerHTML += '<i></i>'.repeat(2000))")
    say(gm, "Once, to settle")
    assert most_restyled(gm, lambda: say(gm, "And again")) < 2000


def test_scrolling_back_holds_the_place_and_keeps_the_page_bounded(long_log, server, people):
    gm, ann = people.gm(), people.player("Ann")
    assert len(ann.evaluate(IDS)) == 50
    for _ in range(6):
        scroll_to_edge(ann, top=True)
    place = ann.evaluate(TOP_ENTRY)
    say(gm, "Meanwhile")
    say(gm, "And then")
    expect(ann.get_by_role("button", name="2 new")).to_be_visible()
    numbers = [int(id.removeprefix("e-line")) for id in ann.evaluate(IDS)]
    assert numbers == list(range(numbers[0], numbers[0] + 200))
    assert ann.evaluate(TOP_ENTRY) == place
    expect(ann.locator(".speaker-words")).to_contain_text("And then")

    with ann.expect_response("**/log/?around=*"):
        server.restart()
    expect(ann.locator("#log > *")).to_have_count(60)
    assert ann.evaluate(TOP_ENTRY) == place

    while "And then" not in ann.get_by_role("log").inner_text():
        scroll_to_edge(ann, top=False)
    ann.locator("#log-scroll").evaluate("(log) => log.scrollTo(0, log.scrollHeight)")
    expect(ann.locator("#unread")).to_be_hidden()
    say(gm, "At last")
    expect(ann.get_by_role("log").get_by_text("At last")).to_have_count(1)
    ids = ann.evaluate(IDS)
    assert len(ids) == len(set(ids)) <= 201


def test_the_log_opens_at_the_first_unread_entry_and_search_jumps_anywhere(request, people):
    ann = people.player("Ann")
    expect(ann.get_by_role("log")).to_contain_text("Ann joined")
    table = ann.url
    ann.goto("./")
    request.getfixturevalue("long_log")
    # On a slow line, the socket's first frame overtakes the unread entries.
    held = []
    ann.route("**/log/?around=*", lambda route, request: held.append(route), times=1)
    ann.goto(table)
    wait_until_live(ann)
    first = held[0].request
    with ann.expect_request_finished(lambda request: "/log/" in request.url and request != first):
        held[0].continue_()
    expect(ann.locator(".jumped-to")).to_contain_text("Line 0")
    expect(ann.get_by_text("Line 0", exact=True)).to_be_in_viewport()

    ann.get_by_role("button", name="Search").click()
    ann.get_by_label("Words to find").fill("line 4321")
    ann.get_by_role("button", name="Line 4321").click()
    expect(ann.get_by_role("log").get_by_text("Line 4321")).to_be_in_viewport()
    ann.locator("#unread").click()
    expect(ann.get_by_role("log").get_by_text("Line 9999")).to_be_in_viewport()
