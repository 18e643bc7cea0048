"""What a stored field says about itself, so that an imported file can be checked."""

from functools import cache
from typing import Annotated, Any, NamedTuple, cast

from msgspec import Meta, Struct, inspect


class Bounds(NamedTuple):
    """Limits on every value in a field. The defaults are well above what play can reach."""

    lowest: int = -(10**15)
    highest: int = 10**15
    letters: int = 100_000
    items: int = 10_000


class Traits(NamedTuple):
    bounds: Bounds = Bounds()
    names: str = ""  # the tag of the kind of part whose ids it holds
    is_free_text: bool = False


def bounded(**bounds: int) -> Meta:
    """For a value that rules count out one by one, or multiply: `lowest`, `highest` or `items`."""
    return Meta(extra={"bounds": Bounds(**bounds)})


def id_of(tag: str) -> Meta:
    return Meta(extra={"names": tag})


# Typed text. In an adventure, other text that equals an id is refused as a missing "@".
FreeText = Annotated[str, Meta(extra={"is_free_text": True})]
Name = Annotated[FreeText, bounded(letters=1000)]
TurnId = Annotated[str, bounded(letters=100)]  # Moves are about it, so it must be short.
SmallNumber = Annotated[int, bounded(lowest=-1000, highest=1000)]


@cache
def traits_of(struct: type[Struct]) -> dict[str, Traits]:
    fields = cast("inspect.StructType", inspect.type_info(struct)).fields
    return {field.name: Traits(**_extras(field.type)) for field in fields}


def _extras(shape: inspect.Type) -> dict[str, Any]:
    match shape:
        case inspect.Metadata(type=inner, extra=extra):
            return _extras(inner) | (extra or {})
        case inspect.CollectionType(item_type=inner):
            return _extras(inner)
    return {}
