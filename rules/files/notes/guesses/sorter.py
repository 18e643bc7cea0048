"""Settling what each record becomes and is called: by choice, as before, or by a guess."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.import_notes import Origin
from rules.engine.text.blank_text import is_blank
from rules.files.notes.guesses.choices import SKIP, TEXT_TO, Choices, becomes_key, text_key
from rules.files.notes.guesses.columns import Columns
from rules.files.notes.guesses.guesser import Guesser
from rules.files.notes.guesses.origins import find_origins
from rules.files.notes.items import Item
from rules.files.notes.markup import plain
from rules.files.notes.records import Property, Record
from rules.files.notes.sorts import NOTE, SCENE, SORTS, digest, heading_key

NUMBERINGS = ("#", "id", "no", "nr", "number")


class Sorter:
    def __init__(self, guesser: Guesser, choices: Choices, columns: Columns) -> None:
        self._guesser, self._choices, self._columns = guesser, choices, columns
        kinds = {f"{SCENE.key}:{kind.key}": f"Scene: {kind.name}" for kind in guesser.kinds}
        self.options = {key: sort.label for key, sort in SORTS.items()} | {SKIP: "Skip"} | kinds
        self.headings: defaultdict[str, dict[str, None]] = defaultdict(dict)  # by table

    def sorted(self, records: Iterable[Record], origins: Iterable[Origin]) -> list[Item]:
        items = self._guessed(records)
        for item in items:
            self._choose(item)
        find_origins(items, origins)
        for item in items:
            if item.origin:
                self._choose(item)
            if item.becomes == SKIP:
                item.skip("You chose to skip it.")
            elif is_blank(item.name):
                item.skip(f"It has nothing under {item.sort.field_label('name')}.")
                for each in item.record.properties:  # for the GM to say which holds the name
                    self._columns.field(item.sort, each.heading, each.value)
            is_skip = self._choices.now(becomes_key(item.key), (SKIP,))
            if is_skip or item.becomes != SKIP:
                self._choices.remember(becomes_key(item.key), is_skip)
        return self._with_rows_joined_to_notes(items)

    def name_of_row(self, item: Item) -> Property | None:
        """If no column is called anything like "Name", it is the first, unless that has a use."""
        sort, headings = item.sort, self.headings[item.group]
        named = [h for h in headings if self._columns.field(sort, h) == "name"]
        first = next((h for h in headings if heading_key(h) not in NUMBERINGS), "")
        if not named and first and not self._guesser.field(sort, first):
            named = [first] if self._columns.field(sort, first, usual="name") == "name" else []
        cells = (p for p in item.record.properties if p.heading in named and p.value.strip())
        return next(cells, None)

    def _guessed(self, records: Iterable[Record]) -> list[Item]:
        items, seen = [], Counter[str]()
        for record in records:
            first = record.properties[0].value if record.row and record.properties else ""
            seen[key := digest(record.source, first)] += 1
            folder = record.source.rpartition("/")[0]
            group = record.source if record.row else f"{folder}/"
            items.append(Item(record, digest(key, seen[key]), group, self._guesser.sort(record)))
            if record.row:
                self.headings[group] |= dict.fromkeys(p.heading for p in record.properties)
        tables = {name: self._guesser.table_sort([*each]) for name, each in self.headings.items()}
        for item in items:
            item.guess = item.guess or tables.get(item.group, "")
        return items

    def _choose(self, item: Item) -> None:
        """Sets what it becomes and where its text goes. This preview's choices come first."""
        choices, options = self._choices, self.options
        origin, group = item.origin, digest(item.group)
        own, shared = becomes_key(item.key), becomes_key(group)
        for_group = choices.lasting(shared, options)
        as_before = origin.becomes if origin and item.guess in ("", origin.guess) else ""
        item.becomes = (
            choices.now(own, options)
            or choices.now(shared, options)
            or choices.earlier(own, (SKIP,))
            or choices.earlier(shared, (SKIP,))
            or (as_before if as_before in options else as_before.partition(":")[0])
            or for_group
            or item.guess
            or NOTE.key
        )
        for_group = choices.lasting(text_key(group), TEXT_TO)
        item.text_to = (
            choices.now(text_key(item.key), TEXT_TO)
            or choices.now(text_key(group), TEXT_TO)
            or (origin.text_to if origin else "")
            or for_group
        )
        record = item.record
        cell = self.name_of_row(item) if record.row else None
        item.name = " ".join(plain(cell.value).split()) if cell else record.name
        item.content = digest(record.text, [p for p in record.properties if p is not cell])

    def _with_rows_joined_to_notes(self, items: list[Item]) -> list[Item]:
        """A row and a note of one name are one thing, as in an export of a Notion database."""
        live = [item for item in items if item.status != "skipped"]
        notes = {(item.sort.key, item.called): item for item in live if not item.record.row}
        joined = set()
        for row in live:
            if row.record.row and (note := notes.pop((row.sort.key, row.called), None)):
                own, name = note.record.properties, self.name_of_row(row)
                known = {(heading_key(each.heading), each.value) for each in own}
                more = (
                    each
                    for each in row.record.properties
                    if each is not name and (heading_key(each.heading), each.value) not in known
                )
                note.record = replace(note.record, properties=(*own, *more))
                joined.add(row)
        return [item for item in items if item not in joined]
