import pytest

from rules.core.pairs import cast_to_pair
from rules.core.refusal import Refusal


def test_npcs_come_first(table):
    table.start("dialog")
    cast = cast_to_pair(table.world, table.scene.id)
    assert [actor.name for actor in cast] == ["Corvin", "Isaude", "Mira"]


def test_one_actor_makes_no_pair(table):
    table.start("dialog", cast=["Corvin"])
    with pytest.raises(Refusal, match="needs two actors"):
        cast_to_pair(table.world, table.scene.id)
