"""What the GM has behind the screen for the scene that they watch, whatever its kind."""

from rules.core.casebook.cards import StatementCard, statement_card
from rules.core.casebook.evidence import Evidence, evidence_hidden
from rules.core.casebook.statements import unsaid
from rules.core.cast.actors import Actor
from rules.core.kinds.lookup import kind_of
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import Scene, scene_seen
from rules.core.time.initiative import Initiative
from rules.core.views.scene import EffectChip, effect_chips
from rules.engine.parts import Frozen
from rules.engine.seats import Viewer
from rules.engine.world import World, summary


class SceneNotes(Frozen):
    id: str
    kind: str
    notes: str
    passages: tuple[Passage, ...]


class SceneSecrets(Frozen):
    id: str
    unsaid: tuple[StatementCard, ...]  # unless the kind lists them itself
    hidden: tuple[Evidence, ...]  # likewise
    npcs: tuple[Actor, ...]  # those with notes
    effects: tuple[EffectChip, ...]
    initiative: tuple[str, ...]


def scene_notes(world: World, viewer: Viewer) -> SceneNotes | None:
    scene = scene_seen(world, viewer) if viewer.is_gm else None
    if not scene:
        return None
    unread = tuple(passage for passage in world.filed(Passage, scene.id) if not passage.read)
    return SceneNotes(scene.id, scene.kind, scene.notes, unread)


def scene_secrets(world: World, viewer: Viewer) -> SceneSecrets | None:
    scene = scene_seen(world, viewer) if viewer.is_gm else None
    if not scene:
        return None
    return SceneSecrets(
        scene.id,
        _unlisted_statements(world, viewer, scene),
        unlisted_evidence(world, scene),
        tuple(actor for actor in scene.actors(world) if actor.notes and not actor.pc),
        effect_chips(world, viewer, scene),
        _turn_order(world, scene.id),
    )


def _unlisted_statements(world: World, viewer: Viewer, scene: Scene) -> tuple[StatementCard, ...]:
    if kind_of(world, scene).keeps_record:
        return ()
    return tuple(statement_card(world, viewer, each, ()) for each in unsaid(world, scene))


def unlisted_evidence(world: World, scene: Scene) -> tuple[Evidence, ...]:
    kind, hidden = kind_of(world, scene), evidence_hidden(world, scene.id)
    return tuple(item for item in hidden if not kind.lists_evidence(world, scene, item.id))


@summary
def _turn_order(world: World, scene: str) -> tuple[str, ...]:
    return tuple(world.need(Actor, id).name for id in Initiative.of(world, scene).actors)


def scene_to_end(world: World, viewer: Viewer) -> str:
    scene = scene_seen(world, viewer) if viewer.is_gm else None
    return scene.id if scene else ""
