import re

import pytest
from django.urls import reverse

from tables.models import EntryRecord
from tests.tables.acting import do, fill_log
from tests.tables.play.test_log_views import get

pytestmark = pytest.mark.django_db(transaction=True)


def read_all(person):
    entry = EntryRecord.objects.latest("id").key
    person.client.post(reverse("bookmark", args=[person.seat.campaign_id]), {"entry": entry})


def unread(person):
    return "".join(re.findall(r">(\S+) unread<", person.client.get(reverse("home")).text))


def said(person, **query):
    return " ".join(re.findall(r"Said (\w+)", get(person, "log", **query).text))


def test_the_home_page_counts_what_others_wrote_that_this_seat_can_read(campaign, gm, ann, bo):
    fill_log(campaign.id, 120)
    assert unread(ann) == "99+"
    for person in (gm, ann, bo):
        read_all(person)
    do(gm, "add-actor", name="Isaude", played_by="Ann")
    do(gm, "say", text="/gmr 1d6")
    do(ann, "say", text="/w Bo psst")
    do(ann, "say", text='"housekeeping":true')
    assert [unread(person) for person in (gm, ann, bo)] == ["2", "", "2"]


def test_the_home_page_counts_no_line_of_a_scene_that_the_seats_log_leaves_out(gm, ann, bo):
    do(gm, "add-actor", name="Isaude", played_by="Ann")
    do(gm, "add-actor", name="Mira", played_by="Bo")
    do(gm, "improvise", title="The toll house")
    do(gm, "split-party", who=["Mira"], title="The mill", unaware=False)
    for person in (gm, ann):
        read_all(person)
    do(bo, "say", voice="Mira", text="Said at the mill")
    do(bo, "say", text="/ooc Said to all")
    assert [(said(person), unread(person)) for person in (gm, ann)] == [
        ("at to", "2"),
        ("to", "1"),
    ]


def test_each_filter_pages_back_through_its_own_lines(campaign, gm, ann, bo):
    do(gm, "add-actor", name="Isaude", played_by="Ann")
    for text in ("Said aloud", "/me Said act", "/ooc Said aside", "/w gm Said secret"):
        do(ann, "say", text=text)
    do(bo, "say", text="/me Said shrug")
    fill_log(campaign.id, 60)
    do(bo, "say", text="/w Ann Said psst")
    assert said(ann, only="whispers") == "secret psst"
    assert said(bo, only="whispers") == "psst"
    assert said(gm, only="whispers", **{"as": ann.seat.id}) == "secret"
    assert said(ann, only="whispers", before="line59") == "secret"
    assert said(ann, only="talk") == "aside shrug"
    assert said(ann, only="story", before="line10") == "aloud act"
    assert said(ann, only="no such") == "psst"


def test_a_mention_is_completed_and_marked_for_its_seat(gm, ann, bo):
    found = get(bo, "complete-name", q="a", after="@").json()
    assert found == {"suggestions": [{"name": "Ann", "sort": "player"}]}
    do(bo, "say", text="@Ann?")
    assert f'data-mentions="{ann.seat.id}"' in get(ann, "log").text
