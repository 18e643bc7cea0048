"""The regions of the table page. Each has an element of the same name."""

from collections.abc import Callable, Hashable
from functools import partial

from rules.core.views import cast, composer, dock, frame, gauges, gm_notes, party, profiles, scene
from rules.core.views.scene_tabs import scene_tabs
from rules.engine.seats import Viewer
from rules.engine.world import World

REGIONS: dict[str, Callable[[World, Viewer], Hashable]] = {
    "bar": frame.bar,
    "pause": frame.pause,
    "previously": frame.previously,
    "takebacks": frame.takebacks,
    "notes": gm_notes.scene_notes,
    "secret_gauges": gauges.secret_gauges,
    "gm_column": partial(scene.aside, "gm_column"),
    "secrets": gm_notes.scene_secrets,
    "finish": gm_notes.scene_to_end,
    "agenda": frame.agenda,
    "cast": cast.cast,
    "sheets": profiles.own_profiles,
    "scenes": scene_tabs,
    "backdrop": scene.backdrop,
    "heading": scene.heading,
    "party": party.party,
    "gauges": gauges.open_gauges,
    "board": scene.board,
    "sideboard": partial(scene.aside, "sideboard"),
    "prompts": dock.prompts,
    "hand": partial(scene.aside, "hand"),
    "moves": dock.moves,
    "voices": composer.voices,
}
