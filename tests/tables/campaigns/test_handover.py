"""A seat that nobody can sign in to is given back, or given to someone who is seated."""

import pytest
from django.urls import reverse

from rules.core.cast.actors import Actor
from rules.core.journal.notes import JournalNote
from rules.engine.seats import Seat as SeatPart
from rules.engine.seats import Viewer
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from tables.campaigns import seating
from tables.campaigns.lifecycle import create_campaign
from tables.models import Campaign, Seat
from tables.storage.reading import news_since
from tests.conftest import log_of, seated
from tests.tables.acting import do
from tests.tables.campaigns.test_joining import answer, has_seat, join
from tests.tables.campaigns.test_settings_page import press


def stored_world(seat):
    parts = news_since(seat.campaign_id, None).outcome.changes.values()
    return StoredWorld(RULEBOOK, filter(None, parts))


def characters_of(seat):
    return [actor.name for actor in stored_world(seat).filed(Actor, seat.id)]


def notes_of(seat):
    world = stored_world(seat)
    viewer = Viewer(world.need(SeatPart, seat.id))
    return [note.title for note in world.filed(JournalNote) if viewer.hears(note.keeper)]


@pytest.fixture
def unclaimed(campaign):
    return campaign.seats.create(name="Cy")


def test_a_seat_called_gm_is_given_back_even_at_a_full_table(campaign, gm, client, monkeypatch):
    monkeypatch.setattr(seating, "MAX_SEATS", 1)
    campaign.seats.create(name="GM", role="gm")
    join(campaign, "gm", client, returning="")
    answer(gm, admit="")
    assert has_seat(client, campaign)
    assert campaign.seats.get(name="GM").is_gm


@pytest.mark.parametrize("imported", [True, False])
def test_someone_who_came_back_under_another_name_gets_all_but_what_was_private(
    transactional_db, campaign, gm, ann, imported
):
    do(ann, "make-character", name="Isaude")
    do(ann, "add-note", title="A diary", seen_by="keeper")
    do(ann, "add-note", title="The plan", seen_by="everyone")
    do(gm, "say", text="/w Ann The key is under the bell.")
    if imported:
        Seat.objects.filter(pk=ann.seat.pk).update(user=None)
    annie = seated(campaign, "Annie")
    assert "Annie now has" in press(gm, "give-seat", ann.seat.id, to=annie.seat.id).text
    assert [seat.name for seat in campaign.seats.all()] == ["Gwen", "Annie"]
    assert (characters_of(annie.seat), notes_of(annie.seat)) == (["Isaude"], ["The plan"])
    table = annie.client.get(reverse("table", args=[campaign.id])).text
    assert "seat was given to Annie" in table
    assert "under the bell" not in table


def test_a_watcher_who_is_given_a_seat_plays_and_nobody_becomes_a_gm(campaign, gm, spectator):
    press(gm, "give-seat", campaign.seats.create(name="Cy", role="gm").id, to=spectator.seat.id)
    assert campaign.seats.get(name="Sam").role == "player"


def test_a_seat_is_given_once(campaign, gm, ann, bo, unclaimed):
    press(gm, "give-seat", unclaimed.id, to=ann.seat.id)
    assert "already gone" in press(gm, "give-seat", unclaimed.id, to=bo.seat.id).text
    assert "Bo" not in log_of(campaign).split()


def test_a_seat_with_a_password_is_not_the_gms_to_give(campaign, gm, ann, outsider):
    otto = seated(campaign, "Otto", user=outsider.user)
    assert "has to sign in" in press(gm, "give-seat", otto.seat.id, to=ann.seat.id).text
    assert has_seat(otto.client, campaign)


def test_it_goes_only_to_another_person_at_this_table(campaign, gm, ann, unclaimed):
    elsewhere = create_campaign(gm.user, "Night Ferry", "Gwen").seats.get()
    for to in ("", ann.seat.id, unclaimed.id, elsewhere.id):
        assert "Choose someone" in press(gm, "give-seat", ann.seat.id, to=to).text
    assert has_seat(ann.client, campaign)


@pytest.mark.parametrize("asking", [{"name": "Di"}, {"name": "Cy", "returning": ""}])
def test_an_archived_campaign_seats_nobody_and_says_why(campaign, gm, unclaimed, client, asking):
    Campaign.objects.update(ask_first=True)
    waiting = client.post(campaign.invitation_path, asking).url
    page = press(gm, "archive-campaign", archived="").text
    assert 'name="admit"' not in page
    assert campaign.invitation not in page
    assert "Nobody is seated until" in answer(gm, admit="").text
    assert "Nobody is seated until" in press(gm, "give-seat", unclaimed.id, to=gm.seat.id).text
    assert client.get(waiting, headers={"hx-request": "true"})["HX-Refresh"] == "true"
    assert "has been archived" in client.get(waiting).text

    press(gm, "archive-campaign")
    answer(gm, admit="")
    assert has_seat(client, campaign)
