"""A text shows an uploaded picture as `![description](picture:KEY)`.

No part stands for such a picture: the text itself keeps its image in the campaign, and decides
who is served it. To add one, store its bytes under KEY (`tables.storage.images.store_images`),
and then store the text. It is served at `pictures/KEY/`, under the table's address.
"""

import re
from collections.abc import Callable, Container, Iterator

from rules.engine.text.inline_notes import source_of

SCHEME = "picture:"
MARK = f"]({SCHEME}"  # what every text that shows a picture contains
_KEY = re.compile(rf"(?<={re.escape(MARK)})[0-9a-z]{{0,32}}")
_WHOLE = re.compile(rf"(?:!\[([^\[\]]*))?{re.escape(MARK)}([0-9a-z]{{0,32}})(?:[^\s\])]*\))?")


def picture_keys(text: str) -> list[str]:
    """Each once, in order, with those in the GM's inline notes. It reads a part's JSON too."""
    return list(dict.fromkeys(_KEY.findall(source_of(text))))


def described_pictures(text: str) -> Iterator[tuple[str, str]]:
    """The key and the description of each, but for those in the GM's inline notes."""
    return ((found[2], found[1] or "") for found in _WHOLE.finditer(text))


def with_keys_changed(text: str, change: Callable[[str], str]) -> str:
    return _KEY.sub(lambda key: change(key[0]), text)


def without_pictures(text: str, keep: Container[str] = ()) -> str:
    """For a text that goes where its pictures do not. Each leaves its description."""
    return _WHOLE.sub(lambda found: found[0] if found[2] in keep else found[1] or "", text)
