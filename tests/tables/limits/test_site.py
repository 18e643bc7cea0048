import re

import pytest
from django.urls import reverse

from characters.models import Character
from rules.core.chat.messages import MESSAGE_LIMIT
from tables.campaigns import admission, lifecycle
from tables.models import ImageRecord, UndoRecord
from tests.conftest import PASSWORD
from tests.tables.limits.trying import tenfold

MB = 2**20


@pytest.mark.slow
def test_seats(campaign):
    tried = tenfold(100, lambda name: admission.join(campaign, None, name, "player"))
    assert tried == (100, "This table is full: it has 100 seats.")
    assert campaign.seats.count() == 100


@pytest.mark.slow
def test_people_waiting(campaign):
    campaign.ask_first = True
    tried = tenfold(20, lambda name: admission.join(campaign, None, name, "player"))
    assert tried == (20, "20 people are already waiting. Try again later.")
    assert campaign.admissions.count() == 20


@pytest.mark.slow
def test_campaigns(outsider):
    tried = tenfold(100, lambda name: lifecycle.create_campaign(outsider.user, name, "Otto"))
    assert tried == (100, "An account can own up to 100 campaigns.")
    assert outsider.user.campaigns.count() == 100


@pytest.mark.slow
def test_a_library(ann):
    def add(name):
        character = Character(owner=ann.user, name=name)
        character.check_room()
        character.save()

    assert tenfold(200, add) == (200, "A library holds up to 200 characters. Delete one first.")


@pytest.mark.slow
def test_wrong_passwords(gm, client):
    def sign_in(password):
        return client.post("/sign-in/", {"username": "gwen", "password": password}).status_code

    assert [sign_in("wrong") for _ in range(100)] == [200] * 9 + [429] * 91
    assert sign_in(PASSWORD) == 429


def test_names(campaign, gm, client):
    assert "at most 40" in client.post(campaign.invitation_path, {"name": "x" * 400}).text
    assert "at most 80" in gm.client.post("/new/", {"name": "x" * 800, "gm_name": "Gwen"}).text


@pytest.mark.parametrize(
    "form",
    [lambda: {"name": "x" * 25 * MB}, lambda: {f"field{n}": "" for n in range(10_000)}],
    ids=["size", "fields"],
)
def test_a_form(campaign, client, form):
    answer = client.post(campaign.invitation_path, form())
    assert (answer.status_code, "That form is too large" in answer.text) == (413, True)


def test_a_search(transactional_db, campaign, ann):
    page = ann.client.get(reverse("search", args=[campaign.id]), {"q": "x" * 1000}).text
    assert f'value="{"x" * 100}"' in page


async def test_a_long_message(live):
    answer = await live.ann.send({"command": "say", "values": {"text": "x" * 5 * MESSAGE_LIMIT}})
    assert "keep it to 10,000 characters" in answer["refusal"]


@pytest.mark.slow
async def test_only_the_latest_moves_are_kept_for_undo(live):
    await live.gm.do("add-counter", "Corvin", name="Wounds")
    nudge = await live.gm.submission("nudge-counter", by="One more")
    for _ in range(2000):
        assert "refusal" not in await live.gm.send(nudge)
    assert 200 <= await UndoRecord.objects.acount() <= 250


async def measure(page):
    quota = (await page.room())._quota
    await quota._measuring
    await quota._measure()


async def test_storage(live, monkeypatch):
    """Ten gigabytes are declared, not stored. The next test shows that rows are measured."""
    monkeypatch.setattr("tables.live.quota.bytes_stored", lambda campaign: 10_000 * MB)
    await measure(live.gm)
    answer = await live.ann.send({"command": "say", "values": {"text": "One more"}})
    assert "it may store 1000 MB" in answer["refusal"]


async def test_a_full_campaign_takes_nothing_more_until_room_is_made(live, campaign, settings):
    settings.CAMPAIGN_MEGABYTES = 1
    picture = await ImageRecord.objects.acreate(campaign=campaign, webp=bytes(10 * MB))
    await measure(live.gm)
    answer = await live.ann.send({"command": "say", "values": {"text": "One more"}})
    assert "This campaign is full" in answer["refusal"]
    await live.gm.do("end-scene")
    await picture.adelete()
    await measure(live.gm)
    await live.ann.do("say", text="One more")


@pytest.mark.parametrize(
    ("megabytes", "seconds", "is_measured"), [(50, 31, False), (50, 601, True), (995, 31, True)]
)
async def test_storage_is_measured_sooner_as_it_fills(
    live, monkeypatch, megabytes, seconds, is_measured
):
    monkeypatch.setattr("tables.live.quota.bytes_stored", lambda campaign: megabytes * MB)
    await measure(live.gm)
    quota = (await live.gm.room())._quota
    quota._measured_at -= seconds
    earlier = quota._measuring
    for _ in range(6):
        await live.ann.do("say", text="One more")
    assert (quota._measuring is not earlier) == is_measured


def test_the_page_knows_how_large_a_message_may_be(settings):
    script = (settings.BASE_DIR / "static/js/table/connection.js").read_text()
    kilobytes = re.search(r"MAX_MESSAGE_BYTES = (\d+) \* 1024", script)[1]
    assert int(kilobytes) * 1024 == settings.MAX_MESSAGE_BYTES
