"""The small frozen pieces that a campaign's state is made of."""

from collections.abc import Iterator
from functools import cache
from typing import ClassVar, Self, dataclass_transform

from msgspec import Struct
from msgspec.structs import astuple


@dataclass_transform(frozen_default=True)
class Frozen(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Unknown fields are refused: otherwise a renamed one would silently load as its default."""

    # Whether a marker of the GM's inline notes is plain text in this struct.
    as_typed: ClassVar[bool] = False
    # Whether, even so, players are not told whom a GM's `[[name|words]]` stands for.
    hides_links: ClassVar[bool] = False


class Tagged(Frozen):
    @classmethod
    @cache
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)


class Part(Tagged, kw_only=True):
    in_adventure: ClassVar[bool] = False  # whether it is something that a GM prepares
    interlocked: ClassVar[tuple[str, ...]] = ()  # fields that Undo restores together or not at all
    shared_fields: ClassVar[tuple[str, ...]] = ()  # any live scene changes them, with no conflict

    id: str
    rank: int = 0  # the order of creation, stamped when the part is first put in the world

    def filed_under(self) -> tuple[str, ...]:
        """The names by which `World.filed` finds this part without a search."""
        return ()

    def for_gm(self, gm: str) -> Self | None:
        """What the export of the GM in that seat holds of it: nothing that is kept from them."""
        return self

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        """What follows a seat that is given back: what its characters have and know."""
        return self

    def as_prepared(self) -> Self | None:
        """What an adventure holds of it: no trace of play, or of a seat."""
        return self

    def unmade(self) -> Self | None:
        """What is kept if Undo takes back the step that made it, and it was edited since."""
        return self.as_prepared() if self.in_adventure else None

    def reconciled(self, expected: Self, wanted: Self, *, overtaken: bool) -> Self | None:
        """Its `shared_fields` after an Undo or Redo that would take `expected` to `wanted`.

        `overtaken` says that a later move of another scene stands. None is a conflict after all.
        """
        return wanted if self == expected else self


def tag_owner(tag: str) -> str:
    """A rule set's tags start with its key and a dot. The core's have no dot."""
    return tag.partition(".")[0] if "." in tag else "core"


Changes = dict[str, Part | None]  # by id; None is a part that is not there


def name_of(part: Part | None) -> str:
    """What a message calls it, if it has words of its own."""
    return next(filter(None, (getattr(part, field, "") for field in ("name", "title", "text"))), "")


def words(value: object) -> Iterator[str]:
    """Every piece of text in it, however deep."""
    match value:
        case str():
            yield value
        case Struct():
            yield from words(astuple(value))
        case dict():
            yield from words((*value, *value.values()))
        case tuple() | list() | frozenset():
            for item in value:
                yield from words(item)
