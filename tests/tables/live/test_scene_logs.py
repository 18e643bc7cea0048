"""While several scenes are live, a page is sent the log of the one that it shows."""

import pytest

from tables.storage import log


@pytest.fixture
async def apart(live):
    await live.gm.do("split-party", who=["Mira"], kind="dialog", title="The mill", unaware=False)
    await live.ann.do("say", voice="Isaude", text="AT THE TOLL HOUSE")
    await live.settle()
    return live


async def test_a_switch_brings_a_log_that_the_other_scene_has_buried(apart, visit, gm, monkeypatch):
    monkeypatch.setattr(log, "PAGE", 3)
    for _ in range(4):
        await apart.bo.do("say", voice="Mira", text="AT THE MILL")
    await apart.settle()
    assert "AT THE TOLL HOUSE" not in apart.gm.log
    assert "AT THE MILL" not in "".join(apart.ann.frames)

    await apart.gm.do("watch-scene", "The toll house")
    await apart.settle()
    fetched = (await apart.gm.get("log/")).text
    for html in (apart.gm.log, (await visit(gm)).log, fetched):
        assert ("AT THE TOLL HOUSE" in html, "AT THE MILL" in html) == (True, False)


async def test_viewing_as_a_player_follows_them_across(apart, visit, gm, bo):
    page = await visit(gm, bo.seat.id)
    assert "AT THE TOLL HOUSE" not in page.log
    await apart.gm.do("send-across", who=["Mira"])
    await page.news()
    assert "AT THE TOLL HOUSE" in page.log
    assert "The toll house" in page.regions["heading"]


async def test_a_rejoin_brings_both_logs(apart):
    await apart.bo.do("say", voice="Mira", text="AT THE MILL")
    await apart.gm.do("rejoin-scene", "The mill")
    await apart.settle()
    for page in apart:
        assert page.log.index("AT THE TOLL HOUSE") < page.log.index("AT THE MILL")
