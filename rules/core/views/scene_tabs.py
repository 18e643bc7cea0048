"""A tab for each live scene that a seat can switch to."""

from rules.core.scenes.scene import Scene, Spotlight, scene_seen, scenes_open_to
from rules.core.views.dock import awaited_seats
from rules.engine.parts import Frozen
from rules.engine.seats import Presence, Seat, Viewer
from rules.engine.world import World, summary


class SceneTab(Frozen):
    id: str
    title: str
    is_watched: bool
    needs_me: bool
    other_gms: tuple[str, ...]  # the names of those who are there now, for a GM


class SceneTabs(Frozen):
    tabs: tuple[SceneTab, ...]
    is_gm: bool


def scene_tabs(world: World, viewer: Viewer) -> SceneTabs | None:
    scenes = scenes_open_to(world, viewer) if Spotlight.of(world).beside else []
    if len(scenes) < 2:
        return None
    seen = scene_seen(world, viewer)
    tabs = (
        SceneTab(
            scene.id,
            scene.title,
            scene == seen,
            any(map(viewer.is_seat, awaited_seats(world, scene.id))),
            _other_gms(world, viewer, scene),
        )
        for scene in scenes
    )
    return SceneTabs(tuple(tabs), viewer.is_gm)


def _other_gms(world: World, viewer: Viewer, scene: Scene) -> tuple[str, ...]:
    present = _gms_in(world, scene) if viewer.is_gm else ()
    return tuple(seat.name for seat in present if not viewer.is_seat(seat.id))


@summary
def _gms_in(world: World, scene: Scene) -> tuple[Seat, ...]:
    online = (world.find(Presence, "presence") or Presence()).online
    gms = (seat for seat in world.filed(Seat) if seat.role == "gm" and seat.id in online)
    return tuple(seat for seat in gms if scene_seen(world, Viewer(seat)) == scene)
