from rules.core.scenes.scene import live_scenes, scene_seen


def seen(person):
    scene = scene_seen(person.table.world, person.viewer)
    return scene.title if scene else None


def test_each_half_is_in_its_own_scene_until_they_rejoin(table):
    table.start("Travel Scene", title="Hall")
    table.gm.split_party(who=["Mira"], title="Cellar", kind="Travel Scene")
    assert list(map(seen, table.people)) == ["Cellar", "Hall", "Cellar", None]
    table.gm.watch_scene("Hall")
    assert seen(table.gm) == "Hall"
    table.gm.rejoin_scene("Cellar")
    assert list(map(seen, table.people)) == ["Hall"] * 4
    assert len(live_scenes(table.world)) == 1
