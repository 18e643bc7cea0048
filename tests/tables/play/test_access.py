"""Every URL, panel and command of the table, as every role. One with no expectation fails."""

import tomllib
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync
from django.test import Client
from django.urls import reverse

from rules.core.cast.actors import Actor
from rules.core.journal.episodes import Episode
from rules.engine.forms.offers import Submission
from rules.registry import RULEBOOK
from tables.campaigns.lifecycle import create_campaign
from tables.live.access import look
from tables.live.rooms import open_rooms
from tables.models import StepRecord, User
from tables.play.urls import table_pages
from tables.storage.chance import REAL_CHANCE
from tests.conftest import signed_in
from tests.tables.acting import do

pytestmark = pytest.mark.django_db(transaction=True)

ROLES = tomllib.loads(Path(__file__).with_name("roles.toml").read_text())
SEATS = {
    "anyone": {"spectator", "player", "gm"},
    "gm-or-player": {"player", "gm"},
    "gm": {"gm"},
    "player": {"player"},
}
WRONG_ROLE = ("Only the GM can.", "Only players can do that.", "That is for a player to do.")
OK, DONE, NO, GONE = 200, 204, 403, 404
# As the spectator, the player and the GM. Anyone without a seat gets a 404.
URLS = {
    "GET table": (OK, OK, OK),
    "GET log": (OK, OK, OK),
    "GET search": (OK, OK, OK),
    "GET names": (OK, OK, OK),
    "GET complete-name": (OK, OK, OK),
    "POST bookmark": (DONE, DONE, DONE),
    "POST nudge": (NO, NO, OK),
    "GET recap episode": (OK, OK, OK),
    "GET recap-markdown episode": (OK, OK, OK),
    "GET transcript episode": (OK, OK, OK),
    "GET transcript-markdown episode": (OK, OK, OK),
    "GET panel dashboard": (GONE, GONE, OK),
    "GET do pass-time": (NO, NO, OK),
    "POST do start-episode": (NO, NO, NO),  # one is running
    "GET toolbox clock": (NO, NO, OK),
    "GET picture unknown": (GONE, GONE, GONE),
    "GET choose-picture": (OK, OK, OK),
    "POST upload-picture": (422, 422, 422),  # no file comes with it
    "GET choose-character": (NO, OK, OK),
    "GET bring-in character": (GONE, OK, GONE),
    "GET copy-back actor": (NO, OK, OK),
}


def allowed(section):
    groups = (group for rules in ROLES[section].values() for group in rules.items())
    return {name: SEATS[who] for who, names in groups for name in names.split()}


@pytest.fixture
def seated(gm, ann, spectator):
    return {"spectator": spectator, "player": ann, "gm": gm}


@pytest.fixture
def unseated(outsider, site_admin):
    other_gm = signed_in(User.objects.create_user("olga", password="x", invited=True))
    create_campaign(other_gm.user, "Another", "Olga")
    return [outsider, other_gm, site_admin]


def test_everything_has_an_expectation():
    assert {pattern.name for pattern in table_pages} == {row.split()[1] for row in URLS}
    assert allowed("commands").keys() == RULEBOOK.commands.keys()
    assert allowed("panels").keys() == RULEBOOK.panels.keys()


def test_no_two_commands_share_a_tag():
    tags = [c.tag() for rules in (RULEBOOK.core, *RULEBOOK.sets) for c in rules.commands]
    assert len(tags) == len(set(tags))


def test_every_url_as_every_role(campaign, gm, ann, seated, unseated):
    do(gm, "start-episode")
    do(gm, "add-actor", name="Isaude", played_by="Ann")
    ids = {
        "episode": look(gm.seat, lambda world, _: world.filed(Episode)[0].id),
        "actor": look(gm.seat, lambda world, _: world.filed(Actor)[0].id),
        "character": ann.user.characters.create(name="Mira").id,
    }
    outcomes = {}
    for row in URLS:
        method, name, *needs = row.split()
        url = reverse(name, args=[campaign.id, *(ids.get(need, need) for need in needs)])
        assert Client().generic(method, url)["Location"].startswith(reverse("sign-in"))
        assert {each.client.generic(method, url).status_code for each in unseated} == {GONE}
        outcomes[row] = tuple(p.client.generic(method, url).status_code for p in seated.values())
    assert outcomes == URLS


def test_every_panel_as_every_role(campaign, seated):
    for key, roles in allowed("panels").items():
        url = reverse("panel", args=[campaign.id, key])
        assert {r for r, p in seated.items() if p.client.get(url).status_code == OK} == roles, key


def test_every_command_sent_by_hand_as_every_role(campaign, seated, unseated):
    other_gms_seat = unseated[1].user.seats.get().id

    @async_to_sync
    async def refusals(seat):
        room = await open_rooms().room(campaign.id)
        sent = (Submission(tag, "nothing", {"no such": "field"}) for tag in RULEBOOK.commands)
        return {
            s.command: (await room.perform(seat, REAL_CHANCE.new_id(), s)).refusal for s in sent
        }

    steps = StepRecord.objects.count()
    answers = {role: refusals(person.seat.id) for role, person in seated.items()}
    for tag, roles in allowed("commands").items():
        assert {role for role in seated if answers[role][tag] not in WRONG_ROLE} == roles, tag
    assert not [
        refusal for each in answers.values() for refusal in each.values() if "wrong" in refusal
    ]
    assert set(refusals(other_gms_seat).values()) == {"You no longer have a seat at this table."}
    assert StepRecord.objects.count() == steps
