"""Pages as the site would draw them. This is the one place where the rules reach up to Django."""

import os
from collections.abc import Mapping
from functools import cache
from tempfile import TemporaryDirectory

import django
from django.apps import apps

from rules.core.panels import Panel, Query
from rules.core.views.open_panel import PanelAddress, open_panel
from rules.engine.seats import Viewer
from rules.engine.world import StoredWorld, World
from tables.live.pages import frames
from tables.live.pages.fragments import fragments_in
from tables.live.pages.patches import patched
from tables.live.pages.screens import Screens, Viewpoint

__all__ = ["Viewpoint", "after_frame", "fragments_in", "panel_html", "screens_of"]


def screens_of(world: StoredWorld) -> Screens:
    _set_up_django()
    return Screens(world, raising=True)


def panel_html(world: World, viewer: Viewer, panel: Panel, about: str = "") -> str:
    _set_up_django()
    shown = open_panel(world, viewer, PanelAddress(panel.key, Query(about)))
    assert shown
    return frames.panel_html(shown, "c")


def after_frame(regions: Mapping[str, str], frame: str) -> dict[str, str]:
    """A page's regions once it has been pushed this."""
    changed = {
        name: patched(regions.get(name, ""), sent)
        for name, swap, sent in fragments_in(frame)
        if swap == "innerMorph"
    }
    return {**regions, **changed}


@cache
def _set_up_django() -> TemporaryDirectory[str] | None:
    """On a data folder that is thrown away. The cache keeps it until the tests have run."""
    if apps.ready:
        return None
    data = TemporaryDirectory(prefix="parley-tests-")
    os.environ.update(
        PARLEY_DATA=data.name, PARLEY_DEBUG="1", DJANGO_SETTINGS_MODULE="config.settings"
    )
    django.setup()
    return data
