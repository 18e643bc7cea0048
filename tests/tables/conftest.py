from dataclasses import dataclass

import pytest
from django.db.backends.utils import CursorWrapper

from tests.tables.pages import PATIENCE, Page


@pytest.fixture
async def visit(transactional_db):
    """Opens a person's table page. Rooms use other threads, so the test's rows are committed."""
    pages = []

    async def visit(person, viewing_as=""):
        pages.append(page := Page(person, viewing_as))
        accepted, _ = await page.socket.connect(PATIENCE)
        assert accepted
        await page.receive()
        return page

    yield visit
    for page in pages:
        if not page.socket.future.done():  # a wait that timed out has ended it already
            await page.socket.disconnect(timeout=PATIENCE)


@dataclass
class LiveTable:
    gm: Page
    ann: Page
    bo: Page
    spectator: Page

    def __iter__(self):
        return iter(vars(self).values())

    async def settle(self):
        for page in self:
            await page.news()


@pytest.fixture
async def live(visit, gm, ann, bo, spectator):
    """Everyone at a Dialog Scene: Ann with Isaude, Bo with Mira, and the NPC Corvin."""
    live = LiveTable(*[await visit(person) for person in (gm, ann, bo, spectator)])
    await live.gm.do("add-actor", name="Isaude", played_by="Ann")
    await live.gm.do("add-actor", name="Mira", played_by="Bo")
    await live.gm.do("improvise", title="The toll house", kind="dialog", newcomers="Corvin")
    await live.settle()
    return live


@pytest.fixture
def queries(monkeypatch):
    """Every statement that any thread runs, with its parameters."""
    run, execute = [], CursorWrapper._execute

    def noting(self, sql, params, *rest):
        run.append((sql, params))
        return execute(self, sql, params, *rest)

    monkeypatch.setattr(CursorWrapper, "_execute", noting)
    return run
