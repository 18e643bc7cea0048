"""A table that has been asleep or cut off comes back, and one that is no longer yours closes."""

import pytest
from playwright.sync_api import expect

from tests.browser.hasty import stop_the_clock
from tests.browser.people import OFFLINE
from tests.browser.playing import Wire, button, log, say, wait_until_live

pytestmark = pytest.mark.slow

LOST = "The connection is lost"


def test_a_phone_that_wakes_finds_its_socket_dead_and_opens_none_until_the_site_answers(people):
    ann = people.player("Ann", phone=True)
    people.expect_errors(*OFFLINE)
    ann.clock.install()
    wire = Wire(ann)
    first = wire.page_end
    stop_the_clock(ann)
    wire.hold()
    ann.route("**/healthz", lambda route: route.abort())
    ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.clock.run_for(4000)
    expect(ann.get_by_text(LOST)).to_be_visible()

    wire.mend()
    ann.clock.run_for(85_000)
    assert wire.page_end is first
    ann.unroute("**/healthz")
    ann.clock.run_for(3000)
    wait_until_live(ann)
    ann.clock.resume()
    say(ann, "Awake")
    expect(log(ann)).to_contain_text("Awake")


def test_a_removed_players_table_closes_and_a_gm_viewing_as_them_goes_back(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    wait_until_live(ann)
    table = gm.url
    settings = gm.context.new_page()
    settings.goto(table.replace("/t/", "/c/"))
    button(gm, "Dashboard").click()
    gm.locator("a[href*='as=']").first.click()
    expect(gm.get_by_text("viewing the table as Ann")).to_be_visible()
    wait_until_live(gm)
    button(settings, "Remove Ann").click()
    button(settings, "Yes, remove").click()
    expect(ann.get_by_role("heading", name="You no longer have a seat")).to_be_visible()
    assert "Corvin" not in ann.content()
    gm.wait_for_url(table)
