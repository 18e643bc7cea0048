"""The pages around the table, and how what is done on them reaches the table."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.people import People
from tests.conftest import PASSWORD
from tests.server import Server, free_port

TABLE = "**/t/*/"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def beside(table, path=""):
    """Another tab of the same person, on one of the campaign's own pages."""
    page = table.context.new_page()
    page.goto(table.url.replace("/t/", "/c/") + path)
    return page


def create_account(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Repeat it").fill(PASSWORD)
    press(page, "Create account")
    expect(page.get_by_role("heading", name="My campaigns")).to_be_visible()


def admin_of(people):
    page = people.page()
    page.goto(people.server.admin_link)
    create_account(page, "root")
    return page


def socket_of(table):
    """A socket of this person's that the server has accepted, in a tab of its own."""
    tab = table.context.new_page()
    with tab.expect_websocket() as opening:
        tab.goto(table.url)
    expect(tab.locator("#table")).to_have_attribute("data-connection", "live")
    return opening.value


def expect_closed(socket):
    if not socket.is_closed():
        socket.wait_for_event("close", timeout=5000)


def test_from_the_admin_link_to_a_player_at_a_new_table(people):
    gm = admin_of(people)
    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("Campaign name").fill("Night Ferry")
    press(gm, "Create campaign")
    gm.get_by_role("link", name="Choose rule sets").click()
    gm.locator("form .primary").click()
    press(gm, "Ask before admitting")
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(gm, "Copy")
    expect(gm.get_by_role("button", name="Copied")).to_be_visible()

    cy = people.page(phone=True)
    cy.goto(gm.get_by_label("Invitation link").input_value())
    cy.get_by_label("Your name").fill("Cy")
    cy.keyboard.press("Enter")
    expect(cy.get_by_role("heading", name="Waiting for the GM")).to_be_visible()
    press(gm, "Let in")
    cy.wait_for_url(TABLE)
    expect(cy.get_by_role("log", include_hidden=True)).to_contain_text("Cy joined the table.")


@pytest.mark.slow
def test_under_a_path_the_socket_keeps_the_prefix_and_refuses_other_pages(chromium, tmp_path):
    port = free_port()
    server = Server(tmp_path, "--public-url", f"http://127.0.0.1:{port}/rpg/", port=port)
    with server, People(chromium, server) as people:
        address = socket_of(people.player("Ann")).url
        assert address.startswith(f"ws://127.0.0.1:{port}/rpg/")
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, origin=f"http://127.0.0.1:{port + 1}", proxy=None)


@pytest.mark.slow
def test_three_clicks_on_join_ask_once(people):
    page = people.page()
    page.goto(people.server.player_link)
    page.get_by_label("Your name").fill("Ann")
    sent = page.evaluate("""() => {
        let sent = 0;
        addEventListener("submit", (event) => (sent += !event.defaultPrevented));
        for (const _ of [1, 2, 3]) document.querySelector(".primary").click();
        return sent;
    }""")
    page.wait_for_url(TABLE)
    assert sent == 1


@pytest.mark.whole_demo
def test_joining_downloads_under_250_kb(people):
    """What crosses the network, headers included. A file that was fetched ahead crosses it once."""
    page, sizes, addresses = people.page(), [], []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    page.on("requestfinished", lambda request: addresses.append(request.url))
    page.goto(people.server.player_link, wait_until="networkidle")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Join")
    page.wait_for_url(TABLE, wait_until="networkidle")
    assert {".woff2", ".svg"} <= {address[address.rindex(".") :] for address in addresses}
    assert 100_000 < sum(sizes) < 250_000


@pytest.mark.slow
def test_a_seat_is_given_back_without_its_whispers(people):
    people.expect_errors("status of 404")
    gm, old = people.gm(), people.player("Ann")
    socket = socket_of(old)
    gm.get_by_label("Message").fill("/w Ann The key is under the bell.")
    gm.get_by_label("Message").press("Enter")
    expect(old.get_by_role("log")).to_contain_text("under the bell")

    new = people.page()
    new.goto(people.server.player_link)
    new.get_by_label("Your name").fill("Ann")
    press(new, "I have played here before")
    press(beside(gm), "Give the seat back")
    new.wait_for_url(TABLE)
    expect(gm.get_by_role("log")).to_contain_text("Ann's seat was given back")
    expect(new.get_by_role("log")).to_contain_text("Ann joined the table.")
    assert "under the bell" not in new.content()
    expect_closed(socket)


@pytest.mark.slow
def test_removing_a_seat_asks_first_and_closes_its_open_page(people):
    people.expect_errors("status of 404")
    settings, ann = beside(people.gm()), people.player("Ann")
    socket = socket_of(ann)
    press(settings, "Remove Ann")
    people.player("Bo")  # The list refreshes under the open question, which stays.
    expect(settings.get_by_role("button", name="Remove Bo")).to_be_attached()
    press(settings, "Yes, remove")
    expect(settings.get_by_role("status")).to_contain_text("Ann was removed")
    expect_closed(socket)


@pytest.mark.slow
def test_signing_out_closes_that_devices_socket_and_no_other(people):
    laptop, phone = people.player("Ann"), people.page()
    my_seat = beside(laptop, "me/")
    press(my_seat, "Show a QR code")
    phone.goto(my_seat.get_by_label("Link for your other device").input_value())
    press(phone, "Sign in on this device")
    phone.wait_for_url(TABLE)
    on_laptop, on_phone = socket_of(laptop), socket_of(phone)

    my_seat.goto("account/")
    press(my_seat, "Sign out")
    press(my_seat, "Sign out anyway")
    expect_closed(on_laptop)
    assert not on_phone.is_closed()


@pytest.mark.slow
def test_the_admins_changes_reach_open_pages(people):
    people.expect_errors("status of 404")
    gm, ann, admin = people.gm(), people.player("Ann"), admin_of(people)
    on_gm, on_ann = socket_of(gm), socket_of(ann)

    admin.goto("admin/tables/user/?q=Ann&kind=guest")
    admin.get_by_role("row", name="Ann in").get_by_role("checkbox").check()
    admin.get_by_label("Action:").select_option("disable")
    press(admin, "Go")
    expect_closed(on_ann)

    admin.goto("admin/tables/campaign/")
    admin.get_by_role("link", name="The Bell at Harrow Ford").click()
    admin.get_by_label("Owner").select_option(label="root")
    press(admin, "Save and continue editing")
    expect(gm.get_by_role("log")).to_contain_text("made root this campaign's owner")

    admin.get_by_role("link", name="Delete").click()
    admin.get_by_role("button", name=re.compile("Yes")).click()
    expect_closed(on_gm)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_every_page_is_accessible_and_fits_a_phone(people, theme):
    def check(page):
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    look = {"phone": True, "theme": theme}
    gm, ann, new = people.gm(**look), people.player("W" * 40, **look), people.page(**look)
    for url in ("sign-in/", people.server.admin_link, people.server.player_link):
        new.goto(url)
        check(new)
    new.get_by_label("Your name").fill("w" * 40)
    press(new, "Join")
    expect(new.get_by_role("alert")).to_contain_text("already called")
    check(new)
    press(new, "I have played here before")
    new.wait_for_url("**/waiting/")
    check(new)
    check(beside(gm))
    check(beside(ann, "me/"))
    for url in ("", "sign-out/", "account/password/"):
        ann.goto(people.server.url + url)
        check(ann)
