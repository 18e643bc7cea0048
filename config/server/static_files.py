"""The static files of Parley and of every rule set, collected into the data folder."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

from config.site import locks

SOURCES = "sources.txt"
# These list other style sheets. A browser fetches six files at a time, at a round trip each.
JOINED = ("css/common.css", "css/table.css")
IMPORT = re.compile(r'@import "(.+)";')


class Storage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    max_post_process_passes = 20  # one for each level of imports

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        for name in map(os.path.normpath, JOINED):
            if name in paths and not dry_run:
                source, path = paths[name]
                Path(self.path(name)).write_text(_with_imports(Path(source.path(path))), "utf-8")
                paths[name] = self, name
        return super().post_process(paths, dry_run=dry_run, **options)


def _with_imports(sheet: Path) -> str:
    def imported(rule: re.Match[str]) -> str:
        return (sheet.parent / rule[1]).read_text("utf-8")

    return IMPORT.sub(imported, sheet.read_text("utf-8"))


def collect_static_files() -> None:
    """Only if one has changed, so a restart is quick, and works on a full disk."""
    sources, collected = "\n".join(sorted(_sources())), settings.STATIC_ROOT / SOURCES
    with locks.starting(settings.STATIC_ROOT.parent):
        if not (collected.exists() and collected.read_text("utf-8") == sources):
            settings.STATIC_ROOT.mkdir(mode=0o700, exist_ok=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            collected.write_text(sources, "utf-8")


def _sources() -> Iterator[str]:
    for finder in finders.get_finders():
        for name, storage in finder.list([]):
            yield f"{storage.path(name)} {storage.size(name)} {storage.get_modified_time(name)}"
