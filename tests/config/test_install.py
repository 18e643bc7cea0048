"""The last commit, installed as users install it, serves the demo far from any checkout."""

import re
import subprocess
import sys
import venv
from html import unescape
from urllib.parse import urljoin

import pytest

from tests.server import CHECKOUT, Server
from tests.visitor import Visitor

pytestmark = pytest.mark.install


def wheel(folder):
    subprocess.run(["git", "clone", "--quiet", CHECKOUT, folder / "clone"], check=True)
    subprocess.run([sys.executable, "-m", "build", "-o", folder, folder / "clone"], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_parley_serves_the_demo(source, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / "bin"
    pins = CHECKOUT / "constraints.txt"
    subprocess.run([programs / "pip", "install", "-q", "-c", pins, source(tmp_path)], check=True)

    with Server(tmp_path / "data", program=[programs / "parley"], cwd=tmp_path) as server:
        ann = Visitor()
        table = ann.submit(server.player_link, name="Ann")
        assert 'role="log"' in table.text
        files = re.findall(r'"(/static/[^"]+)"', unescape(table.text))
        assert {ann.get(urljoin(server.url, file)).status for file in files} == {200}

        admin = Visitor()
        password = "a long walk by the river"
        admin.submit(server.admin_link, username="root", password1=password, password2=password)
        assert "Invite someone" in admin.get(f"{server.url}admin/tables/user/").text
