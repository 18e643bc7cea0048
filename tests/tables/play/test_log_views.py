import re

import pytest
from django.urls import reverse

from rules.core.journal.episodes import Episode
from rules.core.views.log import Line
from rules.engine.entries import Card, Row
from tables.live.access import look
from tables.live.pages.frames import lines_html
from tables.models import StepRecord
from tests.tables.acting import do, do_to_latest_entry, fill_log

pytestmark = pytest.mark.django_db(transaction=True)


def get(person, name, *args, **query):
    return person.client.get(reverse(name, args=[person.seat.campaign_id, *args]), query)


def numbers(response):
    return [int(n) for n in re.findall(r"Line (\d+)", response.text)]


def episode_id(person):
    return look(person.seat, lambda world, _: world.filed(Episode)[0].id)


def test_the_log_is_read_a_page_at_a_time_in_either_direction(campaign, ann):
    fill_log(campaign.id, 200)
    assert numbers(get(ann, "table")) == list(range(150, 200))
    assert numbers(get(ann, "log", before="line150")) == list(range(100, 150))
    assert numbers(get(ann, "log", before="line0")) == []
    around = get(ann, "log", around="line70")
    assert (numbers(around), "Log-End" in around) == (list(range(60, 120)), False)
    onward = get(ann, "log", **{"from": "line180"})
    assert (numbers(onward), "Log-End" in onward) == (list(range(180, 200)), True)
    assert numbers(get(ann, "log", around="no such")) == list(range(150, 200))


def test_the_table_opens_with_this_seats_bookmark(campaign, ann, bo):
    ann.client.post(reverse("bookmark", args=[campaign.id]), {"entry": "line7"})
    assert 'name="entry" value="line7"' in get(ann, "table").text
    assert 'name="entry" value=""' in get(bo, "table").text


@pytest.mark.parametrize(
    ("said", "sought"),
    [
        ("Сила в правде", "СИЛА"),
        ("炎が見える", "炎"),
        ("مرحبا بكم", "بكم"),
        ("Run 🔥 now", "now 🔥"),
        ("Ogrémoch wakes", "Ogremoch"),
        ("Ta, ktora wie", "która"),
    ],
)
def test_search_finds_words_in_any_script(ann, bo, said, sought):
    do(ann, "say", text=said)
    do(ann, "say", text="Something else")
    found = get(bo, "search", q=sought).text
    assert (said in found, "Something else" in found) == (True, False)


def test_search_takes_wildcards_as_text(campaign, ann):
    fill_log(campaign.id, 300)
    do(ann, "say", text="100% sure")
    assert numbers(get(ann, "search", q="%")) == []
    assert numbers(get(ann, "search", q="line 25"))[-3:] == [225, 125, 25]
    assert len(numbers(get(ann, "search", q="line"))) == 50


def test_no_secret_reaches_a_player_who_loads_scrolls_searches_and_exports(campaign, gm, ann, bo):
    do(gm, "start-episode")
    do(gm, "add-actor", name="Isaude", played_by="Ann")
    do(gm, "add-actor", name="MARKER the hidden", hidden=True)
    do(gm, "add-actor", name="Corvin")
    do(gm, "edit-actor", "Isaude", notes="MARKER")
    do(gm, "add-counter", "Isaude", name="MARKER", seen_by="gm")
    do(gm, "add-note", title="MARKER")
    do(bo, "add-note", title="MARKER")
    do(gm, "prepare-scene", title="MARKER's lair")
    do(gm, "improvise", title="MARKER in private", kind="travel", cast=["Corvin"], private=True)
    do(gm, "improvise", kind="dialog", cast=["Isaude", "Corvin", "MARKER the"], notes="MARKER")
    do(gm, "add-passage", text="MARKER")
    do(gm, "prepare-evidence", name="MARKER")
    do(gm, "prepare-statement", text="MARKER")
    do(gm, "make-statement", text="I saw nobody", intent="lie", truth="MARKER", tell="MARKER")
    do(gm, "add-effect", name="MARKER", bearers=["Isaude"], secret=True)
    do(ann, "detect-lie")
    do(gm, "rule-detection", circumstances="MARKER +99")
    do(ann, "roll")
    do(bo, "say", text="/w gm MARKER")
    do(ann, "say", text="/br 1d6 # MARKER")
    do(bo, "say", text="MARKER, which the GM hides")
    do_to_latest_entry(gm, "hide-line")
    episode = episode_id(gm)

    def everything(person):
        pages = [get(person, name) for name in ("table", "log")]
        for name in ("recap", "transcript"):
            pages += [get(person, name, episode), get(person, f"{name}-markdown", episode)]
        pages += [
            get(person, "panel", key) for key in ("journal", "lines-and-veils", "dashboard", "cast")
        ]
        return "".join(page.text for page in pages)

    assert "MARKER" in everything(gm)
    assert "MARKER" not in everything(ann)
    assert "data-entry" in get(gm, "search", q="marker").text
    assert "data-entry" not in get(ann, "search", q="marker").text
    assert "MARKER" not in get(gm, "table", **{"as": ann.seat.id}).text


def test_view_as_player_shows_no_whisper_between_players(gm, ann, bo):
    do(ann, "say", text="/w Bo between us")
    do(ann, "say", text="/w gm for the GM")
    for page in (
        get(gm, name, q="e", **{"as": ann.seat.id}) for name in ("table", "log", "search")
    ):
        assert ("for the GM" in page.text, "between us" in page.text) == (True, False)
    assert get(bo, "table", **{"as": ann.seat.id}).status_code == 404


def test_no_row_says_who_paused_the_table_or_added_a_line(campaign, ann):
    do(ann, "pause")
    do(ann, "add-limit", topic="Rats")
    assert set(StepRecord.objects.values_list("seat", flat=True)) == {campaign.id}


@pytest.mark.parametrize(("occasion", "is_folded"), [("outcome", False), ("", True)])
def test_what_came_of_a_roll_is_not_folded_away_with_its_dice(occasion, is_folded):
    card = Card(
        "Shot 1", "Success", rows=(Row((), "Tam", "7"),), lines=("Learned",), occasion=occasion
    )
    fold, _, rest = lines_html([Line("a", 0, card, "", struck=False)]).partition("</details>")
    assert ("Learned" in fold, "Learned" in rest) == (is_folded, not is_folded)
