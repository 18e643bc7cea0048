"""The files of an Obsidian vault that look like notes, and are not."""

import re
from collections.abc import Iterable
from contextlib import suppress

import msgspec

from rules.engine.text.wording import folded

SETTINGS_FOLDER = ".obsidian"
# Those of the Templates and Templater plug-ins.
SETTINGS = (".obsidian/templates.json", ".obsidian/plugins/templater-obsidian/data.json")
TEMPLATES_FOLDER = re.compile(r"(?:^|/)(?:z+_|[^a-z/]*)templates?/")


class _Settings(msgspec.Struct):
    folder: str = ""
    templates_folder: str = ""


def is_settings(path: str) -> bool:
    return path.endswith(SETTINGS)


def leads_to_settings(folder: str) -> bool:
    _, start, rest = folder.rpartition(SETTINGS_FOLDER)
    return bool(start) and any(path.startswith(f"{start}{rest}/") for path in SETTINGS)


def template_folders(settings: Iterable[tuple[str, bytes]]) -> tuple[str, ...]:
    """The folders that these paths and contents of settings name, for `why_no_note`."""
    folders = []
    for path, content in settings:
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            found = msgspec.json.decode(content, type=_Settings)
            if folder := (found.folder or found.templates_folder).strip("/"):
                folders.append(folded(f"{path.rpartition(SETTINGS_FOLDER)[0]}{folder}/"))
    return tuple(folders)


def why_no_note(path: str, templates: tuple[str, ...]) -> str:
    path = folded(path)
    if path.startswith(templates) or TEMPLATES_FOLDER.search(path):
        return "It is in a folder of templates."
    if path.endswith(".excalidraw.md"):
        return "It is an Excalidraw drawing. Export it as a PNG."
    return ""
