"""A sheet in the library: each field's value, with no campaign's house values to bound it."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.core.cast.import_character import by_name
from rules.engine.forms.fields import (
    PROSE_LIMIT,
    Choice,
    Field,
    Flag,
    Number,
    Option,
    Picks,
    Text,
    Value,
)
from rules.engine.text.wording import folded
from rules.engine.world import StoredWorld
from rules.files.definitions import definition_from
from rules.registry import RULEBOOK

Values = dict[str, Value]  # by the field's name
Definitions = Mapping[str, Mapping[str, object]]  # by rule set, as a character keeps them

SHEETS = {rules.key: rules.sheet for rules in RULEBOOK.sets if rules.sheet}
LARGEST = 9999


def usual_fields(
    rule_set: str, ready_made: str = "", definitions: Definitions | None = None
) -> dict[str, Field]:
    """The fields that a sheet has in a new campaign, blank or as a ready-made one fills them."""
    if rule_set not in SHEETS:  # It is not installed. A sheet for it keeps the values that it has.
        return {}
    kind, table = SHEETS[rule_set], (definitions or {}).get(rule_set)
    defined = [definition_from(kind.defined_by, table)] if kind.defined_by and table else []
    world = StoredWorld(RULEBOOK, defined)
    return by_name(world, kind.of(world).revised(world, kind.ready_made.get(ready_made, {})))


def sheet_fields(rule_set: str, values: Values, definitions: Definitions) -> tuple[Field, ...]:
    """The usual fields, and then any that some campaign has added, each holding its value."""
    usual = usual_fields(rule_set, definitions=definitions)
    fields = usual | {name: _field_for(name, v) for name, v in values.items() if name not in usual}
    return tuple(
        _holding(replace(field, name=name, when=""), values.get(name, field.default))
        for name, field in fields.items()
    )


def as_stored(rule_set: str, values: Values) -> Values:
    """Turns built-in choices into their ids, which stay valid if a label changes."""
    usual = usual_fields(rule_set)
    return {name: fitted(usual[name], v) if name in usual else v for name, v in values.items()}


def name_among(fields: Mapping[str, Field], written: str) -> str | None:
    """The field that is meant by a name or a label, in any letter case."""
    known = {folded(field.label): name for name, field in fields.items()}
    known |= {folded(name): name for name in fields}
    return written if written in fields else known.get(folded(written.strip()))


def portable(field: Field) -> Value:
    """A field's value, with choices in words: their ids can differ between campaigns."""
    if not isinstance(field, Choice):
        return field.default
    return _translated(field.default, {folded(o.value): o.label for o in field.options})


def fitted(field: Field, value: Value) -> Value:
    """The reverse of `portable`."""
    if not isinstance(field, Choice):
        return value
    return _translated(
        value, {folded(t): o.value for o in field.options for t in (o.label, o.value)}
    )


def _translated(value: Value, words: Mapping[str, str]) -> Value:
    if isinstance(value, list):
        return [words.get(folded(item), item) for item in value]
    return words.get(folded(str(value)), value)


def _field_for(name: str, value: Value) -> Field:
    match value:
        case bool():
            return Flag(name, name)
        case int():
            return Number(name, name, 0, 0, 0)
        case list():
            return Picks(name, name, ())
    return Text(name, name, limit=PROSE_LIMIT, required=False, long="\n" in value)


def _holding(field: Field, value: Value) -> Field:
    value = fitted(field, value)
    if isinstance(field, Number):
        field = replace(field, low=min(field.low, -LARGEST), high=max(field.high, LARGEST))
    elif isinstance(field, Choice):
        offered = {option.value for option in field.options}
        chosen = dict.fromkeys(value if isinstance(value, list) else [str(value)])
        added = (Option(words, words) for words in chosen if words not in offered)
        held = tuple(chosen) if isinstance(field, Picks) else str(value)
        return replace(field, options=(*field.options, *added), value=held)
    return replace(field, value=value)
