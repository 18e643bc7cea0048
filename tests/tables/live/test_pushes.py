"""How little is sent: to those who see a newcomer arrive, and to an open panel."""

from asgiref.sync import sync_to_async
from django.test import Client

from tests.conftest import Person

JOURNAL = {"key": "journal"}


async def test_a_newcomer_costs_the_others_under_a_thousand_bytes(live, visit, campaign):
    for number in range(30):
        await live.gm.do("add-actor", name=f"Guest {number}", played_by="unclaimed")
    await live.gm.do("end-scene")
    await live.settle()
    client = Client()
    await sync_to_async(client.post)(campaign.invitation_path, {"name": "Cy"})
    await visit(Person(None, client, await campaign.seats.aget(name="Cy")))
    for page in (live.gm, live.ann):
        assert 0 < len("".join(await page.news()).encode()) < 1000
        assert "Cy" in page.regions["cast"]


async def test_an_open_panel_is_pushed_when_it_changes_and_only_then(live):
    await live.ann.send(None, panel=JOURNAL)
    await live.gm.do("say", text="The river is high.")
    assert "<@panel>" not in "".join(await live.ann.news())

    await live.ann.do("add-note", title="The wet rope")
    assert "The wet rope" in live.ann.regions["panel"]
    assert live.ann.regions["panel"] == (await live.ann.get("panel/journal/")).text

    await live.ann.send(None, panel={})
    await live.ann.do("add-note", title="The black wax")
    assert "The black wax" not in "".join(live.ann.frames[-1:])


async def test_a_player_cannot_watch_a_panel_of_the_gms(live):
    await live.gm.do("prepare-scene", title="The ambush")
    await live.ann.send(None, panel={"key": "dashboard"})
    await live.gm.do("prepare-scene", title="The second ambush")
    await live.ann.news()
    assert "ambush" not in "".join(live.ann.frames)
