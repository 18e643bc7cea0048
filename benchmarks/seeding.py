"""Stores campaigns for a benchmark to play. Django must be set up first."""

from collections.abc import Mapping
from functools import cache
from itertools import chain

from django.conf import settings
from django.db import transaction
from django.test import Client
from msgspec.structs import replace

from benchmarks.ageing import EPISODES, years_of_play
from benchmarks.episodes import Group
from benchmarks.site import PLAYERS, Campaign, party
from rules.codec import ENTRIES, decode_part, encode
from rules.engine.decide import Outcome
from rules.engine.entries import Entry
from rules.engine.history.steps import History, Step
from rules.engine.seats import Role, Seat
from rules.registry import RULEBOOK
from rules.replay.script import GM, read_script
from rules.replay.table import MemoryTable
from tables import models
from tables.storage.chance import REAL_CHANCE
from tables.storage.writing import NewStep, store


@transaction.atomic
def seed(script: str, *, old: bool = False, played: bool = False, spectators: int = 0) -> Campaign:
    """An `old` campaign is padded after its script. A `played` one had 150 episodes before it."""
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
    own = read_script(script)
    moves = (move for _, move in (replace(own, cast=()) if played else own).moves())
    outcomes = chain(
        [_history_for(table, seats)] if played else (),
        (table.do(seats[move.seat], move.do, move.about, move.choices) for move in moves),
        years_of_play(table, seats[GM]) if old else (),
    )
    for version, outcome in enumerate(outcomes, 1):
        store([NewStep(campaign.id, version, None, "", outcome)])
    return Campaign(campaign.id, [_cookie(user) for user in users])


def _history_for(table: MemoryTable, seats: Mapping[str, Seat]) -> Outcome:
    """Gives the table a copy of the one history, in these seats' names."""
    parts, log = _history()
    for name, seat in seats.items():
        parts, log = (text.replace(_stand_in(name), seat.id) for text in (parts, log))
    entries = tuple(map(ENTRIES.decode, log.split("\n")))
    outcome = Outcome({part.id: part for part in map(decode_part, parts.split("\n"))}, entries)
    table.world.commit(outcome.changes)
    return outcome


@cache
def _history() -> tuple[str, str]:
    """Its parts and its log, as lines of JSON."""
    seats = [Seat(n, "gm" if n == GM else "player", id=_stand_in(n)) for n in (GM, *PLAYERS)]
    table = MemoryTable(RULEBOOK, seats, REAL_CHANCE)
    for _, move in read_script(party()).moves():
        table.do(seats[0], move.do, move.about, move.choices)
    group = Group(table, seats)
    for _ in range(EPISODES):
        group.play_episode()
    parts = (part for part in table.world if not isinstance(part, Entry | Step | Seat | History))
    log = (table.world.need(Entry, id) for id in table.log)
    return "\n".join(map(encode, parts)), "\n".join(map(encode, log))


def _stand_in(name: str) -> str:
    return f"seat-of-{name}"


def _cookie(user: models.User) -> str:
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    name = settings.SESSION_COOKIE_NAME
    return f"{name}={client.cookies[name].value}"
