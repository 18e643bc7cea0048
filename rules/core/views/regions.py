"""The regions of the table page. Each has an element of the same name."""

from collections.abc import Callable, Hashable
from functools import partial

from rules.core.seats import Viewer
from rules.core.views import composer, dock, frame, people, profiles, stage
from rules.core.world import World

REGIONS: dict[str, Callable[[World, Viewer], Hashable]] = {
    "bar": frame.bar,
    "pause": frame.pause,
    "takebacks": frame.takebacks,
    "agenda": frame.agenda,
    "cast": people.cast,
    "sheets": profiles.own_profiles,
    "heading": stage.heading,
    "board": stage.board,
    "sideboard": partial(stage.aside, "sideboard"),
    "prompts": dock.prompts,
    "hand": partial(stage.aside, "hand"),
    "moves": dock.moves,
    "voices": composer.voices,
}
