"""A frame is a row of fragments: each some HTML, after a header that says where it goes.

A header is `<@board>` for a region, or has a sign for another of htmx's swaps: `<@+log>`. Users'
text is escaped, so it cannot be taken for one. static/js/table/pushes.js reads them.
"""

import re
from collections.abc import Mapping

SIGNS = {"innerMorph": "", "beforeend": "+", "outerMorph": "=", "delete": "!"}
SWAPS = {sign: swap for swap, sign in SIGNS.items()}
HEADER = re.compile(r"<@([+=!]?)([\w-]+)>")


def fragment(id: str, swap: str, html: str) -> str:
    return f"<@{SIGNS[swap]}{id}>{html}"


def whole_page(regions: Mapping[str, str]) -> str:
    return "".join(fragment(id, "innerMorph", html) for id, html in regions.items())


def fragments_in(frame: str) -> list[tuple[str, str, str]]:
    """What a page makes of a frame: each fragment's id, swap and HTML."""
    _, *rest = HEADER.split(frame)
    signs, ids, contents = rest[::3], rest[1::3], rest[2::3]
    return [(id, SWAPS[sign], html) for sign, id, html in zip(signs, ids, contents, strict=True)]
