"""Asking a scene's kind."""

from rules.core.kinds.kind import Kind
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import A_PLAYER, Scene
from rules.engine.world import World, summary


def kind_of(world: World, scene: Scene) -> Kind:
    return Rulebook.of(world).kinds[scene.kind]


@summary
def whose_turn(world: World, scene: Scene) -> tuple[str, ...]:
    return kind_of(world, scene).whose_turn(world, scene)


def awaited_side(world: World, scene: Scene) -> str:
    """Whom the scene cannot go on without, if they are missing. Then nothing happens by itself."""
    if scene.party:
        return A_PLAYER
    wanted = kind_of(world, scene).missing_side(world, scene)
    return wanted or ("" if scene.cast else "someone")
