"""An adventure as TOML: one table for each part, named `[<its tag>.<its id>]`.

A part of which each owner has one, such as a sheet, is named by its owner's id.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

import msgspec
import tomli_w
from msgspec import inspect

from rules.core.cast.actors import COLOURS, Actor
from rules.core.cast.definitions import Definition
from rules.core.house_values import House
from rules.core.pictures import Picture
from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import Scene
from rules.engine.annotations import traits_of
from rules.engine.formats import Upgrade
from rules.engine.parts import Frozen, Part, words
from rules.engine.refusal import Refusal
from rules.engine.text.wording import folded, listed, quoted
from rules.engine.world import Attached, World
from rules.files.adventure_images import UPLOAD, FileImage, ImageReader, ImageWriter
from rules.files.definitions import definition_from
from rules.files.faults import BadFile, Faults
from rules.files.toml_fields import key_of, lowered, spelled, understood, with_plain_references
from rules.files.upgrades import present_numbers, upgraded_records, upgrades_for

NAME = "parley-adventure"
MOST_PARTS = 2500  # They are added in one step, for which every other table waits.
TOO_MANY = f"An adventure holds up to {MOST_PARTS:,} actors, sheets, scenes and other things."
ID_IN_HEADING = "its id is in its heading, and is not a key."
ID_LENGTH = 32
WHOLE_CAMPAIGN = "campaign"  # in a heading, as the owner of house values
HEADING = ("format", "version", "rule_sets", "title")
PREFACE = """\
# An adventure for Parley. It holds the GM's secrets, so players should read no further.
# Each table is [kind.id]. Write "@id" to refer to another.
"""

Table = dict[str, Any]
Keyed = tuple[type[Part], str, Table]  # a table, with the kind and the id in its heading

_shape_of = cache(inspect.type_info)


class Adventure(Frozen):
    title: str
    parts: tuple[Part, ...]
    places: dict[str, str]  # by id: where each part is in the file
    houses: dict[str, House | Definition]  # by place: its lists of skills, and its own sheet
    images: dict[str, FileImage]  # by the key that a `Picture` or a text gives it

    def houses_in(self, world: World) -> list[Part]:
        """That campaign's house values and sheet definitions, as they will be with this added."""
        rulebook, faults = Rulebook.of(world), Faults()
        own = (*(kind.of(world) for kind in rulebook.houses.values()), *world.filed(Definition))
        houses: dict[str, Part] = {house.id: house for house in own}
        for place, house in self.houses.items():
            with faults.at(place):
                houses[house.id] = house.added_to(world)
        faults.raise_any()
        return list(houses.values())


def written(
    title: str, parts: list[Part], rulebook: Rulebook, base64_of: Callable[[str], str]
) -> Iterator[str]:
    """The file, a piece at a time. Pictures come last, out of a reader's way."""
    if len(parts) > MOST_PARTS:
        raise BadFile(f"{TOO_MANY} This would have {len(parts):,}. Export the whole campaign.")
    keys, images = _keys(parts), ImageWriter(parts, base64_of)
    version, rule_sets = present_numbers(rulebook)
    heading = {"format": NAME, "version": version, "title": title, "rule_sets": rule_sets}
    yield PREFACE + tomli_w.dumps(heading)
    for part in sorted(parts, key=lambda part: isinstance(part, Picture)):
        table = spelled(images.with_ids(part), keys)
        del table["id"]
        table.pop("rank", None)
        key = keys.get(part.id) or str(table.pop("owner", f"@{WHOLE_CAMPAIGN}"))[1:]
        if isinstance(part, Picture):
            yield f"\n{_toml(part, key, {})}{images.line_for(part)}"
        else:
            yield f"\n{_toml(part, key, table)}"
    yield from images.uploads()


def _toml(part: Part, key: str, table: Table) -> str:
    for name in reversed((*part.tag().split("."), key)):
        table = {name: table}
    return tomli_w.dumps(table, multiline_strings=True)


def _is_named_by_owner(part: Part) -> bool:
    return isinstance(part, Attached) and part.id == f"{part.owner}:{part.tag()}"


def _plain_words(part: Part) -> Iterator[str]:
    """The texts that are not free text, and so might be an id that lacks its "@"."""
    plain = (name for name, traits in traits_of(type(part)).items() if not traits.is_free_text)
    return words(tuple(getattr(part, name) for name in plain))


