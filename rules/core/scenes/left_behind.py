"""What a GM is told before ending a scene: all that would be lost with it."""

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor
from rules.core.scenes.scene import Scene
from rules.core.scenes.waits import open_waits
from rules.engine.seats import Viewer
from rules.engine.text.wording import counted, listed
from rules.engine.world import World


def ending_warnings(world: World, viewer: Viewer, scene: Scene) -> list[str]:
    return [*_dropped(world, viewer, scene), *_undiscovered(world, scene)]


def _dropped(world: World, viewer: Viewer, scene: Scene) -> list[str]:
    waits = [w for w in open_waits(world, viewer) if w.scene == scene.id and not w.optional]
    if not waits:
        return []
    involved = dict.fromkeys(id for wait in waits for id in wait.involves)
    names = [world.need(Actor, id).name for id in involved]
    whose = f" for {listed(names)}" if names else ""
    return [f"Ending it drops a roll or an answer that is still open{whose}."]


def _undiscovered(world: World, scene: Scene) -> list[str]:
    left = {
        "unfound clue": sum(not clue.is_found for clue in world.filed(Evidence, scene.id)),
        "unsaid statement": sum(not said.heard_by for said in world.filed(Statement, scene.id)),
    }
    things = [counted(number, noun) for noun, number in left.items() if number]
    advice = "The casebook's Plot can move any to a later scene."
    return [f"It still has {listed(things)}. {advice}"] if things else []
