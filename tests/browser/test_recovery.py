"""A guest's seat outlives the address at which they took it."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import log, open_menu, playing, say, wait_until_live
from tests.browser.playing import press as press_in_dock
from tests.browser.test_site import TABLE, press

pytestmark = pytest.mark.slow


def offer(page):
    return page.get_by_role("link", name="Keep your seat")


def show_tab(page, name):
    page.get_by_role("radio", name=name).check()


def test_a_phrase_brings_a_phone_back_at_another_address(people, server):
    gm, ann = people.gm(), people.player("Ann", phone=True, declines_phrase=False)
    expect(offer(ann)).to_be_hidden()
    press_in_dock(ann, "Play Isaude")
    expect(offer(ann)).to_be_in_viewport()
    say(gm, "/w Ann The bell is cracked.")
    offer(ann).click()
    press(ann, "Make a recovery phrase")
    phrase = ann.locator(".phrase").inner_text()
    ann.get_by_role("link", name="I have kept it").click()
    wait_until_live(ann)
    expect(offer(ann)).to_have_count(0)

    ann.goto("about:blank")
    host, other = sorted(("localhost", "127.0.0.1"), key=lambda name: name not in server.url)
    invitation = server.player_link.replace(host, other)
    server.url = server.url.replace(host, other)
    gm.close()
    ann.goto(invitation)
    ann.get_by_role("textbox").fill("Annie")
    press(ann, "Join")
    wait_until_live(ann)
    show_tab(ann, "Log")
    say(ann, "/w GM Is this the same table?")
    expect(offer(ann)).to_be_in_viewport()

    ann.goto(f"{server.url}sign-in/")
    ann.get_by_role("link", name="Use your recovery phrase").click()
    ann.get_by_label("Recovery phrase").fill(phrase.title().replace(" ", " - ") + ". ")
    press(ann, "Sign in")
    press(ann, "Keep Ann, your earlier seat (Player)")
    ann.goto(invitation)
    ann.wait_for_url(TABLE)
    expect(ann.locator("#sheets")).to_contain_text("Isaude")
    show_tab(ann, "Log")
    expect(log(ann)).to_contain_text("The bell is cracked.")
    expect(log(ann)).to_contain_text("Is this the same table?")
    assert phrase not in server.output


def test_whoever_asks_the_gm_for_their_seat_is_led_to_their_phrase(people, server):
    gm, ann = people.gm(), people.player("Ann", declines_phrase=False)
    say(gm, "/w Ann The bell is cracked.")
    offer(ann).click()
    press(ann, "Make a recovery phrase")
    phrase = ann.locator(".phrase").inner_text()

    new = people.page(phone=True)
    new.goto(server.player_link)
    new.get_by_label("Your name").fill("Ann")
    press(new, "Join")
    expect(new.get_by_role("alert")).to_contain_text("use your recovery phrase")
    press(new, "I have played here before")
    new.get_by_role("link", name="Use it now").click()
    new.get_by_label("Recovery phrase").fill(phrase)
    press(new, "Sign in")
    new.wait_for_url(TABLE)
    expect(new.locator("#log")).to_contain_text("The bell is cracked.")
    # A request that lingered would let the GM give the seat to nobody.
    gm.goto(gm.url.replace("/t/", "/c/"))
    expect(gm.get_by_role("button", name="Give the seat back")).to_have_count(0)


def test_the_offer_is_declined_once_and_stays_in_the_menu(people):
    ann = playing(people, "Ann", "Isaude", phone=True, declines_phrase=False)
    press(ann, "No thanks")
    expect(offer(ann)).to_have_count(0)
    ann.reload()
    expect(offer(ann)).to_have_count(0)
    open_menu(ann)
    ann.get_by_role("link", name="Recovery phrase").click()
    expect(ann.get_by_role("button", name="Make a recovery phrase")).to_be_visible()
