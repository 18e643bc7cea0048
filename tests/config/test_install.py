"""The last commit, installed as users install it, runs the demo far from any checkout."""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import closing
from html import unescape
from urllib.parse import urljoin

import pytest

from tests.hosting.remote import RemotePage
from tests.installing import cloned, uv
from tests.server import CHECKOUT, Server
from tests.visitor import Visitor

pytestmark = pytest.mark.install

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# Each system's name in uv, and for a Mac its version.
SYSTEMS = {
    "windows": ("x86_64-pc-windows-msvc", ""),
    "linux": ("x86_64-manylinux_2_28", ""),
    "linux-arm": ("aarch64-manylinux_2_28", ""),
    **{f"macos-{n}-intel": ("x86_64-apple-darwin", f"{n}.0") for n in (13, 14)},
    **{f"macos-{n}-arm": ("aarch64-apple-darwin", f"{n}.0") for n in (13, 14)},
}
PINNED = ("--constraint", "constraints.txt")
# http-ece is published only as source, which is one module of plain Python.
NOTHING_COMPILED = ("--only-binary", ":all:", "--no-binary", "http-ece")


def libraries(clone, system, python, *options):
    """What uv would choose on another system."""
    platform, macos = SYSTEMS[system]
    target = ("--python", sys.executable, "--python-platform", platform, "--python-version", python)
    command = ("pip", "compile", "pyproject.toml", "--no-header", "--no-annotate")
    listed = uv(*command, *target, *options, cwd=clone, MACOSX_DEPLOYMENT_TARGET=macos)
    return listed.splitlines()


def installed_python(version):
    if program := shutil.which(f"python{version}"):
        return program
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"This needs python{version}.")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    return cloned(tmp_path_factory.mktemp("clone"))


@pytest.mark.parametrize("options", [PINNED, ()], ids=["pinned", "newest"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_no_system_needs_a_compiler(clone, system, options):
    """An installer takes the newest version whether or not it has a wheel, unless told not to."""
    for python in PYTHONS:
        with_wheels = libraries(clone, system, python, *options, *NOTHING_COMPILED)
        assert libraries(clone, system, python, *options) == with_wheels, python


# Each of these installs Parley into `env`, whose `bin` then has the command.


def pip_install(clone, env, source):
    venv.create(env, with_pip=True)
    subprocess.run([env / "bin" / "pip", "install", "-q", *PINNED, source], cwd=clone, check=True)


def pinned_from_a_wheel(clone, env):
    subprocess.run([sys.executable, "-m", "build", "-o", env.parent, clone], check=True)
    pip_install(clone, env, next(env.parent.glob("*.whl")))


def pinned_from_a_git_url(clone, env):
    pip_install(clone, env, f"git+{CHECKOUT.as_uri()}")


def lowest_versions(clone, env):
    uv("venv", env, "--python", installed_python(PYTHONS[0]), cwd=clone)
    lowest = ("--resolution", "lowest-direct", "--requirement", "pyproject.toml")
    uv("pip", "install", "--python", env, *lowest, ".", cwd=clone)


def newest_versions_as_a_uv_tool(clone, env):
    folders = {"UV_TOOL_DIR": env / "tools", "UV_TOOL_BIN_DIR": env / "bin"}
    uv("tool", "install", "--python", installed_python(PYTHONS[-1]), ".", cwd=clone, **folders)


def a_macs_versions(clone, env):
    uv("venv", env, "--python", installed_python(PYTHONS[-1]), cwd=clone)
    chosen = libraries(clone, "macos-13-intel", PYTHONS[-1])
    uv("pip", "install", "--python", env, *chosen, ".", cwd=clone)


@pytest.mark.parametrize(
    "install",
    [
        pinned_from_a_wheel,
        pinned_from_a_git_url,
        lowest_versions,
        newest_versions_as_a_uv_tool,
        a_macs_versions,
    ],
)
def test_an_installed_parley_runs_the_demo(install, clone, tmp_path):
    install(clone, tmp_path / "env")
    parley = tmp_path / "env" / "bin" / "parley"
    for example in (clone / "examples").glob("*.toml"):
        subprocess.run([parley, "replay", example], cwd=tmp_path, check=True)

    with (
        Server(tmp_path / "data", program=[parley], cwd=tmp_path) as server,
        closing(RemotePage.joining(server.gm_link)) as gm,
        closing(RemotePage.joining(server.player_link, name="Ann")) as ann,
    ):
        table = ann.visitor.get(ann.url).text
        assert 'role="log"' in table
        files = re.findall(r'"(/static/[^"]+)"', unescape(table))
        assert {ann.visitor.get(urljoin(server.url, file)).status for file in files} == {200}

        ann.catch_up()
        gm.say("Welcome to the ferry.")
        ann.catch_up()
        assert "Welcome to the ferry." in ann.log

        admin = Visitor()
        password = "a long walk by the river"
        admin.submit(server.admin_link, username="root", password1=password, password2=password)
        assert "Invite someone" in admin.get(f"{server.url}admin/tables/user/").text

        server.process.terminate()
        assert server.process.wait(30) == 0
    assert "Traceback" not in server.output, server.output
