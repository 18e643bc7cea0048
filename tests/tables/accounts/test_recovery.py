"""A recovery phrase signs a guest in anywhere, to what is still theirs."""

import re
from itertools import pairwise

import pytest
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.test import Client
from django.urls import reverse

from tables.accounts import rate_limits
from tables.accounts.recovery.phrases import LENGTH, WORDS, new_phrase, read_phrase
from tables.campaigns.admission import admit, ask_for_seat_back
from tables.campaigns.handover import give_to_seated
from tables.campaigns.seating import remove_seat
from tables.models import Recovery, User
from tables.models.users import DEMO_GM
from tables.play.log_views import log_of
from tests.conftest import seated, signed_in
from tests.tables.accounts.test_signing_in import account, sign_in
from tests.tables.acting import do
from tests.tables.campaigns.test_handover import characters_of

PHRASE = "acorn bell cider dragon ivory kite lime owl"
KEEP, RECOVER = reverse("keep-phrase"), reverse("recover")


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [rate_limits.monotonic()]
    monkeypatch.setattr(rate_limits, "monotonic", lambda: now[0] // 1 + 1)
    monkeypatch.setattr(rate_limits.WRONG_PHRASES, "_paid_off", {})
    monkeypatch.setattr(rate_limits.ARRIVALS, "_paid_off", {})
    return now


def shown(response):
    found = re.search(r'class="phrase"[^>]*>([^<]+)', response.text)
    return found and found[1]


def make(person, replacing=0):
    return shown(person.client.post(KEEP, {"replacing": replacing}))


def opened_by(phrase):
    client = Client()
    client.post(RECOVER, {"phrase": phrase})
    return get_user(client) if get_user(client).is_authenticated else None


def whispers_of(seat):
    return [line.body.text for line in log_of(seat).latest() if line.sort == "whispers"]


def test_the_words_are_enough_and_none_begins_another():
    assert len(WORDS) ** LENGTH > 2**72
    assert all(re.fullmatch("[a-z]+", word) for word in WORDS)
    assert not [pair for pair in pairwise(sorted(WORDS)) if pair[1].startswith(pair[0])]


@pytest.mark.parametrize(
    "typed",
    [
        " Acorn-bell-cider-dragon\u2014ivory kite,\r\nlime\u00a0owl. ",
        "ACORNBELLCİDERDRAGONIVORYKITELIMEOWL",
        "1. \uff41corn 2. béll 3. c\u0131der 4. drag on\u200b ivory kite lime “owl”",
    ],
)
def test_only_the_letters_count(typed):
    assert read_phrase(typed) == PHRASE


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("acorn bell cdier", "word 3"), ("acorn bell", "has 2"), (f"{PHRASE} owl", "has more")],
)
def test_a_slip_is_pointed_out(typed, advice):
    with pytest.raises(ValidationError, match=advice):
        read_phrase(typed)


def test_it_is_shown_once_and_a_reload_does_not_end_it(ann):
    response = ann.client.post(KEEP, {"replacing": 0})
    phrase = shown(response)
    assert "no-store" in response["Cache-Control"]
    assert make(ann) is shown(ann.client.get(KEEP)) is None
    stored = [*Recovery.objects.values(), *(s.get_decoded() for s in Session.objects.all())]
    assert phrase not in str(stored)
    assert opened_by(phrase) == opened_by(phrase) == ann.user


def test_a_new_phrase_ends_the_old_and_declining_ends_neither(ann):
    old, new = make(ann), make(ann, replacing=1)
    ann.client.post(reverse("decline-phrase"))
    assert (opened_by(old), opened_by(new)) == (None, ann.user)


def test_a_password_ends_it_even_while_the_guest_has_a_seat_to_merge(campaign, ann, bo, outsider):
    phrases = make(ann), make(bo)
    ann.client.post(reverse("password"), account("ann"))
    seated(campaign, "Otto", user=outsider.user)
    sign_in(bo.client, "otto", bring_seats="on")
    assert bo.user.seats.exists()
    assert [opened_by(phrase) for phrase in phrases] == [None, None]


def test_a_disabled_guest_stays_out(ann):
    phrase = make(ann)
    User.objects.filter(pk=ann.user.pk).update(is_active=False)
    assert "signs nobody in" in Client().post(RECOVER, {"phrase": phrase}).text


