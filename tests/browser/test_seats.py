"""Nobody loses a seat on the way to an account, and the GM decides who keeps one."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import log, playing, say, wait_until_live
from tests.browser.test_site import TABLE, beside, create_account, press
from tests.conftest import PASSWORD

pytestmark = pytest.mark.slow


def second_device(people, table):
    my_seat, phone = beside(table, "me/"), people.page()
    press(my_seat, "Show a QR code")
    phone.goto(my_seat.get_by_label("Link for your other device").input_value())
    press(phone, "Sign in on this device")
    phone.wait_for_url(TABLE)
    wait_until_live(phone)
    return phone


def set_password(table, username):
    page = beside(table, "me/")
    page.get_by_role("link", name="Set a password").click()
    create_account(page, username)


def poll(settings):
    """Waits until the page has fetched its people again, and drawn them."""
    settings.evaluate(
        "new Promise(done => addEventListener('htmx:after:swap', () => done(), {once: true}))"
    )


def test_the_other_device_plays_on_when_a_guest_sets_a_password(people):
    laptop = people.player("Ann")
    phone = second_device(people, laptop)
    with phone.expect_websocket():
        set_password(laptop, "ann")
    say(phone, "Still here.")
    expect(log(laptop)).to_contain_text("Still here.")


def test_a_guest_signs_in_and_chooses_between_two_seats(people):
    set_password(playing(people, "Ann", "Isaude"), "élodie")
    annie = people.player("Annie")
    table = annie.url  # That tab closes its table once the browser is someone else.
    page = beside(annie, "me/")
    page.get_by_role("link", name="Sign in", exact=True).click()
    page.get_by_label("Username").fill("Élodie")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    press(page, "Keep Annie, the guest's seat (Player)")
    expect(page.get_by_role("status")).to_contain_text("You are Annie")
    page.goto(table)
    expect(page.locator("#sheets")).to_contain_text("Isaude")


def test_a_seat_is_given_to_someone_who_joined_under_another_name(people):
    playing(people, "Ann", "Isaude").close()
    annie, settings = people.player("Annie"), beside(people.gm())
    settings.get_by_role("link", name="Give to… (Ann's seat)").click()
    settings.get_by_label("Give it to").select_option(label="Annie")
    press(settings, "Give the seat")
    expect(annie.locator("#sheets")).to_contain_text("Isaude")


def test_remove_replaces_the_invitation_on_every_open_page_unless_it_is_kept(people):
    gm, old = people.gm(), people.server.player_link
    for name in ("Ann", "Bo"):
        people.player(name).close()
    settings, left_open = beside(gm), beside(gm)
    press(settings, "Remove Bo")
    settings.get_by_role("checkbox", name="Keep the old link").check()
    poll(settings)
    press(settings, "Yes, remove")
    expect(settings.get_by_role("status")).to_contain_text("still works")
    expect(settings.get_by_label("Invitation link")).to_have_value(old)

    left_open.get_by_label("Invitation link").focus()
    press(settings, "Remove Ann")
    press(settings, "Yes, remove")
    expect(settings.get_by_role("status")).to_contain_text("The new one is")
    new = settings.get_by_label("Invitation link").input_value()
    expect(settings.get_by_role("status")).to_contain_text(new)
    expect(left_open.get_by_label("Invitation link")).to_have_value(new)
    assert (gm.request.get(old).status, gm.request.get(new).status) == (404, 200)
