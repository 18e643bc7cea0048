"""deploy/nginx.conf as it is shipped, with only its domain, ports and folders changed."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.browser.people import People
from tests.conftest import PASSWORD
from tests.hosting.remote import rows
from tests.hosting.uvicorn_server import wait_until_listening
from tests.server import CHECKOUT, Server, clean_environment, free_port

pytestmark = pytest.mark.slow

FRAME = """
    user root; daemon off; master_process off; pid {0}/nginx.pid; events {{}}
    http {{
        access_log {0}/default.log; client_body_temp_path {0}/body; proxy_temp_path {0}/proxy;
        fastcgi_temp_path {0}/f; uwsgi_temp_path {0}/u; scgi_temp_path {0}/s;
        include {0}/site.conf;
    }}
"""
CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1"
SELF_SIGNED = {"ignore_https_errors": True}


@contextmanager
def shipped_nginx(folder, port, changes):
    """Each of the changes is a pattern, and what takes its place."""
    if not (nginx := shutil.which("nginx")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This needs nginx.")
    site = (CHECKOUT / "deploy/nginx.conf").read_text()
    for shipped, here in changes.items():
        site = re.sub(shipped, here, site)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(FRAME.format(folder))
    log = folder / "start.log"
    with subprocess.Popen([nginx, "-e", log, "-c", folder / "nginx.conf"]) as proxy:
        try:
            wait_until_listening(proxy, port, log)
            yield
        finally:
            proxy.terminate()


@contextmanager
def behind_nginx(data, folder, without=None):
    plain, secure, own = free_port(), free_port(), free_port()
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(["openssl", *CERTIFICATE.split(), *files], check=True, capture_output=True)
    changes = {
        r"listen \[::\].*": "",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        ":8000": f":{own}",
        "/etc/letsencrypt/live/example.org|/var/log/nginx|/var/www/html": str(folder),
        "https://example.org": f"https://localhost:{secure}",
        "example.org": "localhost",
        **({without: ""} if without else {}),
    }
    with (
        Server(data, "--public-url", f"https://localhost:{secure}/rpg/", port=own) as server,
        shipped_nginx(folder, secure, changes),
    ):
        server.plain_port = plain
        yield server


def plain_get(server, path):
    connection = HTTPConnection("127.0.0.1", server.plain_port)
    connection.request("GET", path)
    return connection.getresponse()


def test_people_play_through_nginx_under_a_path_and_no_log_holds_a_secret(chromium, data, tmp_path):
    with behind_nginx(data, tmp_path) as server, People(chromium, server) as people:
        gm, ann = people.gm(**SELF_SIGNED), people.player("Ann", **SELF_SIGNED)
        requested = []
        ann.on("request", lambda request: requested.append(request.url))
        assert "max-age" in ann.reload().headers["strict-transport-security"]
        ann.get_by_label("Message").fill("The ferryman did it.")
        ann.get_by_label("Message").press("Enter")
        expect(gm.get_by_role("log")).to_contain_text("The ferryman did it.", timeout=15_000)
        assert all(url.startswith(server.url) for url in requested)
        assert {(c["secure"], c["path"]) for c in ann.context.cookies()} == {(True, "/rpg/")}

        gm.goto(gm.url.replace("/t/", "/c/"))
        expect(gm.get_by_label("Invitation link")).to_have_value(server.player_link)

        forged = {"X-Forwarded-For": "198.51.100.7"}
        stranger = people.page(extra_http_headers=forged, **SELF_SIGNED)
        stranger.goto(server.url.rstrip("/"))
        stranger.get_by_label("Username").fill("root")
        stranger.get_by_label("Password").fill(PASSWORD)
        stranger.get_by_role("button", name="Sign in").click()
        expect(stranger.get_by_role("alert")).to_be_visible(timeout=15_000)
        attempts = rows(data / "parley.sqlite3", "SELECT ip_address FROM axes_accessattempt")
        assert attempts == [("127.0.0.1",)]

        path = f"/rpg/{server.player_link.removeprefix(server.url)}"
        assert plain_get(server, path).getheader("Location") == server.player_link
        (challenges := tmp_path / ".well-known/acme-challenge").mkdir(parents=True)
        (challenges / "proof").write_text("ours")
        assert plain_get(server, "/.well-known/acme-challenge/proof").read() == b"ours"

        server.kill()
        assert stranger.request.get(server.admin_link).status == 502
        people.expect_errors("status of 502")

    logs = "".join(file.read_text() for file in tmp_path.glob("*.log"))
    assert "GET 502" in logs
    for link in (server.gm_link, server.player_link, server.admin_link):
        assert link.split("/")[-2] not in logs
    assert "ferryman" not in logs + server.output
    assert "Traceback" not in server.output


def test_the_page_says_so_when_the_proxy_passes_no_websockets(chromium, data, tmp_path):
    with (
        behind_nginx(data, tmp_path, without="proxy_set_header Upgrade.*") as server,
        People(chromium, server) as people,
    ):
        people.expect_errors("WebSocket connection to")
        banner = people.player("Ann", **SELF_SIGNED).get_by_text("must pass WebSocket upgrades")
        expect(banner).to_be_visible(timeout=30_000)
        expect(banner).to_contain_text("tell whoever runs this site")


def test_a_public_url_is_all_that_djangos_deployment_check_needs(tmp_path):
    env = clean_environment(PARLEY_DATA=str(tmp_path), PARLEY_PUBLIC_URL="https://parley.test/rpg/")
    check = ["check", "--deploy", "--fail-level", "WARNING", "--settings", "config.settings"]
    subprocess.run([sys.executable, "-m", "django", *check], cwd=CHECKOUT, env=env, check=True)