def _keys(parts: list[Part]) -> dict[str, str]:
    keys: dict[str, str] = {}
    used = Counter({word: 1 for part in parts for word in _plain_words(part)})
    owners = (part for part in parts if not _is_named_by_owner(part))
    for part in sorted(owners, key=lambda part: (not isinstance(part, Actor | Scene), part.tag())):
        name = getattr(part, "name", "") or getattr(part, "title", "")
        slug = "-".join(re.findall(r"[^\W_]+", folded(name)[:ID_LENGTH]))
        key = key_of(slug) or part.tag().rpartition(".")[2]
        used[key] += 1
        keys[part.id] = f"{key}_{used[key]}" if used[key] > 1 else key
    return keys


def read(
    document: Table, rulebook: Rulebook, new_id: Callable[[], str], tick: Callable[[], None]
) -> Adventure:
    """Every part gets a new id, so nothing that a campaign already has can be overwritten."""
    faults = Faults()
    with faults.at("The file"):
        heading = lowered({k: document.pop(k) for k in list(document) if key_of(k) in HEADING})
        title, upgrades = _heading(heading, rulebook)
        uploads = lowered({k: document.pop(k) for k in list(document) if key_of(k) == UPLOAD})
        images = ImageReader(uploads.get(UPLOAD, {}), new_id)
        kinds = {kind.tag(): kind for kind in rulebook.parts if kind.in_adventure}
        renamed = {
            old: kinds[new] for up in upgrades for old, new in up.tags.items() if new in kinds
        }
        tables = list(_tables(document, kinds | renamed))
    faults.raise_any()
    if len(tables) > MOST_PARTS:
        raise BadFile(TOO_MANY)
    if upgrades:
        tables = _upgraded(tables, upgrades, kinds, new_id)
    ids: dict[str, str] = {}
    for kind, key, table in tables:
        if not _lacks_an_id(kind, table):
            if key in ids:
                faults.add(f"[{kind.tag()}.{key}]", f"the id {quoted(key)} is used twice.")
            ids[key] = new_id()
    parts: list[Part] = []
    places: dict[str, str] = {}
    houses: dict[str, House | Definition] = {}
    for kind, key, table in tables:
        tick()
        with faults.at(place := f"[{kind.tag()}.{key}]"):
            record = images.with_keys(lowered(table)) | {"type": kind.tag()}
            if issubclass(kind, House | Definition):
                houses[place] = _house(kind, record, key)
                continue
            if kind is Picture and (image := record.get("image")):
                record["image"] = images.key_for(place, str(image))
            part = _part(kind, _completed(kind, record, rulebook), key, ids)
            if part.id in places:
                raise Refusal(f"it repeats {places[part.id]}.")
            parts.append(msgspec.structs.replace(part, rank=len(parts) + 1))
            places[part.id] = place
    faults.raise_any()
    return Adventure(title, tuple(parts), places, houses, images.images)


def _heading(heading: Table, rulebook: Rulebook) -> tuple[str, list[Upgrade]]:
    if key_of(str(heading.get("format", ""))) != NAME:
        raise BadFile(f'That is neither an export nor an adventure, which has format = "{NAME}".')
    rule_sets = heading.get("rule_sets", {})
    if not isinstance(rule_sets, dict):
        raise Refusal("rule_sets must be a table of whole numbers.")
    numbers = {key: _number(key, number) for key, number in lowered(rule_sets).items()}
    upgrades = upgrades_for(rulebook, _number("version", heading.get("version", "")), numbers)
    title = heading.get("title", "")
    if not isinstance(title, str | int):
        raise Refusal("its title must be text.")
    return str(title), upgrades


def _number(name: str, written: object) -> int:
    number = str(written).strip().removesuffix(".0")
    if not re.fullmatch("0*[1-9][0-9]{0,8}", number):
        raise Refusal(f"it needs a whole number as its {name}, such as {name} = 1.")
    return int(number)


