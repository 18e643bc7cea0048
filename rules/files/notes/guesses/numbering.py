"""The numbers that keep scenes' files in order, which are no part of their titles."""

import re
from collections import Counter

from rules.files.notes.items import Item
from rules.files.notes.sorts import SCENE

_NUMBERED = re.compile(
    r"(?P<number>\d{1,3}(?:\.\d{1,2})?)"
    r"(?P<mark>[.)] |_| [-\N{EN DASH}] |-(?=[A-Z])| )\s*(?P<title>\D.*)"
)


def drop_numbers(items: list[Item]) -> None:
    """A bare number may be an address, so it counts only if all of a folder's scenes have one."""
    scenes = [item for item in items if item.sort is SCENE and item.record.name]
    numbered = {item: found for item in scenes if (found := _NUMBERED.fullmatch(item.name))}
    sizes, counts = (Counter(item.group for item in each) for each in (scenes, numbered))
    for item, found in numbered.items():
        is_marked = found["mark"] != " " or found["number"].startswith("0")
        if is_marked or 1 < counts[item.group] == sizes[item.group]:
            item.title = found["title"]
