"""Clocks and tracks: those on the scene for all to see, and the secret ones behind the screen."""

from rules.core.gauges.gauge import Gauge, gauges_in
from rules.core.scenes.scene import scene_seen
from rules.engine.entries import Tone
from rules.engine.parts import Frozen
from rules.engine.seats import Viewer
from rules.engine.world import World


class GaugeFace(Frozen):
    """All that a player may know of one that is no secret."""

    id: str
    name: str
    size: int
    position: int
    low: str
    high: str
    is_track: bool
    end: str
    reading: str
    tone: Tone


def gauge_face(gauge: Gauge) -> GaugeFace:
    return GaugeFace(
        gauge.id,
        gauge.name,
        gauge.size,
        gauge.position,
        gauge.low,
        gauge.high,
        gauge.is_track,
        gauge.end or "",
        gauge.reading,
        gauge.tone,
    )


class OpenGauges(Frozen):
    faces: tuple[GaugeFace, ...]
    is_gm: bool


def open_gauges(world: World, viewer: Viewer) -> OpenGauges | None:
    scene = scene_seen(world, viewer)
    gauges = gauges_in(world, scene.id if scene else "")
    faces = tuple(gauge_face(gauge) for gauge in gauges if not gauge.secret)
    return OpenGauges(faces, viewer.is_gm) if faces else None


class SecretGauges(Frozen):
    faces: tuple[GaugeFace, ...]
    between_scenes: bool


def secret_gauges(world: World, viewer: Viewer) -> SecretGauges | None:
    if not viewer.is_gm:
        return None
    scene = scene_seen(world, viewer)
    gauges = gauges_in(world, scene.id if scene else "")
    return SecretGauges(tuple(gauge_face(g) for g in gauges if g.secret), not scene)
