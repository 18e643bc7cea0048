"""Every URL around the table, as every role. A URL with no row here fails the test."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from tables.campaigns.lifecycle import create_campaign
from tables.models import Link, User
from tables.play.urls import urlpatterns as table_patterns
from tests.conftest import seated, signed_in

ROLES = ("stranger", "outsider", "other GM", "spectator", "player", "GM", "admin")
IN, OK, DONE, NO, GONE = "sign in", 200, 302, 403, 404
ANYONE = (OK,) * 7
SIGNED_IN = (IN, *[OK] * 6)
GM_PAGE = (IN, GONE, GONE, NO, NO, OK, GONE)
GM_BUTTON = (IN, GONE, GONE, NO, NO, DONE, GONE)
SEAT_BUTTON = (IN, GONE, GONE, DONE, DONE, DONE, GONE)
OWN_PAGE = (IN, GONE, GONE, GONE, OK, GONE, GONE)
ADMIN = (*[IN] * 6, OK)

EXPECTED = {
    "GET healthz": ANYONE,
    "GET tunnel-check": ANYONE,
    "GET emblems": ANYONE,
    "GET emblem emblem": ANYONE,
    "GET home": SIGNED_IN,
    "GET new-campaign": (IN, NO, OK, NO, NO, OK, OK),
    "GET sign-in": ANYONE,
    "GET sign-out": SIGNED_IN,
    "GET sign-up": (NO,) * 7,
    "GET account": SIGNED_IN,
    "GET password": SIGNED_IN,
    "GET recover": ANYONE,
    "GET keep-phrase": (IN, NO, NO, OK, OK, NO, NO),
    "POST decline-phrase": (IN, NO, NO, OK, OK, NO, NO),
    "GET two-seats": (IN, *[DONE] * 6),
    "POST add-device": SIGNED_IN,
    "GET link token": ANYONE,
    "GET welcome token": (GONE,) * 7,  # tests/tables/accounts/test_first_page.py has these three
    "GET become-admin": (NO,) * 7,
    "POST ask-for-reset": (NO,) * 7,
    "GET join invitation": (OK, OK, OK, DONE, DONE, OK, OK),
    "GET waiting campaign": (IN, OK, OK, DONE, DONE, DONE, OK),
    "GET my-seat campaign": (IN, GONE, GONE, OK, OK, OK, GONE),
    "GET app-manifest campaign": ANYONE,
    "GET open-app campaign": (OK, OK, OK, DONE, DONE, DONE, OK),
    "POST prepare-app campaign": SEAT_BUTTON,
    "GET service-worker": ANYONE,
    "GET notices campaign": (IN, GONE, GONE, OK, OK, OK, GONE),
    "POST save-device campaign": SEAT_BUTTON,
    "POST save-discord-id campaign": SEAT_BUTTON,
    "POST test-notice campaign": SEAT_BUTTON,
    "POST turn-notices-off campaign": SEAT_BUTTON,
    "POST save-channel campaign": GM_BUTTON,
    "POST leave-campaign campaign": (IN, GONE, GONE, DONE, DONE, NO, GONE),
    "GET campaign-settings campaign": GM_PAGE,
    "POST campaign-settings campaign": GM_PAGE,
    "GET campaign-people campaign": GM_PAGE,
    "POST replace-invitation campaign": GM_BUTTON,
    "POST ask-first campaign": GM_BUTTON,
    "POST archive-campaign campaign": GM_BUTTON,
    "POST answer-admission campaign admission": GM_BUTTON,
    "POST change-role campaign seat": GM_BUTTON,
    "POST remove-seat campaign seat": GM_BUTTON,
    "GET give-seat campaign seat": GM_PAGE,
    "POST give-seat campaign seat": GM_PAGE,
    "GET start-adventure": (405,) * 7,  # tests/tables/demo/test_adventure.py has its POSTs
    "GET import-campaign": (IN, NO, OK, NO, NO, OK, OK),
    "GET campaign-files campaign": GM_PAGE,
    "GET import-at-table campaign": GM_PAGE,
    "POST campaign-files campaign": GM_PAGE,
    "GET export-campaign campaign": (405,) * 7,  # tests/tables/transfer has their POSTs
    "GET export-adventure campaign": (405,) * 7,
    "GET characters": SIGNED_IN,
    "GET new-character": SIGNED_IN,
    "GET import-character": SIGNED_IN,
    "GET choose-portrait": SIGNED_IN,
    "GET character character": OWN_PAGE,
    "GET edit-character character": OWN_PAGE,
    "GET character-sheet character rule_set": OWN_PAGE,
    "GET character-portrait character": OWN_PAGE,
    "GET export-character character": OWN_PAGE,
    "POST delete-character character": (IN, GONE, GONE, GONE, DONE, GONE, GONE),
    "GET who-can-join": (IN, *[NO] * 5, OK),
    "GET reach-panel": (IN, *[NO] * 5, OK),
    "GET reach-banner": (IN, *[NO] * 5, OK),
    "POST choose-reach": (IN, *[NO] * 6),  # tests/tables/reach has those from this computer
    "GET admin:index": ADMIN,
    "GET upkeep": (IN, *[NO] * 5, OK),
    "GET back-up": (405,) * 7,  # tests/tables/upkeep has its POSTs, and these from this computer
    "GET download-backup backup": (IN, *[NO] * 6),
    "GET restore-backup backup": (IN, *[NO] * 6),
    "GET restore-file": (IN, *[NO] * 6),
    "GET stop": (IN, *[NO] * 6),
    "GET restored": (DONE,) * 7,
    "POST admin:invite": ADMIN,
    "POST admin:reset-link user": ADMIN,
}


def names_in(patterns):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern.name
        elif pattern.namespace != "admin":
            yield from names_in(pattern.url_patterns)


def test_every_url_has_an_expectation():
    names = set(names_in(get_resolver().url_patterns)) - set(names_in(table_patterns))
    assert names - {row.split()[1] for row in EXPECTED} == {None}  # Redirects to the above.


@pytest.mark.parametrize("row", EXPECTED)
def test_each_role_gets_what_it_should(
    row, campaign, gm, ann, spectator, outsider, site_admin, monkeypatch
):
    # A room reads from another thread, which cannot see this test's transaction.
    monkeypatch.setattr("tables.transfer.views.look", lambda seat, view: [])
    other_gm = signed_in(User.objects.create_user("olga", password="x", invited=True))
    create_campaign(other_gm.user, "Another", "Olga")
    people = (outsider, other_gm, spectator, ann, gm, site_admin)
    arguments = {
        "campaign": campaign.id,
        "invitation": campaign.invitation,
        "seat": seated(campaign, "Cy").seat.id,
        "admission": campaign.admissions.create(user=User.objects.create_guest(), name="Di").id,
        "token": Link.objects.issue("sign-up").split("/")[2],
        "user": gm.user.pk,
        "character": ann.user.characters.create(name="Isaude", portrait=b"webp").id,
        "rule_set": "dialog",
        "backup": "daily-2030-01-01-000000",
        "emblem": "lorc/owl",
    }
    method, name, *needs = row.split()
    url = reverse(name, args=[arguments[need] for need in needs])

    def outcome(client):
        with transaction.atomic():
            response = getattr(client, method.lower())(url, {"role": "spectator"})
            transaction.set_rollback(True)
        to_sign_in = response.get("Location", "").startswith(("/sign-in/", "/admin/login/"))
        return IN if to_sign_in else response.status_code

    outcomes = map(outcome, [Client(), *(person.client for person in people)])
    assert dict(zip(ROLES, outcomes, strict=True)) == dict(zip(ROLES, EXPECTED[row], strict=True))
