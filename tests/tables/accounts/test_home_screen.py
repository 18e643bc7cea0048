from datetime import timedelta
from urllib.parse import urldefrag

import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from django.utils import timezone
from PIL import Image

from tables.models import Link


def prepared(person):
    return person.client.post(f"/c/{person.seat.campaign_id}/app/prepare/")["Location"]


def opened(campaign, link):
    app = Client()
    return app, app.post(f"/c/{campaign.id}/app/", {"link": link})


def test_the_manifest_names_the_campaign_only_to_those_seated(campaign, ann, client):
    address = f"/c/{campaign.id}/app.webmanifest"
    response = ann.client.get(address)
    app = response.json()
    assert (app["name"], app["start_url"]) == ("The Salt Road", f"/c/{campaign.id}/app/")
    assert "no-store" in response["Cache-Control"]
    assert client.get(address).json()["name"] == "Parley"
    assert "start_url" not in ann.client.get(f"{address}?here").json()
    for icon in app["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]


def test_an_app_with_no_cookies_takes_the_seat_once(campaign, ann):
    link = prepared(ann)
    address, token = urldefrag(link)
    assert token not in address + ann.client.get(address).text
    app, response = opened(campaign, link)
    assert response["Location"] == f"/t/{campaign.id}/"
    assert 'value="Ann"' in app.get(f"/c/{campaign.id}/me/").text
    assert "has been used" in opened(campaign, link)[1].text


def test_a_lapsed_link_leaves_three_ways_in(campaign, ann):
    link = prepared(ann)
    Link.objects.update(expires=timezone.now() - timedelta(seconds=1))
    refusal = opened(campaign, link)[1].text
    assert "has expired" in refusal
    assert f"/sign-in/?next=/t/{campaign.id}/" in refusal
    assert campaign.name not in refusal
    invitation = f" https://example.org{campaign.invitation_path} "
    assert opened(campaign, invitation)[1]["Location"] == campaign.invitation_path
    second_device = Link.objects.issue("device", ann.user)
    assert opened(campaign, second_device)[1]["Location"] == f"/t/{campaign.id}/"


@pytest.mark.parametrize("purpose", ["reset", "admin"])
def test_no_other_kind_of_link_signs_the_app_in(campaign, gm, purpose):
    assert opened(campaign, Link.objects.issue(purpose, gm.user))[1].status_code == 200
    assert Link.objects.exists()
