"""Real browsers on a real `parley serve`, whose dice are seeded.

def test_ann_joins(server, people):
    gm = people.gm()
    ann = people.player("Ann", phone=True)
    stranger = people.page()
"""

import asyncio
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.browser.chromium import NO_BROWSER, QUIET, find_chromium
from tests.browser.pared_demo import pare_down
from tests.browser.people import People
from tests.server import SEEDED_PARLEY, Server


@pytest.fixture(scope="session")
def chromium_and_loop():
    program = find_chromium()
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        loop = asyncio.get_running_loop()
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def chromium(chromium_and_loop):
    """Playwright leaves its loop marked as running, which would stop async tests and the ORM."""
    browser, loop = chromium_and_loop
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def staged_data(tmp_path_factory):
    """A data directory with the demo already in it, to copy: that halves each start."""
    with Server(tmp_path_factory.mktemp("staged"), program=SEEDED_PARLEY) as server:
        pass
    return server.data


@pytest.fixture
def server(request, chromium, staged_data, tmp_path):
    data = shutil.copytree(staged_data, tmp_path / "data")
    if not request.node.get_closest_marker("whole_demo"):
        pare_down(data)
    with Server(data, program=SEEDED_PARLEY) as server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture
def people(chromium, server):
    with People(chromium, server) as people:
        yield people
