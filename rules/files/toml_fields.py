"""A struct's fields as a person writes them in TOML, and back. `"@corvin"` is a reference."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct, inspect, structs

from rules.engine.forms.fields import CONTROL, NOTES_LIMIT
from rules.engine.refusal import Refusal
from rules.engine.text.wording import folded, listed, quoted

T = TypeVar("T")

REFERENCE = re.compile(r"@+[\w-]+")  # Text that only looks like one is written with another @.
MOST_LETTERS = NOTES_LIMIT  # the longest text that a form takes
MOST_ITEMS = 500
HIGHEST = 10**9


def spelled(struct: Struct, keys: Mapping[str, str]) -> dict[str, object]:
    """Its fields that differ from their defaults. `keys` has the file's name for each id."""
    table = {}
    for field in structs.fields(struct):
        value = getattr(struct, field.name)
        default = field.default_factory() if callable(field.default_factory) else field.default
        if value is not None and value != default:
            table[field.name] = _spelled(value, keys)
    return table


def _spelled(value: object, keys: Mapping[str, str]) -> object:
    match value:
        case str() if value in keys:
            return f"@{keys[value]}"
        case str() if REFERENCE.fullmatch(value):
            return f"@{value}"
        case Struct():
            tag = value.__struct_config__.tag
            return ({"type": tag} if tag else {}) | spelled(value, keys)
        case dict():
            return {_spelled(key, keys): _spelled(item, keys) for key, item in value.items()}
        case tuple():
            return [_spelled(item, keys) for item in value]
        case frozenset():
            return sorted((_spelled(item, keys) for item in value), key=str)
    return value


def key_of(written: str) -> str:
    return folded(written).strip()


def lowered(table: Mapping[str, T]) -> dict[str, T]:
    return distinct((key_of(key), value) for key, value in table.items())


def with_plain_references(value: Any) -> Any:
    """Each reference as the heading of its table is read: trimmed, and in lower case."""
    match value:
        case str() if re.fullmatch(r"@[\w-]+", value.strip()):
            return key_of(value)
        case list():
            return [with_plain_references(item) for item in value]
        case dict():
            return {key: with_plain_references(item) for key, item in value.items()}
    return value


def distinct(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    table: dict[str, T] = {}
    for key, value in pairs:
        if key in table:
            raise Refusal(f"{quoted(key)} is given twice.")
        table[key] = value
    return table


def understood(value: object, shape: inspect.Type, ids: Mapping[str, str]) -> object:
    """Ready for msgspec, with references resolved and our own words in their own case."""
    if isinstance(value, list | dict) and len(value) > MOST_ITEMS:
        raise Refusal(f"a list or table holds up to {MOST_ITEMS} values.")
    match shape, value:
        case inspect.Metadata(type=inner), _:
            return understood(value, inner, ids)
        case inspect.UnionType(types=types), _:
            return understood(value, _variant(types, value), ids)
        case inspect.StructType() as struct, dict():
            return _fields(lowered(value), struct, ids)
        case inspect.DictType(key_type=keys, value_type=items), dict():
            return distinct(
                (str(understood(key, keys, ids)), understood(item, items, ids))
                for key, item in value.items()
            )
        case inspect.CollectionType(item_type=items), list():
            return [understood(item, items, ids) for item in value]
        case inspect.TupleType(item_types=types), list() if len(types) == len(value):
            return [understood(item, each, ids) for item, each in zip(value, types, strict=True)]
    return _single(value, shape, ids)


def _single(value: object, shape: inspect.Type, ids: Mapping[str, str]) -> object:
    match shape, value:
        case inspect.LiteralType(values=choices), str():
            known = {key_of(str(choice)): choice for choice in choices}
            if key_of(value) not in known:
                raise Refusal(f"{quoted(value)} is not one of {listed([*map(quoted, known)])}.")
            return known[key_of(value)]
        case inspect.StrType(), str():
            return _text(value, ids)
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
        case inspect.IntType(), str() | int() | float():
            typed = str(value).strip().removesuffix(".0")
            if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
                raise Refusal(f"{quoted(typed)} must be a whole number, below {HIGHEST:,}.")
            return int(typed)
    return value.strip() if isinstance(value, str) else value


def _fields(table: dict[str, object], struct: inspect.StructType, ids: Mapping[str, str]) -> object:
    shapes = {field.name: field.type for field in struct.fields if field.name != "rank"}
    if struct.tag_field:
        shapes[struct.tag_field] = inspect.LiteralType((str(struct.tag),))
    fields = {}
    for name, value in table.items():
        if name not in shapes:
            known = [each for each in shapes if each not in ("id", "type")]
            raise Refusal(f"there is no {quoted(name)} here. The keys are {listed(known)}.")
        try:
            fields[name] = understood(value, shapes[name], ids)
        except Refusal as fault:
            raise Refusal(f"{name}: {fault}") from fault
    return fields


def _variant(types: tuple[inspect.Type, ...], value: object) -> inspect.Type:
    tag = lowered(value).get("type") if isinstance(value, dict) else None
    possible = [each for each in types if not isinstance(each, inspect.NoneType)]
    return next((each for each in possible if getattr(each, "tag", None) == tag), possible[0])


def _text(text: str, ids: Mapping[str, str]) -> str:
    if len(text) > MOST_LETTERS:
        raise Refusal(f"keep it to {MOST_LETTERS:,} characters.")
    text = CONTROL.sub("", text).strip()
    if not REFERENCE.fullmatch(text):
        return text
    if text.startswith("@@"):
        return text[1:]
    if key_of(text[1:]) not in ids:
        raise Refusal(f"nothing in the file has the id {quoted(text[1:])}.")
    return ids[key_of(text[1:])]
