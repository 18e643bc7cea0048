"""A character as a TOML file that people can read and edit. See docs/characters.md."""

import base64
import binascii
import re
from collections.abc import Iterable, Mapping
from io import TextIOWrapper
from typing import Annotated, TypeVar

import msgspec
import tomli_w
from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.files.base import ContentFile

from characters.images import reencoded
from characters.models import Character
from characters.rule_forms import RuleField
from characters.sheets import (
    SHEETS,
    Definitions,
    Values,
    fitted,
    name_among,
    portable,
    sheet_fields,
    usual_fields,
)
from rules.core.cast.actor_commands import bio_field, identity
from rules.core.emblems.choice import Emblem
from rules.core.pictures import PORTRAIT_SIDE
from rules.engine.forms.fields import CONTROL, NAME_LIMIT, Field, Value, plain_signs
from rules.engine.refusal import Refusal
from rules.engine.text.wording import folded, listed, quoted
from rules.engine.world import StoredWorld
from rules.files.definitions import definition_from, definition_table
from rules.files.faults import BadFile
from rules.files.toml_text import read_toml
from rules.registry import RULEBOOK

T = TypeVar("T")

FORMAT, VERSION = "parley-character", 1
KEYS = ("format", "version", "name", "title", "bio", "emblem", "sheets", "definitions", "portrait")
MOST_KILOBYTES = 1024
MOST_VALUES = 300
Word = Annotated[str, msgspec.Meta(pattern=r"^[^\x00-\x1f]{1,200}\Z")]
Words = Annotated[list[Word], msgspec.Meta(max_length=MOST_VALUES)]


def exported(character: Character) -> str:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": character.name,
        "title": character.title,
        "bio": character.bio,
        **({"emblem": character.emblem} if character.emblem else {}),
        "sheets": {
            key: {
                field.name: portable(field)
                for field in sheet_fields(key, values, character.definitions)
                if field.name in values
            }
            for key, values in character.sheets.items()
        },
        **({"definitions": character.definitions} if character.definitions else {}),
    }
    if character.portrait:  # in a table of its own, so that it comes last
        document["portrait"] = {"base64": base64.encodebytes(character.portrait).decode()}
    return tomli_w.dumps(document, multiline_strings=True)


def imported(upload: "File[bytes]") -> Character:
    """An unsaved character, or a `ValidationError` that names the place of the fault."""
    document = _document(upload)
    if folded(str(document.get("format"))).strip() != FORMAT:
        raise ValidationError(f'That is not a character file: it lacks format = "{FORMAT}".')
    version: int = _shaped(document.get("version"), int, "version", "a whole number")
    if version > VERSION:
        raise ValidationError(
            "That file is from a newer release of Parley. Update this site first."
        )
    if unknown := [quoted(key) for key in document if key not in KEYS]:
        raise ValidationError(f"A character has no {unknown[0]}. Its keys are {listed(KEYS)}.")
    details = {
        f.name: f.clean(_cleaned(f, document.get(f.name, ""), "the file"))
        for f in (*identity(), bio_field(), Emblem())
    }
    sheets = _table(document.get("sheets", {}), "[sheets]")
    keys = _distinct([_rule_set(written) for written in sheets], "[sheets]")
    defined = _table(document.get("definitions", {}), "[definitions]")
    definitions = {key: _definition(key, table) for key, table in defined.items()}
    return Character(
        **details,
        definitions=definitions,
        sheets={
            key: _sheet(key, table, definitions)
            for key, table in zip(keys, sheets.values(), strict=True)
        },
        portrait=_portrait(document["portrait"]) if "portrait" in document else b"",
    )


def _document(upload: "File[bytes]") -> dict[str, object]:
    if upload.size > MOST_KILOBYTES * 1024:
        raise ValidationError(f"A character file is at most {MOST_KILOBYTES} KB.")
    try:
        return _lowered(read_toml(TextIOWrapper(upload, "utf-8-sig").read()), "The file")
    except UnicodeDecodeError as error:
        raise ValidationError("That file is not UTF-8 text. Save it as UTF-8.") from error
    except BadFile as error:
        raise ValidationError(" ".join(error.faults)) from error


def _rule_set(written: str) -> str:
    for key, sheet in SHEETS.items():
        if folded(written) in (key, folded(sheet.title)):
            return key
    raise ValidationError(f"[sheets.{written}]: the rule sets here are {listed(list(SHEETS))}.")


def _definition(key: str, table: object) -> dict[str, object]:
    place, kind = f"[definitions.{key}]", SHEETS[key].defined_by if key in SHEETS else None
    if not kind:
        raise ValidationError(f"{place}: no rule set of that name has a sheet to define.")
    try:
        written = definition_from(kind, _table(table, place))
        return definition_table(written.added_to(StoredWorld(RULEBOOK)))
    except (Refusal, msgspec.ValidationError) as fault:
        raise ValidationError(f"{place}: {fault}") from fault


def _sheet(key: str, table: object, definitions: Definitions) -> Values:
    place, usual = f"[sheets.{key}]", usual_fields(key, definitions=definitions)
    written = _table(table, place)
    names = _distinct([name_among(usual, name) or name for name in written], place)
    values: Values = {
        name: _shaped(value, str | int | bool | Words, f"{place} {name}", "a whole number or text")
        for name, value in zip(names, written.values(), strict=True)
    }
    values |= {name: _unquoted(value) for name, value in values.items() if name not in usual}
    return {
        field.name: _cleaned(field, fitted(field, values[field.name]), place)
        for field in sheet_fields(key, values, definitions)
        if field.name in values
    }


def _unquoted(value: Value) -> Value:
    """Reads a quoted number as a number, for a value that no sheet field describes."""
    typed = plain_signs(str(value)).strip()
    return int(typed) if re.fullmatch(r"[+-]?[0-9]{1,9}", typed) else value


def _portrait(table: object) -> bytes:
    place = "[portrait] base64"
    text = _lowered(_table(table, "[portrait]"), "[portrait]").get("base64")
    try:
        image = base64.b64decode(_shaped(text, str, place, "text").encode())
        return reencoded(ContentFile(image), PORTRAIT_SIDE)
    except binascii.Error as error:
        raise ValidationError(f"{place} is cut short or damaged.") from error


def _cleaned(field: Field, value: object, place: str) -> Value:
    try:
        return RuleField(field).clean(value)
    except ValidationError as error:
        raise ValidationError(f"In {place}, {error.message}") from error


def _shaped(value: object, shape: type[T] | object, place: str, words: str) -> T:
    try:
        shaped: T = msgspec.convert(value, shape, strict=shape is not int)
    except msgspec.ValidationError as error:
        raise ValidationError(f"{place} must be {words}.") from error
    return shaped


def _table(value: object, place: str) -> dict[str, object]:
    if not isinstance(value, dict) or len(value) > MOST_VALUES:
        raise ValidationError(f"{place} must be a table of up to {MOST_VALUES} values.")
    if any(not 0 < len(key) <= 2 * NAME_LIMIT or CONTROL.search(key) for key in value):
        raise ValidationError(f"{place} has a name that is empty, too long or not plain text.")
    return value


def _lowered(table: Mapping[str, object], place: str) -> dict[str, object]:
    return dict(zip(_distinct(map(folded, table), place), table.values(), strict=True))


def _distinct(names: Iterable[str], place: str) -> list[str]:
    found: dict[str, None] = {}
    for name in names:
        if name in found:
            raise ValidationError(f"{place} gives {quoted(name)} twice.")
        found[name] = None
    return list(found)
