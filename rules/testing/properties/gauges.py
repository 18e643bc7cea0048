"""Clocks and tracks work in every kind of scene, whatever else is going on in it."""

from rules.core.gauges.gauge import Gauge
from rules.core.views.regions import REGIONS
from rules.testing.game import Game
from rules.testing.playtest import Playtest


def a_secret_clock_ticks_unseen_and_goes_with_its_scene(playtest: Playtest, seed: int) -> None:
    game = Game(playtest, seed)
    table, gm, scene = game.table, game.table.gm, game.table.running_scene

    def pages() -> object:
        others = (table.ann, table.spectator)
        return [([each.view(region) for region in REGIONS], each.lines) for each in others]

    table.let_bots_play()  # as they would have by now. Undo would hold back a move that was due.
    before = pages()
    gm.add_gauge(scene.id, name="Unseen doom", size=3, secret=True)
    for by in (1, game.random.randint(1, 3), -1):
        unticked = table.world.filed(Gauge)
        gm.tick_gauge("Unseen doom", by=by)
        assert table.world.filed(Gauge) != unticked
        gm.undo()
        assert table.world.filed(Gauge) == unticked
        gm.redo()
        assert pages() == before
    gm.reveal_gauge("Unseen doom")
    assert "Unseen doom" in [face.name for face in table.ann.view("gauges").faces]
    gm.end_scene()
    assert not table.world.filed(Gauge, scene.id)
