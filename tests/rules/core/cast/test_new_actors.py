"""One form makes an NPC, with what its scene's rule set needs, and puts it in that scene."""

import pytest

from rules.core.cast.sheets import Sheet
from rules.core.pictures import Picture
from rules.core.scenes.scene import Scene
from rules.engine.refusal import Refusal
from rules.sets.maneuvers.people.secrets import Secret


def sheets(table, name):
    return table.world.filed(Sheet, table.actor(name).id)


def test_an_npc_is_prepared_whole_and_unknown_to_players(table):
    table.gm.prepare_scene(title="The mill", kind="dialog")
    table.gm.add_npc(name="Odile", image="abc", description="Inky.", notes="She did it.", Deceit=3)
    odile, (scene,) = table.actor("Odile"), table.world.filed(Scene, "prepared")
    assert (odile.description, odile.notes, odile.pc) == ("Inky.", "She did it.", False)
    assert Picture.of(table.world, odile.id).image == "abc"
    assert [sheet.values for sheet in sheets(table, "Odile")] == [{"Deceit": 3}]
    assert (scene.cast, scene.party) == ((odile.id,), True)
    assert "Odile" not in table.ann.knows


@pytest.mark.parametrize(
    ("kind", "asked"),
    [
        ("zones", ["Zones sheet", "STR", "AGI", "WIT", "Money (ʂ)"]),
        ("chase", ["Xor'Veil sheet", "Athletics", "Guile"]),
        ("debate", ["Plays as"]),
    ],
)
def test_only_the_ratings_that_the_scene_needs_are_unfolded(table, kind, asked):
    table.gm.prepare_scene(kind=kind)
    fields = table.gm.offer("add-npc").fields
    assert [f.label for f in fields if f.name.startswith("rules.") and not f.extra] == asked


def test_away_from_a_scene_only_the_chosen_scenes_sheet_is_stored(table):
    table.gm.prepare_scene(title="The mill", kind="dialog")
    table.gm.prepare_scene(title="The yard", kind="zones")
    table.gm.add_actor(name="Odo", scene="The yard", Deceit=3, **{"Zones sheet": "Pedlar"})
    assert [sheet.money for sheet in sheets(table, "Odo")] == [60]
    table.gm.add_actor(name="Tam", scene="The yard")
    assert not sheets(table, "Tam")


def test_undo_takes_an_npc_out_of_play_and_keeps_all_that_was_typed(table):
    table.start("maneuvers")
    secret = {"A secret that can be pried out": "She cannot swim"}
    with pytest.raises(Refusal, match="both the secret and its topic"):
        table.gm.add_npc(name="Odile", **secret)
    table.gm.add_npc(name="Odile", notes="She did it.", Grit=3, **secret, **{"Its topic": "boats"})
    odile = table.actor("Odile")
    assert odile.id in table.scene.cast
    assert "cannot swim" not in table.ann.knows
    table.gm.undo()
    assert odile.id not in table.scene.cast
    assert table.actor("Odile").notes == "She did it."
    assert [sheet.values for sheet in sheets(table, "Odile")] == [{"Grit": 3}]
    assert [each.topic for each in table.world.filed(Secret, odile.id)] == ["boats"]


def test_a_hidden_npc_waits_in_the_wings(table):
    table.start("dialog")
    table.gm.add_npc(name="Odile", hidden=True)
    assert table.scene.wings == (table.actor("Odile").id,)
    assert "Odile" not in table.ann.knows
