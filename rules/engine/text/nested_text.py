"""Hiding, finding and dropping the GM's inline notes, in all the text that a struct holds."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from msgspec import msgpack
from msgspec.structs import asdict, replace

from rules.engine.parts import Frozen
from rules.engine.text.inline_notes import SIGNS, NotedText, noted

T = TypeVar("T")
_SIGNS = [sign.encode() for sign in SIGNS]
# These run on every action. msgspec looks through a struct many times faster than Python can.
_plain_text = msgpack.Encoder(enc_hook=lambda other: None)


def with_notes_hidden(value: T) -> T:
    """Every text is taken for the GM's, but for those of a struct that is marked `as_typed`."""
    packed = _plain_text.encode(value)
    for sign in _SIGNS:
        if sign in packed:
            if isinstance(value, Frozen) and value.hides_links:
                return map_text(value, partial(noted, has_notes=False))
            return map_text(value, noted, skip=lambda struct: struct.as_typed)
    return value


def noted_texts(value: object) -> list[NotedText]:
    unknown: list[object] = []
    msgpack.encode(value, enc_hook=unknown.append)
    return [each for each in unknown if isinstance(each, NotedText)]


def without_notes(value: T) -> T:
    return map_text(value, str) if noted_texts(value) else value


def stored_form(text: object) -> str:
    """The `enc_hook` with which msgspec writes a part whole."""
    if isinstance(text, NotedText):
        return text.source
    raise NotImplementedError(f"A {type(text).__name__} cannot be stored.")


def map_text(
    value: T, change: Callable[[str], str], skip: Callable[[Frozen], bool] = lambda struct: False
) -> T:
    def mapped(item: Any) -> Any:
        if isinstance(item, str):
            return change(item)
        if isinstance(item, Frozen) and not skip(item):
            return replace(item, **{name: mapped(each) for name, each in asdict(item).items()})
        if type(item) is dict:
            return {mapped(key): mapped(each) for key, each in item.items()}
        if type(item) in (tuple, list, frozenset):
            return type(item)(map(mapped, item))
        return item

    changed: T = mapped(value)
    return changed