def test_the_demos_gm_gets_none(db):
    demo_gm = signed_in(User.objects.create_user(DEMO_GM))
    assert demo_gm.client.post(KEEP, {"replacing": 0}).status_code == 403


@pytest.mark.parametrize("how", ["removed", "given", "given back"])
def test_it_opens_the_library_but_not_a_seat_that_has_gone(campaign, ann, bo, how):
    phrase = make(ann)
    ann.user.characters.create(name="Isaude")
    if how == "removed":
        remove_seat(ann.seat)
    elif how == "given":
        give_to_seated(ann.seat, bo.seat)
    else:
        ask_for_seat_back(campaign, None, "Ann")
        admit(campaign.admissions.get())
    guest = opened_by(phrase)
    assert (guest.seats.count(), guest.characters.count()) == (0, 1)


def test_a_gm_who_takes_a_seat_gets_no_whisper_by_a_phrase(transactional_db, campaign, ann, bo):
    do(ann, "say", text="/w Bo Trust nobody.")
    puppet = signed_in(ask_for_seat_back(campaign, None, "Ann"))
    admit(campaign.admissions.get())
    assert whispers_of(opened_by(make(puppet)).seats.get()) == []


@pytest.mark.parametrize("name", ["Ann", "Annie"])
def test_someone_who_joined_again_loses_nothing(transactional_db, campaign, ann, bo, name):
    phrase, annie = make(ann), seated(campaign, "Annie")
    for person, character in ((ann, "Isaude"), (annie, "Odo")):
        do(person, "make-character", name=character)
        do(person, "say", text=f"/w Bo I am {character}.")
        person.user.characters.create(name=character)
    choice = annie.client.post(RECOVER, {"phrase": phrase, "bring_seats": "on"}).url
    annie.client.post(choice, {"keep": campaign.seats.get(name=name).id})

    seat = ann.user.seats.get()
    assert get_user(annie.client) == opened_by(phrase) == ann.user
    assert (seat.name, characters_of(seat)) == (name, ["Isaude", "Odo"])
    assert whispers_of(seat) == whispers_of(bo.seat) == ["I am Isaude.", "I am Odo."]
    assert ann.user.characters.count() == 2
    assert not User.objects.filter(pk=annie.user.pk).exists()


def test_typing_ones_own_phrase_changes_nothing(ann):
    sent = {"phrase": make(ann), "bring_seats": "on", "next": "//elsewhere.example/"}
    assert ann.client.post(RECOVER, sent).url == reverse("home")
    assert get_user(ann.client).seats.get() == ann.seat


def test_only_wrong_guesses_count_and_the_wait_does_not_grow(ann, client, clock):
    phrase = make(ann)
    assert all(opened_by(phrase) for _ in range(11))
    statuses = [client.post(RECOVER, {"phrase": new_phrase()}).status_code for _ in range(14)]
    assert statuses == [200] * 10 + [429] * 4
    assert opened_by(phrase) is None
    assert Client().post(RECOVER, {"phrase": phrase}, REMOTE_ADDR="192.0.2.1").status_code == 302
    clock[0] += 60
    assert opened_by(phrase) == ann.user


@pytest.mark.parametrize("gain", ["character", "whisper", "note", "library"])
def test_it_is_offered_once_there_is_something_to_lose(transactional_db, campaign, ann, bo, gain):
    def table():
        return ann.client.get(reverse("table", args=[campaign.id])).text

    assert "keep-seat due" not in table()
    {
        "character": lambda: do(ann, "make-character", name="Isaude"),
        "whisper": lambda: do(bo, "say", text="/w Ann Psst."),
        "note": lambda: do(ann, "add-note", title="Diary", seen_by="keeper"),
        "library": lambda: ann.user.characters.create(name="Isaude"),
    }[gain]()
    assert "keep-seat due" in table()
    ann.client.post(reverse("decline-phrase"))
    declined = table()
    assert "keep-seat" not in declined
    assert KEEP in declined


def test_the_join_and_sign_in_pages_lead_to_it(campaign, client):
    for page in (campaign.invitation_path, reverse("sign-in")):
        assert f'href="{RECOVER}' in client.get(page).text
