"""The viewer's scene: its heading, and its kind's board."""

from typing import Literal

from rules.core.kinds.lookup import kind_of
from rules.core.scenes.scene import Scene, live_scenes, scene_seen
from rules.core.time.effects import effects_in
from rules.core.time.initiative import Initiative
from rules.core.views.backdrop import Backdrop, backdrop_of
from rules.core.views.frame import Interlude, interlude
from rules.engine.parts import Frozen
from rules.engine.seats import Viewer
from rules.engine.world import World

BETWEEN_SCENES = Backdrop("", "tavern", 50, 50)


class EffectChip(Frozen):
    id: str
    name: str
    bearers: str
    lasts: str
    only: str


class SceneHeading(Frozen):
    id: str
    title: str
    kind: str
    system: str
    only: str
    round: int
    effects: tuple[EffectChip, ...]


class NoScene(Frozen):
    is_gm: bool
    elsewhere: bool  # one is on, but not for this viewer
    interlude: Interlude
    id: str = ""


def heading(world: World, viewer: Viewer) -> SceneHeading | NoScene:
    scene = scene_seen(world, viewer)
    if not scene:
        return NoScene(viewer.is_gm, bool(live_scenes(world)), interlude(world, viewer))
    only, effects = scene.audience(world).label(world), effect_chips(world, viewer, scene)
    return SceneHeading(
        scene.id,
        scene.title,
        kind_of(world, scene).name,
        scene.system,
        only,
        Initiative.of(world, scene.id).round,
        # The GM's secret ones are behind the screen.
        tuple(each for each in effects if not viewer.is_gm or each.only in ("", only)),
    )


def effect_chips(world: World, viewer: Viewer, scene: Scene) -> tuple[EffectChip, ...]:
    return tuple(
        EffectChip(e.id, e.name, e.bearer_names(world), e.lasts(), e.audience.label(world))
        for e in effects_in(world, scene)
        if viewer.hears(e.audience)
    )


def backdrop(world: World, viewer: Viewer) -> Backdrop:
    scene = scene_seen(world, viewer)
    return backdrop_of(world, scene) if scene else BETWEEN_SCENES


class Board(Frozen):
    kind: str
    scene: str
    is_gm: bool
    plays: bool
    state: Frozen


def board(world: World, viewer: Viewer) -> Board | None:
    scene = scene_seen(world, viewer)
    if not scene:
        return None
    kind = kind_of(world, scene)
    state = kind.view(world, viewer, scene)
    if kind.board_ignores_role:
        return Board(scene.kind, scene.id, False, False, state)
    return Board(scene.kind, scene.id, viewer.is_gm, viewer.role != "spectator", state)


class Aside(Frozen):
    """A region of its own, so that the board can be shared and a move need not redraw it."""

    kind: str
    scene: str
    state: Frozen


def aside(
    region: Literal["hand", "sideboard", "gm_column"], world: World, viewer: Viewer
) -> Aside | None:
    scene = scene_seen(world, viewer) if viewer.is_gm or region != "gm_column" else None
    state = scene and getattr(kind_of(world, scene), region)(world, viewer, scene)
    return Aside(scene.kind, scene.id, state) if scene and state else None
