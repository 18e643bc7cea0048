"""What the table promises, seen from its sockets. Commands have a file of their own."""

import secrets
from html import unescape

from asgiref.sync import sync_to_async
from django.db import connection
from markupsafe import escape

from rules.core.cast.actors import Actor
from rules.engine.decide import Outcome
from rules.engine.entries import Entry, Note, Telling
from rules.engine.seats import EVERYONE, SitePart
from rules.sets.dialog.ruleset import DialogScene
from tables.live.consumer import TableConsumer
from tables.live.pages import screens
from tables.live.room import Room
from tables.live.writer import Writer
from tables.models import EntryRecord
from tables.storage.reading import latest_version
from tables.storage.writing import NewStep, store
from tests.tables.pages import ENTRY

MARKER = "xyzzy"


async def undo(page, command="undo"):
    """As the button in the top bar would send it."""
    about = page.regions["takebacks"].split(f'data-command="{command}" data-about="')[1]
    return await page.send({"command": command, "about": about.partition('"')[0]})


async def interrogate(live):
    await live.gm.do("make-statement", text="I saw nobody.", intent="lie", truth=MARKER)
    await live.ann.do("detect-lie")
    await live.gm.do("rule-detection", circumstances=f"{MARKER} +1")
    await live.ann.do("roll")


async def test_a_secret_is_in_none_of_the_bytes_that_a_player_receives(live, visit, bo):
    await live.gm.do("prepare-scene", title=MARKER, newcomers=MARKER)
    await live.gm.do("edit-scene", "toll house", notes=MARKER)
    await live.gm.do("edit-actor", "Mira", notes=MARKER)
    await live.gm.do("prepare-evidence", name=MARKER)
    await live.gm.do("prepare-statement", text=MARKER, tell=MARKER)
    await live.gm.do("add-effect", name=MARKER, bearers="Mira", secret=True)
    await live.gm.do("set-relationship", toward="Mira", level="enemy", reason=MARKER)
    await live.ann.do("make-statement", text="Trust me.", intent="lie", truth=MARKER)
    await live.ann.do("say", text=f"/w gm {MARKER}")
    await interrogate(live)
    await live.gm.news()
    await undo(live.gm)
    await live.settle()
    mira = (await live.bo.submission("edit-actor", "Mira"))["about"]
    fetched = [
        await live.bo.get(),
        await live.bo.get("log/", before=live.bo.entries[-1][0][2:]),
        await live.bo.get("panel/journal/"),
        await live.bo.get("panel/actor/", about=mira),
        await live.bo.get("do/edit-actor/", about=mira),
    ]
    assert {response.status_code for response in fetched} == {200}
    received = [*live.bo.frames, *live.spectator.frames, *(await visit(bo)).frames]
    assert MARKER not in "".join(received + [response.text for response in fetched])
    assert MARKER in live.gm.regions["board"]


async def test_a_seat_whose_view_did_not_change_is_sent_nothing(live):
    await live.gm.do("prepare-evidence", name="Black wax")
    await live.ann.do("say", text="/w gm Psst")
    assert [await page.news() for page in (live.bo, live.spectator)] == [[], []]


async def test_viewing_as_a_player_shows_no_whisper_kept_from_the_gm_and_cannot_act(
    live, visit, gm, ann
):
    await live.bo.do("say", text=f"/w Ann {MARKER}")
    as_ann = await visit(gm, ann.seat.id)
    await live.bo.do("say", text=f"/w Ann {MARKER} again")
    assert "only viewing" in (await as_ann.send({"command": "pass-time"}))["refusal"]
    assert "Influence" in as_ann.regions["moves"]
    assert MARKER not in "".join(as_ann.frames)
    assert MARKER in "".join(await live.ann.news())


async def test_an_entry_is_stored_before_it_is_pushed(live, monkeypatch):
    push, stored = TableConsumer.push, []

    async def checking(self, frame):
        if match := ENTRY.search(frame.replace('\\"', '"')):
            stored.append(await EntryRecord.objects.filter(key=match[1][2:]).aexists())
        await push(self, frame)

    monkeypatch.setattr(TableConsumer, "push", checking)
    await live.ann.do("say", text="Hello.")
    await live.settle()
    assert stored == [True] * 4


