"""The admin looks after a real server from the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import OFFLINE, People
from tests.conftest import PASSWORD
from tests.hosting.remote import RemotePage
from tests.server import Server

pytestmark = pytest.mark.slow

RESTART = 60_000  # milliseconds


def new_admin(people, username, **options):
    page = people.page(**options)
    page.goto(people.server.admin_link)
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Repeat it").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.wait_for_url(lambda url: "/link/" not in url)
    page.goto("/")
    page.get_by_role("link", name="Backups and stopping").click()
    people.expect_errors(*OFFLINE)
    return page


def confirm(page, button):
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def expect_heading(page, text):
    expect(page.get_by_role("heading", level=1)).to_have_text(text, timeout=RESTART)


def test_the_admin_restores_while_people_play_and_then_stops(server, people):
    admin, ann = new_admin(people, "root"), people.player("Ann", phone=True)
    bo = RemotePage.joining(server.player_link, name="Bo")
    bo.say("Before the backup.")
    admin.get_by_role("button", name="Back up now").click()
    admin.get_by_role("link", name="Restore the backup of").click()
    bo.say("After the backup.")
    expect(ann.locator("#log")).to_contain_text("After the backup.")

    confirm(admin, "Restore")
    expect_heading(admin, "The backup is restored")
    bo.say("After the restore.")
    bo.close()
    expect(ann.locator("#log")).to_contain_text("After the restore.", timeout=RESTART)
    expect(ann.locator("#log")).to_contain_text("Before the backup.")
    expect(ann.locator("#log")).not_to_contain_text("After the backup.")
    admin.get_by_role("link", name="Back to backups").click()
    expect(admin.get_by_text("Before a restore")).to_have_count(1)

    admin.get_by_role("link", name="Stop Parley").click()
    confirm(admin, "Stop Parley")
    expect_heading(admin, "Parley has stopped")
    assert server.process.wait(30) == 0
    assert len(list(server.data.glob("backups/after-play-*"))) == 1


def test_backups_are_dated_in_the_readers_time_zone(server, people):
    (server.data / "backups").mkdir(exist_ok=True)
    (server.data / "backups/manual-2020-01-02-030405.sqlite3").touch()
    admin = new_admin(people, "root", timezone_id="America/Chicago", locale="en-US")
    evening = re.compile(r"Restore the backup of January 1, 2020.+9:04:05\sPM CST")
    expect(admin.get_by_role("link", name=evening)).to_be_visible()


def test_a_downloaded_backup_moves_the_site_to_a_new_computer(server, people, chromium, tmp_path):
    admin = new_admin(people, "root")
    admin.get_by_role("button", name="Back up now").click()
    admin.get_by_role("link", name="Download the backup of").click()
    with admin.expect_download() as download:
        confirm(admin, "Download")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    expect(admin.get_by_label("Your password")).to_have_value("")

    with Server(tmp_path / "new", demo=False) as new, People(chromium, new) as there:
        admin = new_admin(there, "stand-in")
        admin.get_by_role("link", name="Restore from a file").click()
        admin.get_by_label("The backup").set_input_files(file)
        confirm(admin, "Restore")
        expect_heading(admin, "The backup is restored")
        admin.get_by_role("main").get_by_role("link", name="Sign in").click()
        admin.get_by_label("Username").fill("root")
        admin.get_by_label("Password", exact=True).fill(PASSWORD)
        admin.get_by_role("button", name="Sign in").click()
        expect_heading(admin, "My campaigns")
    assert (new.data / "secret-key").read_text() == (server.data / "secret-key").read_text()
    assert "Traceback" not in new.output
