from functools import partial

import pytest

from rules.core.cast.actors import Actor
from rules.engine.forms.modifiers import Bonus
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal
from rules.sets.maneuvers.dice.pools import size_of
from rules.sets.mystery.dice.pools import pool_of
from rules.sets.mystery.house import MysteryHouse
from rules.testing.table import Table
from tests.tables.limits.trying import tenfold


@pytest.fixture
def table():
    return Table(die=lambda sides: sides)


def names(number, between=","):
    return between.join(f"n{each}" for each in range(number))


def with_actors(table, number):
    actors = [Actor(f"Extra {each}", 1, id=f"extra{each}") for each in range(number)]
    table.world.commit({actor.id: actor for actor in actors})
    return [actor.id for actor in actors]


@pytest.mark.slow
def test_actors(table):
    with_actors(table, 4990 - len(table.world.filed(Actor)))
    tried = tenfold(5000, lambda name: table.gm.send(Submission("add-actor", "", {"name": name})))
    assert tried == (10, "A campaign holds up to 5,000 actors.")
    assert len(table.world.filed(Actor)) == 5000


def test_a_players_characters(table):
    tried = tenfold(10, lambda name: table.ann.make_character(name=name))
    assert tried == (9, "A player can make up to 10 characters.")  # Ann began with one.


def test_a_scenes_cast(table):
    with pytest.raises(Refusal, match="up to 40 actors"):
        table.gm.send(Submission("improvise", "", {"cast": with_actors(table, 400)}))


@pytest.mark.parametrize(
    ("limit", "kind", "command", "named", "others"),
    [
        (20, "action", "add-counter", "name", {}),
        (24, "action", "add-gauge", "name", {}),
        (30, "action", "save-roll", "name", {"expression": "1d6"}),
        (30, "maneuvers", "add-secret", "topic", {"text": "Hush"}),
        (100, "crime-scene", "hide-lead", "name", {}),
        (20, "montage", "add-task", "title", {"hope": "A name", "skills": ["Guile"]}),
    ],
)
def test_things_added_one_at_a_time(table, limit, kind, command, named, others):
    table.start(kind)
    add = partial(table.gm.do, command, table.gm.submission(command).about, **others)
    added, refusal = tenfold(limit, lambda name: add(**{named: name}))
    assert (added, f"up to {limit} " in refusal) == (limit, True)


@pytest.mark.parametrize(
    ("command", "about", "field", "value", "refusal"),
    [
        ("add-actor", "", "name", "x" * 600, "keep it to 60 "),
        ("prepare-scene", "", "title", "x" * 600, "keep it to 60 "),
        ("add-limit", "", "topic", "x" * 3000, "keep it to 300 "),
        ("edit-actor", "", "bio", "x" * 40_000, "keep it to 4,000 "),
        ("add-note", "", "text", "x" * 200_000, "keep it to 50,000 "),
        ("write-handout", "", "text", "x" * 200_000, "keep it to 20,000 "),
        ("prepare-scene", "", "newcomers", names(300), "keep it to 1,000 "),
        ("edit-zones", "", "added", names(120), "up to 30 names"),
        ("edit-terms", "", "terms.rounds", "990", "from 0 to 99"),
        ("edit-deck", "", "copies.card-snap-back", "200", "from 0 to 20"),
        ("edit-scenario", "", "lineup.80.what", "any", "out of date"),
        ("edit-card", "", "effects.40.what", "any", "out of date"),
        ("add-item", "", "bulk", "990", "from 0 to 99"),
        ("add-item", "", "value", "9999990", "from 0 to 999999"),
        ("edit-sheet", "Isaude: zone", "values.gear", names(600, "\n"), "list up to 60"),
    ],
    ids=lambda value: value[:20],
)
def test_one_field(table, command, about, field, value, refusal):
    table.start("debate")
    offer = table.gm.offer(command, about)
    needed = {each.name: "A name" for each in offer.fields if each.name in ("name", "title")}
    before = list(table.world)
    with pytest.raises(Refusal, match=refusal):
        table.gm.send(Submission(command, offer.about, needed | {field: value}))
    assert list(table.world) == before


def test_pools_leave_further_dice_out():
    assert size_of([Bonus("Charm", 600)]) == 60
    assert len(pool_of(MysteryHouse.of(Table().world), "", Bonus("Wisdom", 300)).dice) == 30


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("/r " + "1+" * 25_000 + "1", "10,000 characters"),
        ("/r " + "1+" * 990 + "1", "500"),
        ("/r " + "(" * 200 + "d6" + ")" * 200, "20"),
        ("/r d6+10000000000", "1,000,000,000"),
        ("[[d6]]" * 100, "limit is 10 "),
        ("/r 2000d6", "200"),
        ("/r d6!", "1,000 draws"),  # These dice explode for ever.
        ("/r d100000", "10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_dice(table, line, limit):
    with pytest.raises(Refusal, match=limit):
        table.ann.say(text=line)
