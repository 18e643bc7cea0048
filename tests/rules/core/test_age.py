"""What the pages read of a campaign does not grow with the episodes that it has had."""

from functools import partial
from random import Random

import pytest

from benchmarks.episodes import Group
from rules.core.views.regions import REGIONS
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from rules.testing import Table


@pytest.fixture(scope="module")
def ages():
    """One campaign's parts after 5 episodes, by which it has had every kind of scene, and 15."""
    table = Table(die=partial(Random(0).randint, 1))
    group = Group(table, [person.seat for person in table.people])
    found = []
    for episodes in (5, 10):
        for _ in range(episodes):
            group.play_episode()
        found.append(list(table.world))
    return table, found


def parts_read(table, parts, kind):
    table.world = StoredWorld(RULEBOOK, parts)
    table.start(kind)
    table.world.reads = reads = set()
    for person in table.people:
        for region in REGIONS:
            person.view(region)
    summaries = table.world._tracker.cached.values()
    return len(reads.union(*(each.reads for each in summaries)))


@pytest.mark.parametrize("kind", RULEBOOK.kinds)
def test_the_pages_of_a_scene_read_no_more_in_an_older_campaign(ages, kind):
    table, found = ages
    younger, older = (parts_read(table, parts, kind) for parts in found)
    assert 0 < older <= younger + 10
