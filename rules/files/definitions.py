"""A sheet's definition as a plain table, for an adventure, a library or a character's file."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from rules.core.cast.definitions import Definition
from rules.files.bounds import check_bounds
from rules.files.toml_fields import spelled, understood


def definition_table(definition: Definition) -> dict[str, object]:
    table = spelled(definition, {})
    return {name: value for name, value in table.items() if name not in ("id", "rank")}


def definition_from(kind: type[Definition], table: Mapping[str, object]) -> Definition:
    """Raises a `Refusal` or msgspec's `ValidationError`."""
    fields: Any = understood(dict(table), inspect.type_info(kind), {})
    definition = msgspec.convert(fields | {"id": f":{kind.tag()}", "owner": ""}, kind)
    check_bounds(definition)
    return definition
