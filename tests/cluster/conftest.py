"""Real processes on a PostgreSQL and a Redis of their own. `make test-cluster` runs these."""

import sys

import pytest

from tests.browser.conftest import chromium, chromium_and_loop  # noqa: F401
from tests.cluster.site import running_cluster
from tests.cluster.stores import running_stores


@pytest.fixture(scope="session")
def stores():
    with running_stores() as stores:
        yield stores


@pytest.fixture
def cluster(stores, tmp_path):
    with running_cluster(stores, tmp_path) as cluster:
        yield cluster


@pytest.fixture
def unwatched(stores, tmp_path):
    """A cluster in which no periodic check can make up for a bulletin that was never sent."""
    parley = (sys.executable, "-m", "tests.cluster.unwatched")
    with running_cluster(stores, tmp_path, parley) as cluster:
        yield cluster
