import os

import pytest
from django.test import Client
from django.urls import reverse

from tables.accounts.first_page import first_secret_path
from tables.demo.campaign import demo_gm
from tables.models import Link, User
from tables.models.links import Purpose
from tests.conftest import PASSWORD, signed_in

ACCOUNT = {"username": "cy", "password1": PASSWORD, "password2": PASSWORD}
BECOME_ADMIN, ASK = "/account/admin/", "/account/admin/reset/"


@pytest.fixture(autouse=True)
def launched(db, settings, tmp_path):
    settings.LAUNCHED, settings.DATA_DIR = True, tmp_path


@pytest.fixture
def local():
    return Client(headers={"host": "localhost"})


@pytest.fixture
def in_the_demo(client, campaign, monkeypatch):
    """tests/config/cli/test_launch.py waits for the real demo to be staged."""
    monkeypatch.setattr("tables.accounts.first_page.ready_demo", lambda: campaign)
    path = first_secret_path()
    assert client.post(path).url == reverse("table", args=[campaign.id])
    return path


def test_the_first_page_leads_to_the_admins_account(client):
    path = first_secret_path()
    own = path.removesuffix("welcome/")
    assert f'href="{own}"' in client.get(path).text
    client.post(own, ACCOUNT)
    assert User.objects.get(username="cy").is_superuser
    assert Client().post(path).status_code == 404
    assert first_secret_path() is None


def test_the_demo_spends_the_link(in_the_demo):
    assert Client().post(in_the_demo).status_code == 404
    assert Client().post(in_the_demo.removesuffix("welcome/"), ACCOUNT).status_code == 404


def test_whoever_chose_the_demo_can_become_the_admin_after_another_launch(in_the_demo, client):
    first_secret_path()
    assert BECOME_ADMIN in client.get("/").text
    client.post(BECOME_ADMIN, ACCOUNT)
    assert User.objects.get(username="cy").is_superuser


def test_nobody_else_can_though_they_are_the_demos_gm_or_on_this_computer(in_the_demo, local):
    for client in (local, signed_in(demo_gm()).client):
        assert client.post(BECOME_ADMIN, ACCOUNT).status_code == 403


def test_nor_can_they_once_there_is_an_admin(in_the_demo, client, site_admin):
    assert client.post(BECOME_ADMIN, ACCOUNT).status_code == 403


def test_no_other_link_opens_the_first_page(client):
    assert client.post(Link.objects.issue(Purpose.SIGN_UP, page="welcome")).status_code == 404


def test_asking_for_a_reset_gives_the_link_to_the_next_launch_alone(site_admin, local):
    assert ASK in local.get("/sign-in/").text
    assert local.post(ASK).status_code == 200
    assert not Link.objects.exists()
    assert "A new password for root" in local.get(first_secret_path()).text
    assert first_secret_path() is None


def test_a_request_for_a_reset_lapses(site_admin, local, tmp_path):
    local.post(ASK)
    os.utime(tmp_path / "reset-wanted", (0, 0))
    assert first_secret_path() is None


def test_a_reset_is_asked_for_only_beside_the_launcher(site_admin, local, settings):
    elsewhere = Client(headers={"host": "localhost"}, REMOTE_ADDR="192.0.2.7")
    assert ASK not in elsewhere.get("/sign-in/").text
    assert elsewhere.post(ASK).status_code == 403
    settings.LAUNCHED = False
    assert ASK not in local.get("/sign-in/").text
    assert local.post(ASK).status_code == 403
