"""The `parley` command, run as people run it."""

import json
import re
import socket
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html import unescape
from unittest.mock import patch

import pytest

from config.server.run import run_server
from tests.conftest import PASSWORD
from tests.server import CHECKOUT, PARLEY, Server, clean_environment, free_port
from tests.visitor import Visitor


def run(*command, **env):
    options = {"capture_output": True, "text": True, "timeout": 60, "cwd": CHECKOUT}
    return subprocess.run(command, check=False, env=clean_environment(**env), **options)


def refusal(*arguments):
    result = run(*PARLEY, *arguments)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


def settings_under(tmp_path, *names, **env):
    code = f"import json, config.settings as s; print(json.dumps([vars(s)[n] for n in {names}]))"
    return json.loads(run(sys.executable, "-c", code, PARLEY_DATA=str(tmp_path), **env).stdout)


@pytest.mark.slow
def test_a_site_from_its_first_start_to_a_forgotten_password(tmp_path):
    data = tmp_path / "new" / "site"
    admin, ann = Visitor(), Visitor()
    with Server(data) as server:
        assert Visitor().get(f"{server.url}healthz").status == 200
        assert not [p for p in [data, *data.iterdir()] if stat.S_IMODE(p.stat().st_mode) & 0o077]
        table = ann.submit(server.player_link, name="Ann").url
        first_links = [server.admin_link, server.gm_link, server.player_link]

        server.restart()
        assert [Visitor().get(link).status for link in first_links] == [404, 404, 200]
        assert ann.get(server.player_link).url == table
        admin.submit(server.admin_link, username="root", password1=PASSWORD, password2=PASSWORD)

    assert f"Its data is in {data}" in server.output
    assert server.output.count(first_links[0].split("/")[-2]) == 1  # Printed, and never logged.

    with Server(data, demo=False, port=server.port) as plain:
        assert (plain.admin_link, plain.gm_link, plain.player_link) == (None, None, None)
        assert [Visitor().get(x).status for x in (server.gm_link, server.player_link)] == [404, 404]
        reset = run(*PARLEY, "reset-password", "ROOT", "--data", data).stdout.split()[-1]
        assert "A new password for root" in Visitor().get(reset).text
        another = run(*PARLEY, "admin-link", "--data", data).stdout.split()[-1]
        assert Visitor().get(another).status == 200
    assert "no account called 'nobody'" in refusal("reset-password", "nobody", "--data", data)


@pytest.mark.slow
def test_under_a_public_url_with_a_path_people_join_at_once_and_keep_the_prefix(tmp_path):
    port = free_port()
    address = f"http://localhost:{port}/rpg/"
    with Server(tmp_path, "--public-url", address, port=port) as server, ThreadPoolExecutor() as at:
        assert server.player_link.startswith(f"{address}join/")
        names = ["Ann", "Bo", "Cy", "Di", "di"]
        pages = list(at.map(lambda name: Visitor().submit(server.player_link, name=name), names))
        assert sum(page.url.startswith(f"{address}t/") for page in pages) == 4
        assert sum("already called" in page.text for page in pages) == 1

        sign_in = Visitor().get(address)
        assert sign_in.url.startswith(f"{address}sign-in/")
        assert "Path=/rpg/" in sign_in.headers["Set-Cookie"]
        files = re.findall(r'"/rpg/(static/[^"]+)"', unescape(sign_in.text))
        assert {Visitor().get(address + file).status for file in files} == {200}


def test_an_upgrade_is_backed_up_first_and_a_downgrade_is_refused(tmp_path):
    run(sys.executable, "manage.py", "migrate", "sessions", PARLEY_DATA=str(tmp_path))
    with Server(tmp_path, demo=False) as server:
        [backup] = (tmp_path / "backups").iterdir()
    assert str(backup) in server.output
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT app FROM django_migrations").fetchall() == [("sessions",)]

    with closing(sqlite3.connect(tmp_path / "parley.sqlite3")) as new, new:
        new.execute("INSERT INTO django_migrations VALUES (NULL, 'tables', '9999', '2100-01-01')")
    assert "newer release" in refusal("serve", "--port", "0", "--data", tmp_path)


def test_a_port_in_use_gets_one_line_and_no_data_is_touched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is in use" in refusal("serve", "--port", port, "--data", tmp_path)
    assert not list(tmp_path.iterdir())


def test_an_unwritable_data_directory_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    data = tmp_path / "file" / "site"
    assert f"Cannot write to {data}" in refusal("serve", "--port", "0", "--data", data)


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    (tmp_path / "parley.sqlite3").write_text("not a database" * 100)
    assert "Cannot use the database" in refusal("serve", "--port", "0", "--data", tmp_path)
    assert (tmp_path / "parley.sqlite3").read_text() == "not a database" * 100


def test_a_mistyped_folder_is_not_taken_for_a_new_site(tmp_path):
    assert "There is no site in" in refusal("admin-link", "--data", tmp_path / "typo")


def test_sockets_never_time_out_and_messages_are_small_and_no_proxy_is_believed():
    with patch("daphne.server.Server.run", autospec=True) as start:
        run_server("127.0.0.1", 0, on_ready=print)
    [daphne] = start.call_args.args
    assert daphne.websocket_timeout == -1
    assert daphne.websocket_max_message_size == 64 * 1024
    assert daphne.proxy_forwarded_address_header is daphne.action_logger is None


def test_two_sites_on_one_computer_name_their_cookies_differently(tmp_path):
    names = ("SESSION_COOKIE_NAME", "CSRF_COOKIE_NAME")
    assert set(settings_under(tmp_path / "a", *names)).isdisjoint(
        settings_under(tmp_path / "b", *names)
    )


@pytest.mark.parametrize(("url", "secure"), [("", False), ("https://parley.test/", True)])
def test_debug_is_off_and_cookies_are_secure_under_https(tmp_path, url, secure):
    names = ("DEBUG", "SESSION_COOKIE_SECURE", "CSRF_COOKIE_SECURE")
    assert settings_under(tmp_path, *names, PARLEY_PUBLIC_URL=url) == [False, secure, secure]


def test_a_limit_that_is_no_number_gets_one_line(tmp_path):
    result = run(*PARLEY, "serve", "--port", "0", "--data", tmp_path, PARLEY_UPLOAD_MEGABYTES="5MB")
    assert result.stderr.startswith("Error: PARLEY_UPLOAD_MEGABYTES must be a whole number")
