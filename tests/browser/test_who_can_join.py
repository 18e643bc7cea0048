import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.browser.chromium import PHONE
from tables.reach.network import current_network, router
from tests.browser.people import People
from tests.browser.test_site import admin_of, press
from tests.server import Server

pytestmark = pytest.mark.slow


def at_the_invitation(people):
    gm = admin_of(people)
    gm.goto("/new/")
    gm.get_by_label("Campaign name").fill("Night Ferry")
    press(gm, "Create campaign")
    return gm


def is_listening(link):
    with socket.socket() as trial:
        return trial.connect_ex((urlsplit(link).hostname, urlsplit(link).port)) == 0


@pytest.mark.skipif(not router("linux"), reason="This computer is on no network that it can tell.")
def test_this_network_is_let_in_remembered_and_shut_out(chromium, server, people):
    gm = at_the_invitation(people)
    panel, invitation = gm.url, gm.get_by_label("Invitation link")
    expect(gm.get_by_text("Only this computer can open this link")).to_be_visible()
    origin = f"http://{current_network().address}:{server.port}"
    assert not is_listening(origin)
    press(gm, "This network")
    expect(gm.get_by_text("Only people on this network")).to_be_visible()
    link = invitation.input_value()
    assert link.startswith(origin)

    with chromium.new_context(**PHONE) as phone:
        cy = phone.new_page()
        cy.goto(link)
        cy.get_by_label("Your name").fill("Cy")
        cy.keyboard.press("Enter")
        table = cy.locator("#table")
        expect(table).to_have_attribute("data-connection", "live")
        expect(cy.get_by_text("Parley is open to")).to_have_count(0)

        server.restart()
        gm.goto("/")
        expect(gm.get_by_text("Parley is open to this network")).to_be_visible()
        cy.reload()
        expect(table).to_have_attribute("data-connection", "live")
        gm.get_by_role("link", name="Night Ferry", exact=True).click()
        expect(gm.get_by_text("Parley is open to this network")).to_be_visible()

        other_tab = gm.context.new_page()
        other_tab.goto(panel)
        press(other_tab, "This computer")
        expect(other_tab.get_by_text("Only this computer can open this link")).to_be_visible()
        expect(table).not_to_have_attribute("data-connection", "live")
        assert not is_listening(link)
    gm.evaluate("dispatchEvent(new Event('focus'))")
    expect(gm.get_by_text("Parley is open to")).to_have_count(0)
    expect(gm.locator("#table")).to_have_attribute("data-connection", "live")


def test_a_flag_wins_and_the_panel_only_says_what_is_so(chromium, tmp_path):
    (tmp_path / "who-can-join.json").write_text('{"reach": "internet"}')
    with Server(tmp_path, "--host", "127.0.0.1") as server, People(chromium, server) as people:
        gm = at_the_invitation(people)
        expect(gm.get_by_text("Only this computer can open this link")).to_be_visible()
        expect(gm.get_by_text("Who can join")).to_have_count(0)
