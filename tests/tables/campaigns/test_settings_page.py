import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tables.campaigns.lifecycle import create_campaign
from tables.campaigns.views import home
from tables.models import Campaign
from tests.conftest import log_of, seated


def press(person, name, /, *ids, **data):
    url = reverse(name, args=[person.seat.campaign_id, *ids])
    return person.client.post(url, data, follow=True)


@pytest.fixture
def co_gm(campaign):
    return seated(campaign, "Cass", "gm")


def test_whoever_creates_a_campaign_is_its_gm_and_sees_its_invitation(gm):
    fields = {"name": "Night Ferry", "gm_name": "Gwen"}
    page = gm.client.post(reverse("new-campaign"), fields, follow=True)
    campaign = Campaign.objects.get(name="Night Ferry")
    assert (campaign.owner, campaign.seats.get().role) == (gm.user, "gm")
    assert f"http://testserver{campaign.invitation_path}" in page.text


def test_the_invitation_says_when_only_this_computer_can_open_it(campaign, gm, settings):
    url = reverse("campaign-settings", args=[campaign.id])
    page = gm.client.get(url, headers={"host": "localhost"}).text
    assert "Only this computer" in page
    assert 'class="qr"' not in page
    settings.PUBLIC_ORIGIN = "https://parley.test"
    page = gm.client.get(url, headers={"host": "localhost"}).text
    assert f"https://parley.test{campaign.invitation_path}" in page
    assert "Only this computer" not in page
    assert 'class="qr"' in page


def test_a_rename_is_announced(campaign, gm):
    press(gm, "campaign-settings", name="The Long Road")
    assert Campaign.objects.get().name == "The Long Road"
    assert "now called The Long Road" in log_of(campaign)


def test_an_archived_campaign_is_put_away_and_can_be_restored(gm):
    press(gm, "archive-campaign", archived="")
    assert "Archived (1)" in gm.client.get(reverse("home")).text
    press(gm, "archive-campaign")
    assert not Campaign.objects.get().archived


def test_only_the_owner_archives(co_gm):
    assert press(co_gm, "archive-campaign", archived="").status_code == 403


def test_a_replaced_link_is_dead_and_seats_stay(campaign, gm, ann, client):
    press(gm, "replace-invitation")
    assert client.get(campaign.invitation_path).status_code == 404
    assert client.get(Campaign.objects.get().invitation_path).status_code == 200
    assert campaign.seats.count() == 2


def test_asking_first_is_turned_on_and_off(gm):
    press(gm, "ask-first", ask_first="")
    assert Campaign.objects.get().ask_first
    press(gm, "ask-first")
    assert not Campaign.objects.get().ask_first


def test_a_new_gm_is_announced(campaign, gm, ann):
    press(gm, "change-role", ann.seat.id, role="gm")
    assert ann.client.get(reverse("campaign-settings", args=[campaign.id])).status_code == 200
    assert "Ann is now a GM." in log_of(campaign)


def test_an_unknown_role_is_refused(gm, ann):
    assert press(gm, "change-role", ann.seat.id, role="king").status_code == 400


@pytest.mark.django_db(transaction=True)
def test_a_removed_player_loses_the_table(campaign, gm, ann):
    press(gm, "remove-seat", ann.seat.id)
    assert ann.client.get(reverse("table", args=[campaign.id])).status_code == 404


def test_removing_someone_replaces_the_invitation_once_and_shows_the_new_one(campaign, gm, ann):
    page = press(gm, "remove-seat", ann.seat.id).text
    assert ann.client.post(campaign.invitation_path, {"name": "Ann"}).status_code == 404
    assert "already gone" in press(gm, "remove-seat", ann.seat.id).text
    assert f"The new one is http://testserver{Campaign.objects.get().invitation_path}" in page


def test_the_gm_can_keep_the_invitation(campaign, gm, ann):
    press(gm, "remove-seat", ann.seat.id, keep_invitation="on")
    assert Campaign.objects.get().invitation == campaign.invitation
    assert list(campaign.seats.all()) == [gm.seat]


def test_the_owner_stays_a_gm_whatever_is_pressed(campaign, gm, co_gm):
    assert "owns this campaign" in press(co_gm, "remove-seat", gm.seat.id).text
    assert "owns this campaign" in press(co_gm, "change-role", gm.seat.id, role="player").text
    assert press(gm, "leave-campaign").status_code == 403
    assert campaign.seats.get(user=gm.user).is_gm


def test_a_gm_cannot_reach_another_campaigns_seats(gm, outsider):
    theirs = seated(create_campaign(outsider.user, "Theirs", "Otto"), "Cy")
    assert press(gm, "remove-seat", theirs.seat.id).status_code == 404


def test_a_player_changes_their_name_but_not_to_a_seated_one(campaign, ann, bo):
    assert "already called Bo" in press(ann, "my-seat", name="BO").text
    press(ann, "my-seat", name="ANN")
    assert "Ann is now called ANN." in log_of(campaign)


def test_a_player_can_leave(campaign, ann):
    assert "You have left The Salt Road" in press(ann, "leave-campaign").text
    assert not campaign.seats.exists()


def test_home_puts_the_table_that_waits_for_me_first(gm, monkeypatch):
    create_campaign(gm.user, "Night Ferry", "Gwen")
    monkeypatch.setattr(home, "waits_for", lambda seats: {gm.seat.id})
    page = gm.client.get(reverse("home")).text
    assert page.index("The Salt Road") < page.index("Waiting for you") < page.index("Night Ferry")


@pytest.mark.parametrize("page", ["home", "campaign-settings"])
def test_queries_do_not_grow_with_seats_or_campaigns(campaign, gm, page):
    def queries():
        with CaptureQueriesContext(connection) as made:
            gm.client.get(reverse(page, args=[] if page == "home" else [campaign.id]))
        return len(made)

    queries()  # The day's first visit renews the session.
    few = queries()
    for number in range(5):
        seated(campaign, f"Player {number}")
        create_campaign(gm.user, f"Campaign {number}", "Gwen")
    assert queries() == few