def _upgraded(
    tables: list[Keyed],
    upgrades: list[Upgrade],
    kinds: Mapping[str, type[Part]],
    new_id: Callable[[], str],
) -> list[Keyed]:
    """Upgrades see the tables as a campaign's records, whose ids are the file's references."""
    faults, records = Faults(), []
    for kind, key, table in tables:
        with faults.at(place := f"[{kind.tag()}.{key}]"):
            records.append((place, _as_record(kind, key, table)))
    faults.raise_any()
    upgraded = upgraded_records(records, upgrades, lambda: f"@{new_id()}")
    # An upgrade may add a part that only a whole campaign holds.
    return [_as_table(kinds[r["type"]], r) for _, r in upgraded if r["type"] in kinds]


def _as_record(kind: type[Part], key: str, table: Table) -> Table:
    record: Table = with_plain_references(lowered(table)) | {"type": kind.tag()}
    if "id" in record:
        raise Refusal(ID_IN_HEADING)
    if _lacks_an_id(kind, table):
        return record | {"id": f"@{key}:{kind.tag()}", "owner": f"@{key}"}
    return record | {"id": f"@{key}"}


def _as_table(kind: type[Part], record: Table) -> Keyed:
    key = record["id"].removeprefix("@").removesuffix(f":{kind.tag()}")
    implied = ("id", "rank", "owner") if record["id"] != f"@{key}" else ("id", "rank")
    return kind, key, {name: value for name, value in record.items() if name not in implied}


def _tables(group: Table, kinds: Mapping[str, type[Part]], within: str = "") -> Iterator[Keyed]:
    for name, members in group.items():
        tag = within + key_of(name)
        if tag not in kinds and not any(known.startswith(f"{tag}.") for known in kinds):
            known = [each for each in kinds if each.startswith(within)]
            raise Refusal(f"an adventure has no {quoted(tag)}. It can have {listed(known)}.")
        if not isinstance(members, dict) or not all(isinstance(m, dict) for m in members.values()):
            raise Refusal(f"a table under {quoted(tag)} lacks its id. Write [{tag}.some-id].")
        if tag in kinds:
            yield from ((kinds[tag], key_of(key), table) for key, table in members.items())
        else:
            yield from _tables(members, kinds, f"{tag}.")


def _lacks_an_id(kind: type[Part], table: Table) -> bool:
    return issubclass(kind, Attached) and "owner" not in map(key_of, table)


def _completed(kind: type[Part], record: Table, rulebook: Rulebook) -> Table:
    """Fills in the fields that an adventure's writer may leave out, such as colours."""
    if kind is Actor:
        return {"colour": len(str(record.get("name"))) % COLOURS + 1} | record
    if kind is Scene and "kind" in record:
        key, usual = key_of(str(record["kind"])), rulebook.sets[0].key
        system = rulebook.system(key, usual) if key in rulebook.kinds else usual
        return record | {"kind": key, "system": key_of(str(record.get("system", system)))}
    return record


def _house(kind: type[House | Definition], record: Table, key: str) -> House | Definition:
    if issubclass(kind, Definition):
        if key != WHOLE_CAMPAIGN:
            raise Refusal(f"write [{kind.tag()}.{WHOLE_CAMPAIGN}].")
        return definition_from(kind, record)
    lists = list(kind(id="").lists())
    if key != WHOLE_CAMPAIGN or not record.keys() - {"type"} <= {*lists}:
        raise Refusal(
            f"of the house values, [{kind.tag()}.{WHOLE_CAMPAIGN}] can hold "
            f"{listed(lists) or 'none'}. Set the others at the table."
        )
    fields: Any = understood(record, _shape_of(kind), {})
    return msgspec.convert(fields | {"id": f":{kind.tag()}"}, kind)


def _part(kind: type[Part], record: Table, key: str, ids: Mapping[str, str]) -> Part:
    if "id" in record:
        raise Refusal(ID_IN_HEADING)
    if key not in ids:
        raise Refusal(f"nothing in the file has the id {quoted(key)}, so it has no owner.")
    fields: Any = understood(record, _shape_of(kind), ids)
    fields["id"] = ids[key]
    if _lacks_an_id(kind, record):
        fields |= {"id": f"{ids[key]}:{kind.tag()}", "owner": ids[key]}
    part = msgspec.convert(fields, kind, strict=False)
    if bare := next((word for word in _plain_words(part) if word in ids), None):
        raise Refusal(f'{quoted(bare)} is an id. Write "@{bare}", or give its table another id.')
    return part
