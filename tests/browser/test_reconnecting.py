import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Wire,
    assert_as_if_reloaded,
    button,
    choose,
    composer,
    dock,
    log,
    playing,
    press,
    say,
    spend_a_point,
    wait_until_live,
    waiting,
)

pytestmark = pytest.mark.slow

LOST = "The connection is lost"
GO_TO_BACKGROUND = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def age_sign_ins(server, days):
    (path,) = server.data.glob("*.sqlite3")
    with closing(sqlite3.connect(path)) as database, database:
        aging = "UPDATE django_session SET expire_date = datetime(expire_date, ?)"
        database.execute(aging, [f"-{days} days"])


def test_the_table_plays_on_while_a_players_connection_is_cut(people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    wire = Wire(ann)
    button(gm, "Say it: Nobody paid me").click()
    button(ann.locator(".statement", has_text="Nobody paid me"), "A lie?").click()
    wire.cut()
    expect(ann.get_by_text(LOST)).to_be_visible()
    press(ann, "Ask the GM")
    button(gm, "Undo").click()
    say(gm, "Where were we?")
    wire.mend()
    expect(log(ann)).to_contain_text("Where were we?")
    expect(ann.get_by_text(LOST)).to_be_hidden()
    expect(ann.get_by_text("not one of the choices now")).to_be_visible()
    say(ann, "Back again.")
    assert_as_if_reloaded(ann)

    ann.evaluate(GO_TO_BACKGROUND)
    say(gm, "A hidden tab still hears this.")
    expect(log(ann)).to_contain_text("still hears this")


def test_a_line_sent_into_a_dead_connection_or_an_expired_sign_in_is_kept(server, people):
    ann = people.player("Ann")
    ann.clock.install()
    wire = Wire(ann)
    wire.hold()
    composer(ann).fill("Is anyone there?")
    composer(ann).press("Enter")
    ann.clock.pause_at(time.time() + 8)
    expect(ann.get_by_text(LOST)).to_be_visible()
    expect(waiting(ann)).to_have_text(["Is anyone there?"])
    wire.mend()
    ann.clock.resume()
    expect(waiting(ann)).to_have_count(0)
    expect(log(ann).get_by_text("Is anyone there?")).to_have_count(1)

    people.expect_errors("already in CLOSING or CLOSED state")  # said by the Wire's far end
    cookies = ann.context.cookies()
    ann.context.clear_cookies()
    wire.cut()
    choose(ann, "Make a character")
    dock(ann).get_by_label("Name").fill("Odo the Unfin")
    composer(ann).fill("Still here.")
    composer(ann).press("Enter")
    wire.mend()
    expect(ann.get_by_text("You are signed out")).to_be_visible()
    assert "Corvin" not in ann.content()

    ann.context.add_cookies(cookies)
    ann.get_by_role("link", name="Sign in and go back").click()
    expect(log(ann)).to_contain_text("Still here.")
    expect(dock(ann).get_by_label("Name")).to_have_value("Odo the Unfin")
    expect(dock(ann).get_by_label("Name")).to_be_visible()


def test_a_player_spends_a_point_and_returns_three_months_later(server, people):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude")
    spend_a_point(gm, ann, "Isaude")
    expect(ann.get_by_text("2 Action Points left")).to_be_visible()
    address, then = ann.url, time.time() + 92 * 24 * 3600
    cookies = [cookie for cookie in ann.context.cookies() if cookie["expires"] > then]
    ann.close()

    age_sign_ins(server, 92)
    later = people.page(storage_state={"cookies": cookies, "origins": []})
    later.goto(address)
    wait_until_live(later)
    expect(later.get_by_text("2 Action Points left")).to_be_visible()
    expect(button(later, "End Isaude's turn")).to_be_visible()


def test_a_press_made_before_the_page_has_its_scripts_is_not_lost(people):
    ann, held = people.player("Ann"), []
    ann.route("**/table/main.*.js", lambda route, request: held.append(route))
    ann.reload(wait_until="commit")
    ann.get_by_role("button", name="Play Isaude").press("Enter")
    ann.get_by_label("Message").fill("Too eager")
    ann.keyboard.press("Enter")
    held[0].continue_()
    expect(ann.get_by_role("log")).to_contain_text("Ann plays Isaude")
    expect(ann.get_by_role("log")).to_contain_text("Too eager")
