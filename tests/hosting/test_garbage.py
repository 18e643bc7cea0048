import asyncio
import gc
import weakref

import pytest

from config.server import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(garbage, "EVERY", 0)
    monkeypatch.setattr(garbage, "LOOK_AT_GROWTH_EVERY", 1)
    gc.disable()
    yield
    gc.enable()


async def collect_for_a_while():
    collecting = asyncio.create_task(garbage.keep_collecting())
    for _ in range(3):
        await asyncio.sleep(0)
    collecting.cancel()


@pytest.mark.parametrize(("growth", "is_freed"), [(0, True), (10, False)])
async def test_old_garbage_is_freed_only_once_the_heap_has_grown(
    quick, monkeypatch, growth, is_freed
):
    monkeypatch.setattr(garbage, "GROWTH", growth)
    knot = Knot()
    gc.collect(1)
    old, young = weakref.ref(knot), weakref.ref(Knot())
    del knot
    await collect_for_a_while()
    assert young() is None
    assert (old() is None) is is_freed
