import json

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.test import Client

from rules.core.notices.notice import Notice
from tables.campaigns.handover import give_to_seated
from tables.campaigns.lifecycle import create_campaign
from tables.campaigns.seating import remove_seat
from tables.models import PushSubscription, Recipient
from tables.notices.pages.views import DEVICES_PER_SEAT
from tables.notices.web_push import WebPush, public_site_key
from tests.conftest import PASSWORD, Person, signed_in
from tests.stand_ins import Device, decoded, encoded
from tests.tables.notices.turning_on import EVERYTHING, press

TURN = Notice("turn", "1", "It is your move.")


def subscribed(person, **changes):
    device = Device()
    press(person, "device", **EVERYTHING, **device.subscription | changes)
    return device


def reached(notice=TURN):
    return [r.url for each in Recipient.objects.all() for r in WebPush().requests(each, notice)]


def test_the_stand_in_decrypts_the_example_in_rfc_8291():
    private = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    device = Device(
        private=ec.derive_private_key(private, ec.SECP256R1()),
        auth=decoded("BTBZMqHH6r4Tts7J_aSIgg"),
    )
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )
    assert device.decrypt(body) == b"When I grow up, I want to be a watermelon"


def test_the_longest_notice_fits_and_only_its_browser_can_read_it(campaign, ann):
    device = subscribed(ann)
    [request] = WebPush().requests(Recipient.objects.get(), Notice("turn", "1", "\1" * 9000))
    assert len(request.body) <= 4096
    message = json.loads(device.decrypt(request.body))
    assert (message["title"], message["path"]) == ("The Salt Road", f"t/{campaign.id}/")
    in_the_clear = str(request.headers).encode() + request.body
    assert not any(word.encode() in in_the_clear for word in (campaign.id, ann.seat.id, "Salt"))


def test_the_sites_key_follows_from_its_secret_key_alone(settings):
    before, secret = public_site_key(), settings.SECRET_KEY
    settings.SECRET_KEY = "another site's"
    assert public_site_key() != before
    settings.SECRET_KEY = secret
    assert public_site_key() == before


@pytest.mark.parametrize(
    ("changes", "is_accepted"),
    [
        ({"endpoint": "https://web.push.apple.com/abc"}, True),
        ({"endpoint": "https://updates.push.services.mozilla.com/wpush/v2/abc"}, True),
        ({"endpoint": "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb"}, True),
        ({"endpoint": "http://fcm.googleapis.com/abc"}, False),
        ({"endpoint": "https://fcm.googleapis.com:8443/abc"}, False),
        ({"endpoint": "https://fcm.googleapis.com.example.org/abc"}, False),
        ({"endpoint": "https://fcm.googleapis.com@example.org/abc"}, False),
        ({"endpoint": ""}, False),
        ({"p256dh": encoded(b"\4" + bytes(64))}, False),
        ({"p256dh": "é"}, False),
        ({"auth": "c2hvcnQ"}, False),
    ],
)
def test_only_a_listed_service_and_real_keys_are_stored(ann, changes, is_accepted):
    subscribed(ann, **changes)
    assert Recipient.objects.exists() == is_accepted


def test_saving_again_changes_the_choices_and_adds_nothing(ann):
    press(ann, "device", **subscribed(ann).subscription, wants_episodes="on")
    saved = Recipient.objects.values_list("wants_turns", "wants_messages", "wants_episodes")
    assert list(saved) == [(False, False, True)]


def test_a_browsers_new_subscription_serves_its_other_tables_too(gm):
    other = create_campaign(gm.user, "Another", "Gwen")
    subscribed(Person(gm.user, gm.client, other.seats.get()))
    device = subscribed(gm)
    assert reached() == [device.endpoint] * 2


def test_a_seat_has_only_so_many_devices(ann):
    for _ in range(DEVICES_PER_SEAT):
        subscribed(signed_in(ann.user, ann.seat))
    assert "Remove one first" in press(ann, "device", **Device().subscription)


@pytest.mark.parametrize("ending", ["removed", "left", "given away", "signed out", "turned off"])
def test_a_subscription_ends(campaign, ann, bo, ending):
    subscribed(ann)
    anns, bos = Recipient.objects.get(), subscribed(bo)
    {
        "removed": lambda: remove_seat(ann.seat),
        "left": lambda: ann.client.post(f"/c/{campaign.id}/me/leave/"),
        "given away": lambda: give_to_seated(ann.seat, bo.seat),
        "signed out": lambda: ann.client.post("/sign-out/", {"warned": ""}),
        "turned off": lambda: press(ann, "off", recipient=anns.pk),
    }[ending]()
    assert [each.address for each in Recipient.objects.all()] == [bos.endpoint]


def test_nobody_else_can_turn_it_off_or_see_it(gm, ann):
    device = subscribed(ann)
    assert device.endpoint not in press(gm, "off", recipient=Recipient.objects.get().pk)
    assert reached() == [device.endpoint]


def test_a_guest_who_sets_a_password_keeps_the_notices_of_every_device(ann):
    devices = [subscribed(ann), subscribed(signed_in(ann.user, ann.seat))]
    form = {"username": "ann", "password": PASSWORD, "password1": PASSWORD, "password2": PASSWORD}
    assert ann.client.post("/account/password/", form).status_code == 302
    assert sorted(reached()) == sorted(device.endpoint for device in devices)


def test_a_new_password_silences_every_other_device(gm):
    here = subscribed(gm)
    subscribed(signed_in(gm.user, gm.seat))
    new = dict.fromkeys(("new_password", "new_password1", "new_password2"), "quite another walk")
    assert gm.client.post("/account/password/", new | {"old_password": PASSWORD}).status_code == 302
    assert reached() == [here.endpoint] == [each.address for each in Recipient.objects.all()]


def test_a_guests_other_device_is_silent_once_the_seat_has_moved_to_an_account(ann, outsider):
    here = subscribed(ann)
    subscribed(signed_in(ann.user, ann.seat))
    ann.client.post("/sign-in/", {"username": "otto", "password": PASSWORD, "bring_seats": "on"})
    assert reached() == [here.endpoint]


def test_signing_in_as_someone_else_ends_it(gm, outsider):
    subscribed(gm)
    gm.client.post("/sign-in/", {"username": "otto", "password": PASSWORD})
    assert not PushSubscription.objects.exists()


def test_the_service_worker_is_served_from_the_root_and_always_fresh(db):
    response = Client().get("/service-worker.js")
    assert (response["Content-Type"], response["Cache-Control"]) == ("text/javascript", "no-cache")