async def test_pushed_equals_reloaded_and_a_restart_loads_the_same_world(live, visit):
    await interrogate(live)
    await live.gm.news()
    await undo(live.gm)
    await undo(live.gm, "redo")
    await live.gm.do("change-cast", cast=["Isaude", "Corvin"])
    await live.settle()
    for page in live:
        fresh, loaded = await visit(page.person), (await page.get()).text
        assert (fresh.regions, fresh.entries) == (page.regions, page.entries)
        assert all(
            html in loaded for html in (*page.regions.values(), *dict(page.entries).values())
        )
    room = await live.gm.room()
    restarted = Room(room.campaign, Writer(), announce=lambda bulletin: None)
    await restarted.refresh()
    before, after = (
        {p.id: p for p in r.world if not isinstance(p, SitePart)} for r in (room, restarted)
    )
    assert after == before


async def test_the_server_rolls_from_the_systems_randomness(live, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda sides: 776)
    await live.ann.do("say", text="/r 1d1000")
    assert ">777<" in live.ann.entries[-1][1]
    await live.ann.do("influence", goal="talk", approach="a smile")
    await live.gm.do("rule-influence")
    loaded = await live.ann.submission("roll") | {"values": {"faces": "12"}}
    assert "refusal" in await live.ann.send(loaded)


def grow(campaign):
    actors = {f"a{n}": Actor(f"Extra {n}", 1, id=f"a{n}", rank=1000 + n) for n in range(500)}
    entries = tuple(Entry((Telling(EVERYONE, Note("Hm.")),), 0, id=f"n{n}") for n in range(1000))
    store([NewStep(campaign, latest_version(campaign) + 1, None, "", Outcome(actors, entries))])


def scans(statements):
    with connection.cursor() as cursor:
        plans = [
            step[-1]
            for sql, parameters in statements
            if connection.vendor == "sqlite" and sql.startswith(("SELECT", "DELETE"))
            for step in cursor.execute(f"EXPLAIN QUERY PLAN {sql}", parameters).fetchall()
        ]
    return [step for step in plans if step.startswith("SCAN")]


async def test_an_action_costs_the_same_in_a_large_campaign(live, campaign, queries, monkeypatch):
    drawn, draw = [], screens.region_html
    monkeypatch.setattr(screens, "region_html", lambda *view: drawn.append(view) or draw(*view))
    sent = await live.ann.submission("influence", goal="talk", approach="a smile")

    async def cost():
        await live.settle()
        del queries[:], drawn[:]
        await live.ann.send(sent)
        assert not any(sql.startswith("SELECT") for sql, _ in queries)
        spent = len(queries), len(drawn)
        await live.gm.news()
        assert "refusal" not in await undo(live.gm)
        return spent, len(queries)

    await cost()
    small = await cost()
    await sync_to_async(grow)(campaign.id)
    assert await cost() == small
    await live.ann.get()
    assert await sync_to_async(scans)(queries[:]) == []


async def test_users_text_stays_text(live):
    texts = ['"><img src=x>', "</hx-partial><@board>{{ 7*7 }}", "炎 Сила 🔥 مرحبا"]
    for text in texts:
        await live.gm.do("improvise", title=text, kind="dialog", newcomers=text)
        await live.gm.do("make-statement", text=text)
        await live.gm.do("prepare-evidence", name=text)
        await live.gm.do("reveal-evidence")
        await live.gm.do("add-effect", name=text, bearers="Mira")
        await live.ann.do("influence", goal=text, approach=text)
        await live.settle()
        for region in ("heading", "cast", "board", "prompts"):
            assert text not in live.ann.regions[region] or "<" not in text
            assert text in unescape(live.ann.regions[region])
        assert str(escape(text)) in live.bo.regions["moves"]
    assert not any("<img src=x" in frame for page in live for frame in page.frames)


async def test_a_broken_region_leaves_the_rest_working_and_the_scene_can_be_ended(
    live, monkeypatch
):
    monkeypatch.setattr(DialogScene, "view", lambda *arguments: 1 / 0)
    await live.gm.do("make-statement", text="I saw nobody.")
    await live.ann.news()
    assert "could not be drawn" in live.ann.regions["board"]
    assert "I saw nobody." in live.ann.log
    await live.gm.do("end-scene")
    await live.ann.news()
    assert live.ann.regions["board"].strip() == ""


async def test_undo_reaches_back_200_moves_and_older_ones_are_forgotten(visit, gm):
    page = await visit(gm)
    for _ in range(250):
        await page.send({"command": "pass-time", "values": {"amount": 1}})
    for _ in range(200):
        assert "refusal" not in await undo(page)
    assert "Day 1, 08:50" in page.regions["bar"]
    assert "200 moves" in (await undo(page))["refusal"]
