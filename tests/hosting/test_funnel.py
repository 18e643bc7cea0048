"""From "The internet" to a friend at the table, through a stand-in `tailscale` and a real proxy."""

import os
import shutil
import socket
import subprocess
import sys
import time
from functools import partial

import pytest
import segno
from playwright.sync_api import expect

from benchmarks.browser.chromium import QUIET, find_chromium
from tests.browser.people import OFFLINE, People
from tests.browser.playing import button, dock, log, press, say, wait_until_live
from tests.conftest import PASSWORD
from tests.server import Server, free_port
from tests.tailscale.command import ENABLE, SIGN_IN
from tests.tailscale.stand_in import HOST, Tailscale

pytestmark = pytest.mark.slow

CERTIFICATE = f"req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN={HOST}"
PATIENTLY = {"timeout": 40_000}


@pytest.fixture
def tailscale(tmp_path):
    if not (nginx := shutil.which("nginx")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This needs nginx.")
    tailscale = Tailscale(tmp_path / "tailscale")
    tailscale.set(nginx=nginx, listen=free_port())
    files = ["-keyout", "key.pem", "-out", "certificate.pem"]
    command = ["openssl", *CERTIFICATE.split(), "-addext", f"subjectAltName=DNS:{HOST}", *files]
    subprocess.run(command, cwd=tailscale.folder, check=True, capture_output=True)
    return tailscale


@pytest.fixture
def server(data, tailscale):
    proxy = (str(tailscale.state["listen"]), tailscale.folder / "certificate.pem")
    program = (sys.executable, "-m", "tests.tailscale.tunnelled_parley", *proxy)
    with Server(data, program=program, env={"PARLEY_TAILSCALE": str(tailscale.program)}) as server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture
def people(chromium, server, tailscale):
    """In a browser for which the tunnel's name is the proxy, and no other name exists."""
    proxy = f"127.0.0.1:{tailscale.state['listen']}"
    names = f"--host-resolver-rules=MAP {HOST} {proxy}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    args = [*QUIET, names, "--no-proxy-server", "--ignore-certificate-errors"]
    with (
        chromium.browser_type.launch(executable_path=find_chromium(), args=args) as browser,
        People(browser, server) as people,
    ):
        people.expect_errors(f"A request to another host: https://{HOST}")
        yield people


def admin_chooses_the_internet(people):
    """Returns the admin's page at the invitation panel, and the address of their table."""
    admin = people.gm()
    table = admin.url
    admin.goto(people.server.admin_link)
    admin.get_by_label("Username").fill("root")
    for field in admin.locator("[type=password]").all():
        field.fill(PASSWORD)
    with admin.expect_navigation():
        field.press("Enter")
    admin.goto(table.replace("/t/", "/c/"))
    button(admin, "The internet").click()
    return admin, table


def says(admin, words):
    expect(admin.locator("#funnel")).to_contain_text(words, **PATIENTLY)


def joins(people, admin, name):
    friend = people.page(phone=True)
    friend.goto(admin.get_by_label("Invitation link").input_value())
    friend.get_by_role("textbox").fill(name)
    button(friend, "Join").click()
    wait_until_live(friend)
    return friend


def assert_closes(tailscale):
    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", tailscale.state["listen"])):
                return
        time.sleep(0.05)
    pytest.fail("The tunnel is still open.")


def test_a_friend_joins_plays_and_is_still_seated_after_a_restart(people, server, tailscale):
    tailscale.set(backend="NeedsLogin", funnel="exits", operator=False, fault="error: no room")
    admin, table = admin_chooses_the_internet(people)
    link = partial(admin.locator("#funnel").get_by_role, "link")
    says(admin, "Install Tailscale")
    tailscale.install()
    says(admin, "Let Parley use Tailscale")
    tailscale.set(operator=True)
    expect(link(name="Sign in")).to_have_attribute("href", SIGN_IN, **PATIENTLY)
    tailscale.set(backend="Running")
    expect(link(name="Enable Funnel")).to_have_attribute("href", ENABLE, **PATIENTLY)
    tailscale.set(funnel="enabled")
    says(admin, "Tailscale says: error: no room")
    invitation = admin.get_by_label("Invitation link")
    expect(invitation).to_have_value(server.player_link)
    tailscale.set(fault="")
    says(admin, "The tunnel is open")
    public = server.player_link.replace(server.url, f"https://{HOST}/")
    expect(invitation).to_have_value(public)
    squares = admin.locator(".qr path").last.get_attribute("d")
    assert squares in segno.make_qr(public).svg_inline()

    ann = joins(people, admin, "Ann")
    press(ann, "Play Isaude")
    expect(dock(ann)).to_contain_text("Influence")
    gm = admin.context.new_page()
    gm.goto(table)
    say(ann, "The ferryman did it.")
    expect(log(gm)).to_contain_text("The ferryman did it.")
    assert all(cookie["secure"] for cookie in ann.context.cookies())

    for stop in ("terminate", "kill"):
        getattr(server.process, stop)()
        server.process.wait(20)
        assert_closes(tailscale)
        server.restart()
        wait_until_live(gm)
        say(gm, f"Back after {stop}.")
        expect(log(ann)).to_contain_text(f"Back after {stop}.", **PATIENTLY)
    ann.reload()
    expect(dock(ann)).to_contain_text("Influence")
    say(ann, "Still here.")
    expect(log(gm)).to_contain_text("Still here.")

    button(admin, "This computer").click()
    expect(invitation).to_have_value(server.player_link)
    assert_closes(tailscale)


def test_a_restore_opens_the_tunnel_again_with_the_friend_still_seated(people, tailscale):
    people.expect_errors(*OFFLINE)
    tailscale.install()
    admin, _ = admin_chooses_the_internet(people)
    says(admin, "The tunnel is open")
    ann = joins(people, admin, "Ann")
    admin.goto("/upkeep/")
    button(admin, "Back up now").click()
    admin.get_by_role("link", name="Restore the backup of").click()
    expect(admin.get_by_role("main")).to_contain_text("recovery phrases that were replaced")
    say(ann, "After the backup.")
    admin.get_by_label("Your password").fill(PASSWORD)
    button(admin, "Restore").click()
    expect(admin.get_by_role("heading", level=1)).to_have_text(
        "The backup is restored", **PATIENTLY
    )
    expect(ann.locator("#log")).not_to_contain_text("After the backup.", **PATIENTLY)
    wait_until_live(ann)
    say(ann, "After the restore.")
    assert list(tailscale.tunnels.values()) == ["443"]


def test_it_waits_for_room_and_opens_beside_whatever_else_is_served(people, tailscale):
    tailscale.install()
    tailscale.set(serving=[443, 8443, 10000])
    admin, _ = admin_chooses_the_internet(people)
    says(admin, "already serving other things")
    tailscale.set(serving=[443])
    says(admin, "The tunnel is open")
    ann = joins(people, admin, "Ann")
    assert ann.url.startswith(f"https://{HOST}:8443/t/")
    say(ann, "In by the side door.")
    assert list(tailscale.tunnels.values()) == ["8443"]
