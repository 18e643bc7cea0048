import pytest
from django.urls import reverse

from tables.demo import campaign
from tables.demo.campaign import demo_gm, discard_unfinished_demo, ready_demo
from tables.models import Campaign, Link
from tables.models.links import Purpose
from tests.conftest import PASSWORD

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def demo_mode(settings):
    settings.DEMO = True


def gm_link():
    return Link.objects.issue(Purpose.DEMO, demo_gm())


def test_the_demo_is_made_once():
    assert ready_demo() == ready_demo() == Campaign.objects.get()


def test_the_gm_link_seats_a_guest_once(client):
    demo, link = ready_demo(), gm_link()
    assert client.post(link).url == reverse("table", args=[demo.id])
    assert client.post(link).status_code == 404
    assert client.get(reverse("new-campaign")).status_code == 403
    assert client.get(reverse("admin:index")).status_code == 302


def test_the_demos_gm_never_becomes_an_admin(client):
    demo = ready_demo()
    client.post(gm_link())
    account = {"username": "root", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post(Link.objects.issue(Purpose.ADMIN), account).status_code == 302
    holder = demo.seats.get(name="GM").user
    assert holder.is_guest
    assert not holder.is_staff


@pytest.mark.parametrize("in_the_gms_browser", [True, False])
def test_an_account_made_in_the_gms_browser_keeps_the_demo(client, in_the_gms_browser):
    demo = ready_demo()
    if in_the_gms_browser:
        assert "Admin link" in client.post(gm_link(), follow=True).client.get("/").text
    account = {"username": "root", "password1": PASSWORD, "password2": PASSWORD}
    client.post(Link.objects.issue(Purpose.ADMIN), account)
    assert demo.seats.filter(user__username="root", role="gm").exists() == in_the_gms_browser


@pytest.mark.slow
def test_after_a_launch_the_admin_owns_the_demo_and_sits_where_they_sat(client, settings):
    settings.LAUNCHED = True
    client.post(Link.objects.issue(Purpose.ADMIN, page="welcome"))
    seat = Campaign.objects.get().seats.get()
    account = {"username": "root", "password1": PASSWORD, "password2": PASSWORD}
    client.post(reverse("become-admin"), account)
    now = Campaign.objects.get().seats.get()
    assert (now.id, now.user.username, now.is_owner) == (seat.id, "root", True)
    assert not demo_gm().is_staff


def test_without_the_flag_its_links_are_dead(client, settings):
    links = [ready_demo().invitation_path, gm_link()]
    settings.DEMO = False
    assert [client.post(link, {"name": "Ann"}).status_code for link in links] == [404, 404]


def test_a_half_made_demo_is_never_served_and_is_made_again(client, monkeypatch):
    def power_cut(campaign_id, seat_id):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(campaign, "stage_demo", power_cut)
        with pytest.raises(KeyboardInterrupt):
            ready_demo()
    half = Campaign.objects.get()
    assert client.get(half.invitation_path).status_code == 404
    assert client.get(gm_link()).status_code == 404

    discard_unfinished_demo()
    assert ready_demo() == Campaign.objects.get() != half
