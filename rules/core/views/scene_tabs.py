"""A tab for each live scene that a seat may turn to."""

from rules.core.kinds.lookup import kind_of
from rules.core.scenes.scene import Scene, live_scenes, scene_seen
from rules.engine.parts import Frozen
from rules.engine.seats import Seat, Viewer
from rules.engine.world import World
