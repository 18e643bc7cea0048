"""The scripts at the top of the repository. Only a POSIX shell's two can be run here."""

import re
import shlex
import socket
import tomllib
from contextlib import closing
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest
from uv import find_uv_bin

from tests.hosting.remote import RemotePage
from tests.installing import cloned
from tests.launching import Computer, script
from tests.server import CHECKOUT

LINUX, MACOS, WINDOWS = "start-linux.sh", "start-macos.command", "start-windows.cmd"
UV_VERSION = re.search(r"^uv==(\S+)", (CHECKOUT / "constraints.txt").read_text(), re.MULTILINE)[1]
INSTALLER = 'mkdir -p "$UV_UNMANAGED_INSTALL" && ln -s {} "$UV_UNMANAGED_INSTALL/uv"'


@pytest.fixture
def mirror(tmp_path):
    """Stands in for the site of uv's makers."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        server.installer = tmp_path / "mirror" / UV_VERSION / "install.sh"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def computer_with(launcher, mirror, tmp_path, **env):
    """It has an old uv, and the launcher is started from another folder."""
    old_uv = script(tmp_path / "bin" / "uv", "echo uv 0.1.0")
    return Computer(
        tmp_path / "Zoé's home",
        [launcher],
        cwd="/",
        PATH=f"{old_uv.parent}:/usr/bin:/bin",
        PARLEY_UV_MIRROR=f"http://127.0.0.1:{mirror.server_port}",
        PYTHONPATH="",
        UV_PYTHON_DOWNLOADS="never",
        no_proxy="127.0.0.1",
        **env,
    )


def offer_uv(mirror, program):
    script(mirror.installer, INSTALLER.format(shlex.quote(str(program))))


def assert_stays_open_saying(computer, words):
    window = computer.start()
    computer.wait_until(computer.waits_for_enter)
    assert words in computer.log.read_text()
    assert window.poll() is None
    window.communicate(b"\n")
    assert window.returncode == 1


def test_the_launchers_ask_for_a_python_that_parley_supports():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    for launcher in (LINUX, WINDOWS):
        assert f'--python "{project["requires-python"]}"' in (CHECKOUT / launcher).read_text()


def test_each_has_its_systems_line_endings():
    assert not re.search(rb"(?<!\r)\n", (CHECKOUT / WINDOWS).read_bytes())
    assert b"\r" not in (CHECKOUT / LINUX).read_bytes() + (CHECKOUT / MACOS).read_bytes()


@pytest.mark.parametrize("launcher", [LINUX, MACOS])
def test_a_failed_download_is_explained(launcher, mirror, tmp_path):
    with computer_with(CHECKOUT / launcher, mirror, tmp_path) as computer:
        assert_stays_open_saying(computer, "uv could not be downloaded")


def test_a_failed_install_is_explained(mirror, tmp_path):
    offer_uv(mirror, script(tmp_path / "failing-uv", "exit 2"))
    with computer_with(CHECKOUT / LINUX, mirror, tmp_path) as computer:
        assert_stays_open_saying(computer, "Parley could not be installed")


def test_a_launcher_away_from_its_folder_says_so(mirror, tmp_path):
    alone = script(tmp_path / LINUX, (CHECKOUT / LINUX).read_text())
    with computer_with(alone, mirror, tmp_path) as computer:
        assert_stays_open_saying(computer, "Unpack the whole download")


def test_with_no_window_it_opens_one(mirror, tmp_path):
    script(tmp_path / "bin" / "x-terminal-emulator", 'echo "$@"')
    desktop = {"XDG_CURRENT_DESKTOP": "KDE", "TERM": ""}
    with computer_with(CHECKOUT / LINUX, mirror, tmp_path, **desktop) as computer:
        computer.start().wait(10)
    assert computer.log.read_text() == f"-e sh {CHECKOUT / LINUX}\n"


@pytest.mark.install
def test_in_a_fresh_home_it_reaches_an_open_table_twice_running(mirror, tmp_path):
    folder = cloned(tmp_path / "Mes jeux de rôle")
    offer_uv(mirror, find_uv_bin())
    with computer_with(folder / LINUX, mirror, tmp_path) as computer:
        with closing(RemotePage.joining(computer.launch())) as gm:
            gm.say("Welcome to the ferry.")
        assert computer.log.read_text().count("Getting uv") == 1
        pinned = re.search(
            r"^django==(\S+)", (folder / "constraints.txt").read_text(), re.MULTILINE
        )
        assert list(computer.home.glob(f".cache/uv/*/*/lib/*/*/django-{pinned[1]}.dist-info"))
        computer.close_windows()

        # The second time there is nothing to download from, and a page has been updated.
        mirror.installer.unlink()
        computer.env["UV_OFFLINE"] = "1"
        page = folder / "templates" / "accounts" / "welcome.html"
        page.write_text(page.read_text().replace("Welcome to Parley", "Welcome again"))
        link = computer.launch()
        assert "Welcome again" in gm.visitor.get(link).text
        with closing(RemotePage.joining(link)) as gm:
            assert "Welcome to the ferry." in gm.visitor.get(gm.url).text
        computer.close_windows()
        assert "Traceback" not in computer.log.read_text()

        with socket.create_server(("127.0.0.1", computer.port)):
            assert_stays_open_saying(computer, "Another program is using port")
