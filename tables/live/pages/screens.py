"""What each seat's page shows, and the least that must be sent to keep it so."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.scenes.threads import other_threads
from rules.core.views.gm_notes import scene_to_end
from rules.core.views.log import line
from rules.core.views.open_panel import OpenPanel, PanelAddress, open_panel
from rules.core.views.regions import REGIONS
from rules.engine.entries import Entry
from rules.engine.parts import Frozen
from rules.engine.read_tracker import Read
from rules.engine.seats import Seat, Viewer
from rules.engine.world import StoredWorld
from tables.live.pages.fragments import fragment
from tables.live.pages.frames import for_page, line_html, panel_html, region_html
from tables.live.pages.gm_notes import as_read_by
from tables.live.pages.patches import Digests, digests, patch

logger = logging.getLogger(__name__)

PANEL = "panel"  # a region that only some pages have


class Viewpoint(Frozen):
    """Whose view a page shows. `in_person` is False while a GM views it as a player."""

    seat: Seat
    in_person: bool = True
    panel: PanelAddress | None = None  # the one that is open

    def viewer(self) -> Viewer:
        return Viewer(self.seat, in_person=self.in_person)


class Broken(Frozen):
    to_end: str  # the scene, for a GM


@dataclass(slots=True)
class Drawn:
    """One region, as some of the pages show it. Its HTML is kept only while it is being sent."""

    view: object
    html: str | None
    lines: Digests
    reads: frozenset[Read]
    asked: tuple[str, ...]
    is_shareable: bool  # the view did not depend on its own seat
    viewpoints: list[Viewpoint]

    def also_serves(self, viewpoint: Viewpoint, region: str) -> bool:
        own, theirs = self.viewpoints[0], viewpoint.seat
        return (
            self.is_shareable
            and own.seat.role == theirs.role
            and theirs.id not in self.asked
            and own.in_person == viewpoint.in_person
            and (region != PANEL or own.panel == viewpoint.panel)
        )


class Screens:
    def __init__(self, world: StoredWorld, campaign: str = "c", *, raising: bool = False) -> None:
        self._world = world
        self._campaign = campaign
        self._raising = raising  # for tests: a region that fails is not drawn as broken
        self._viewers: dict[Viewpoint, Viewer] = {}
        self._regions: dict[str, list[Drawn]] = {name: [] for name in (*REGIONS, PANEL)}

    def follow(self, viewpoint: Viewpoint) -> None:
        """From now on, `update` has frames for this viewpoint too."""
        if viewpoint not in self._viewers:
            self._viewers[viewpoint] = viewpoint.viewer()
            for name in self._regions if viewpoint.panel else REGIONS:
                self._draw(name, viewpoint)

    def regions(self, viewpoint: Viewpoint, names: Iterable[str] = REGIONS) -> dict[str, Markup]:
        """Whole, as a page needs them before it can be sent patches."""
        self.follow(viewpoint)
        page = {}
        for name in names:
            drawn = next(drawn for drawn in self._regions[name] if viewpoint in drawn.viewpoints)
            page[name], drawn.html = for_page(self._html_of(name, drawn)), None
        return page

    def keep_only(self, viewpoints: Collection[Viewpoint]) -> None:
        if gone := self._viewers.keys() - viewpoints:
            self._viewers = {
                viewpoint: v for viewpoint, v in self._viewers.items() if viewpoint not in gone
            }
            for drawings in self._regions.values():
                for drawn in drawings:
                    drawn.viewpoints = [
                        viewpoint for viewpoint in drawn.viewpoints if viewpoint not in gone
                    ]
                drawings[:] = [drawn for drawn in drawings if drawn.viewpoints]

    def update(
        self, stale: set[Read], written: Sequence[Entry] = (), revised: Sequence[Entry] = ()
    ) -> dict[Viewpoint, str]:
        """One frame for each viewpoint whose page has changed."""
        frames: defaultdict[Viewpoint, list[str]] = defaultdict(list)
        for name, drawings in self._regions.items():
            for drawn in drawings:
                if not stale.isdisjoint(drawn.reads):
                    self._redraw(name, stale, frames)
                    break
        for entry in revised:
            for viewpoint, html in self._lines(entry):
                swap = "outerMorph" if html else "delete"
                frames[viewpoint].append(fragment(f"e-{entry.id}", swap, html))
        added: defaultdict[Viewpoint, str] = defaultdict(str)
        for entry in written:
            for viewpoint, html in self._lines(entry):
                added[viewpoint] += html
        for viewpoint, html in added.items():
            if html:
                frames[viewpoint].append(fragment("log", "beforeend", html))
        return {viewpoint: "".join(frame) for viewpoint, frame in frames.items()}

    def _redraw(self, name: str, stale: set[Read], frames: dict[Viewpoint, list[str]]) -> None:
        kept: list[Drawn] = []
        outdated: list[Drawn] = []
        for drawn in self._regions[name]:
            doubts = stale & drawn.reads
            (outdated if doubts and not self._world.reads_the_same(doubts) else kept).append(drawn)
        self._regions[name] = kept
        # By identity, which is quicker: equal views share their lines.
        changes: dict[tuple[int, int], str] = {}
        for old in outdated:
            for viewpoint in old.viewpoints:
                new = self._draw(name, viewpoint, old)
                pair = (id(old.lines), id(new.lines))
                if pair not in changes:
                    changes[pair] = self._change(name, old, new)
                if changes[pair]:
                    frames[viewpoint].append(changes[pair])
        for drawn in kept:
            drawn.html = None

    def _change(self, name: str, old: Drawn, new: Drawn) -> str:
        if new.lines == old.lines:
            return ""
        return fragment(name, "innerMorph", patch(old.lines, new.lines, self._html_of(name, new)))

    def _draw(self, name: str, viewpoint: Viewpoint, old: Drawn | None = None) -> Drawn:
        """Builds no view, and renders no HTML, that another seat's page has already."""
        current = self._regions[name]
        for other in current:
            if other.also_serves(viewpoint, name):
                other.viewpoints.append(viewpoint)
                return other
        viewer = viewpoint.viewer()
        self._world.reads = set()
        try:
            view: object = as_read_by(viewer, self._view(name, viewpoint, viewer))
            for other in (old, *current) if old else current:
                if other.view == view:
                    html, lines = other.html, other.lines
                    break
            else:
                lines = digests(html := self._render(name, view))
        except Exception:
            if self._raising:
                raise
            # The other regions go on working, so the GM can still undo, or end the scene.
            logger.exception("The %s region could not be drawn", name)
            view = Broken(scene_to_end(self._world, viewer))
            lines = digests(html := self._render(name, view))
        finally:
            reads, self._world.reads = frozenset(self._world.reads), None
        asked = tuple(viewer.asked)
        drawn = Drawn(view, html, lines, reads, asked, viewpoint.seat.id not in asked, [viewpoint])
        current.append(drawn)
        return drawn

    def _view(self, name: str, viewpoint: Viewpoint, viewer: Viewer) -> object:
        if name == PANEL and viewpoint.panel:
            return open_panel(self._world, viewer, viewpoint.panel)
        return REGIONS[name](self._world, viewer)

    def _render(self, name: str, view: object) -> str:
        if isinstance(view, Broken):
            return region_html("broken", view)
        if name == PANEL:
            return panel_html(view, self._campaign) if isinstance(view, OpenPanel) else ""
        return region_html(name, view)

    def _html_of(self, name: str, drawn: Drawn) -> str:
        if drawn.html is None:
            drawn.html = self._render(name, drawn.view)
        return drawn.html

    def _lines(self, entry: Entry) -> Iterator[tuple[Viewpoint, str]]:
        """For each viewpoint that is told of it. Each telling is rendered only once."""
        rendered: dict[int, str] = {}
        for viewpoint, viewer in self._viewers.items():
            if entry.thread and entry.thread in other_threads(self._world, viewer):
                continue
            if telling := entry.told_to(viewer):
                if id(telling) not in rendered:
                    seen = line(entry, viewer)
                    rendered[id(telling)] = line_html(seen) if seen else ""
                yield viewpoint, rendered[id(telling)]
