"""`parley launch`, as real processes. tests/config/test_launchers.py has the scripts around it."""

import socket
import subprocess
import time

import pytest

from config.site import locks
from tests.conftest import PASSWORD
from tests.launching import Computer
from tests.server import CHECKOUT, PARLEY
from tests.visitor import CSRF_TOKEN, Visitor

pytestmark = pytest.mark.slow

ACCOUNT = {"username": "gwen", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def computer(tmp_path):
    with Computer(tmp_path) as computer:
        yield computer


def parley(computer, *arguments):
    command = [*PARLEY, *arguments]
    return subprocess.run(
        command, cwd=CHECKOUT, env=computer.env, capture_output=True, text=True, check=False
    )


def test_from_the_demo_to_an_admin_who_forgets_the_password(computer):
    gm = Visitor()
    assert 'role="log"' in gm.submit(computer.launch()).text
    forwarding_page = computer.home / "parley-first-page.html"
    assert computer.opened() == [forwarding_page.as_uri()]
    assert forwarding_page.stat().st_mode & 0o777 == 0o600

    home = gm.submit(f"{computer.url}account/admin/", **ACCOUNT).text
    assert all(words in home for words in ("Harrow Ford", "the demo", "New campaign", ">Admin<"))
    assert computer.launch() == computer.url
    assert computer.processes[-1].wait(30) == 0
    assert "Another Parley is using" in parley(computer, "serve", "--port", "0").stderr

    forgetful = Visitor()
    sign_in = forgetful.get(f"{computer.url}sign-in/").text
    assert "I am the admin" in sign_in
    form = f"csrfmiddlewaretoken={CSRF_TOKEN.search(sign_in)[1]}".encode()
    forgetful.opener.open(f"{computer.url}account/admin/reset/", form).close()
    new = "seven geese on the weir"
    assert (
        ">Admin<" in forgetful.submit(computer.launch(), new_password1=new, new_password2=new).text
    )

    assert not any("/link/" in argument for argument in computer.opened())
    computer.close_windows()
    assert not forwarding_page.exists()
    assert "Traceback" not in computer.log.read_text()


def test_two_launches_at_once_run_one_server(computer):
    launches = computer.start(), computer.start()
    computer.wait_until(lambda: len(computer.opened()) == 2)
    computer.wait_until(lambda: {each.poll() for each in launches} == {0, None})
    assert "running already" in computer.log.read_text()


def test_a_launch_waits_for_a_server_that_is_stopping(computer):
    data = computer.home / "data"
    computer.env["PARLEY_DATA"] = str(data)
    with locks.serving(data):
        computer.start()
        computer.wait_until((data / locks.LAUNCHING).exists)
        time.sleep(0.5)
    computer.wait_until(computer.opened)
    assert Visitor().get(f"{computer.url}healthz").status == 200


def test_a_restore_opens_no_second_tab(computer):
    computer.launch()
    backup = computer.home / "backup.sqlite3"
    parley(computer, "backup", backup).check_returncode()
    parley(computer, "restore", backup).check_returncode()
    computer.wait_until(lambda: computer.log.read_text().count("Keep this window open") == 2)
    assert Visitor().get(f"{computer.url}healthz").status == 200
    assert len(computer.opened()) == 1


def test_a_taken_port_is_explained(computer):
    with socket.create_server(("127.0.0.1", computer.port)):
        assert computer.start().wait(30) == 1
    assert f"Another program is using port {computer.port}" in computer.log.read_text()
    assert not computer.opened()
