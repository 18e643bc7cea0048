"""Bugs and failures at a live table. tests/hosting has a real disk and a real database fail."""

from inspect import getmembers, isfunction

from django.db import OperationalError

from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor
from rules.core.cast.new_actors import AddActor
from rules.core.scenes.scene import Spotlight
from rules.core.views.regions import REGIONS
from rules.registry import RULEBOOK
from tables.live.messages import Close
from tables.live.room import FAULT
from tables.models import PartRecord
from tests.tables.live.test_promises import undo


async def test_a_rule_cannot_store_what_would_never_load_again(live, monkeypatch):
    monkeypatch.setattr(AddActor, "apply", lambda self, play: play.put(Actor(None, 1, id="slip")))
    answer = await live.gm.send(await live.gm.submission("add-actor", name="Odo"))
    assert answer["refusal"] == FAULT
    assert not await PartRecord.objects.filter(key="slip").aexists()


async def test_the_gm_can_end_a_scene_even_if_no_region_can_be_drawn(live, monkeypatch):
    for name in REGIONS:
        monkeypatch.setitem(REGIONS, name, None)
    await live.gm.do("change-cast", newcomers="A guard")
    await live.settle()
    assert "do/end-scene/" in live.gm.regions["cast"]
    assert "could not be drawn" in live.ann.regions["cast"]
    assert "do/end-scene/" not in live.ann.regions["cast"]
    await live.gm.do("end-scene")


async def test_a_page_that_connects_while_the_database_is_gone_is_told_so(visit, ann, monkeypatch):
    def fail(*arguments):
        raise OperationalError("unable to open database file")

    monkeypatch.setattr("tables.live.consumer.ticket_for", fail)
    assert (await visit(ann)).close_code == Close.NO_DATABASE


async def test_the_gm_can_undo_and_end_a_scene_whose_every_rule_fails(live, monkeypatch):
    await live.gm.do("make-statement", text="I saw nobody.")
    room, kind = await live.gm.room(), type(RULEBOOK.kinds["dialog"])
    for name, _ in getmembers(kind, isfunction):
        if not name.startswith("_"):
            monkeypatch.setattr(kind, name, lambda *arguments: 1 / 0)
    assert room.world.filed(Statement)
    assert "refusal" not in await undo(live.gm)
    assert not room.world.filed(Statement)
    await live.gm.do("end-scene")
    assert not Spotlight.of(room.world).scene
