"""Who is told that someone is typing."""

import json

from asgiref.sync import sync_to_async

from tables.live.processes.bulletins import Typing, listeners
from tables.live.typists import scene_of
from tables.models import StepRecord
from tests.tables.pages import new_id


async def signal(page):
    await page.socket.send_json_to({"id": new_id(), "typing": True})


async def typists(page):
    seen = len(page.frames)
    await page.room()
    await page.socket.send_json_to({"id": new_id()})
    while "id" not in await page.answer():
        continue
    return [json.loads(frame)["typing"] for frame in page.frames[seen:-1]]


async def told(live, typist):
    await signal(typist)
    assert await typists(typist) == []
    return [name for name, page in vars(live).items() if await typists(page)]


async def test_the_others_are_told_the_seat_and_nothing_is_stored(live):
    steps = await sync_to_async(StepRecord.objects.count)()
    await signal(live.ann)
    assert await typists(live.ann) == []
    assert await typists(live.bo) == [{"seat": live.ann.person.seat.id, "name": "Ann"}]
    assert await sync_to_async(StepRecord.objects.count)() == steps


async def test_nothing_crosses_the_edge_of_a_private_scene_or_a_gms_view_as(live, visit):
    await live.gm.do("set-aside")
    await live.gm.do("improvise", title="The cellar", kind="travel", cast=["Isaude"], private=True)
    as_ann = await visit(live.gm.person, live.ann.person.seat.id)
    await live.settle()
    assert await told(live, live.ann) == ["gm"]
    assert await told(live, live.gm) == ["ann"]
    assert await told(live, live.bo) == ["spectator"]
    assert await told(live, as_ann) == []


async def test_each_half_of_a_split_party_sees_only_its_own_typists(live):
    await live.gm.do("split-party", who=["Mira"], kind="travel", title="Cellar", unaware=False)
    await live.settle()
    assert await told(live, live.bo) == ["gm"]
    assert await told(live, live.ann) == ["spectator"]


async def test_a_typist_in_another_process_is_heard_of(live):
    seat, room = live.ann.person.seat, await live.bo.room()
    for hear in tuple(listeners):
        hear(Typing(seat.campaign_id, "another", seat.id, "some other scene"))
        hear(Typing(seat.campaign_id, "another", seat.id, scene_of(room.world, room.seat(seat.id))))
    assert (await live.bo.answer())["typing"]["name"] == "Ann"
    assert await typists(live.bo) == []


async def test_a_flood_of_signals_is_not_passed_on(live):
    for _ in range(50):
        await signal(live.ann)
    await typists(live.ann)
    assert 0 < len(await typists(live.bo)) < 25
