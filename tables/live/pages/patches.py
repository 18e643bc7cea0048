"""A region's new HTML, as the lines that a page lacks and references to those that it has.

A reference is a line such as `<=12,3>`: three of the old lines, from number 12. Users' text is
escaped, so it cannot be taken for one. static/js/table/patches.js reads them.
"""

import re
from array import array
from itertools import count, takewhile
from operator import eq
from typing import TypeAlias

Digests: TypeAlias = "array[int]"  # of each line

FEW = 2  # lines, such as those of an empty region or a notice: not worth comparing
REFERENCE = re.compile(r"^<=(\d+),(\d+)>$", re.MULTILINE)


def digests(html: str) -> Digests:
    return array("q", [*map(hash, html.split("\n"))])  # From a list, it is sized only once.


def patch(old: Digests, new: Digests, html: str) -> str:
    """From the digests of both versions, and the new one itself."""
    if min(len(old), len(new)) <= FEW:
        return html
    lines, places = html.split("\n"), dict(zip(old, count()))
    sent, at, expected = list[str](), 0, 0
    while at < len(new):
        # A common line, such as a closing tag, most likely follows on from the last that matched.
        follows = expected < len(old) and old[expected] == new[at]
        start = expected if follows else places.get(new[at])
        if start is None:
            sent.append(lines[at])
            at, expected = at + 1, expected + 1
            continue
        alike = sum(takewhile(bool, map(eq, old[start:], new[at:])))
        reference = f"<={start},{alike}>"
        sent.append(lines[at] if alike == 1 and len(lines[at]) <= len(reference) else reference)
        at, expected = at + alike, start + alike
    return "\n".join(sent)


def patched(html: str, patch: str) -> str:
    """What a page makes of a patch."""
    lines = html.split("\n")
    return REFERENCE.sub(lambda m: "\n".join(lines[int(m[1]) : int(m[1]) + int(m[2])]), patch)
