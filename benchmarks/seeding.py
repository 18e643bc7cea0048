"""Stores campaigns for a benchmark to play. Django must be set up first."""

from itertools import chain

from django.conf import settings
from django.db import transaction
from django.test import Client

from benchmarks.ageing import years_of_play
from benchmarks.site import PLAYERS, Campaign
from rules.engine.seats import Role, Seat
from rules.registry import RULEBOOK
from rules.replay.script import GM, read_script
from rules.replay.table import MemoryTable
from tables import models
from tables.storage.chance import REAL_CHANCE
from tables.storage.writing import NewStep, store


@transaction.atomic
def seed(script: str, *, old: bool = False, spectators: int = 0) -> Campaign:
    roles: dict[str, Role] = {GM: "gm"}
    roles |= dict.fromkeys(PLAYERS, "player")
    roles |= {f"Spectator {number}": "spectator" for number in range(spectators)}
    users = [models.User.objects.create_guest() for _ in roles]
    campaign = models.Campaign.objects.create(name="The Bell at Harrow Ford", owner=users[0])
    seats = {}
    for user, (name, role) in zip(users, roles.items(), strict=True):
        row = campaign.seats.create(user=user, name=name, role=role)
        seats[name] = Seat(name, role, id=row.id)
    table = MemoryTable(RULEBOOK, seats.values(), REAL_CHANCE)
    moves = (move for _, move in read_script(script).moves())
    outcomes = chain(
        (table.do(seats[move.seat], move.do, move.about, move.choices) for move in moves),
        years_of_play(table, seats[GM]) if old else (),
    )
    for version, outcome in enumerate(outcomes, 1):
        store([NewStep(campaign.id, version, None, "", outcome)])
    return Campaign(campaign.id, [_cookie(user) for user in users])


def _cookie(user: models.User) -> str:
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    name = settings.SESSION_COOKIE_NAME
    return f"{name}={client.cookies[name].value}"
