"""Notion's export as Markdown & CSV.

Each page is a file named "Title ID.md". A database is "Name ID.csv" for its current view and
"Name ID_all.csv" for every row, beside a folder with a page for each row.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable

from msgspec.structs import replace

from rules.files.notes.records import Property, Record
from tables.transfer.notes.readers.text import tidy_value

# Newer exports give a folder no id, or a short one if two have the same name.
ID_IN_NAME = re.compile(r" (?:[0-9a-f]{32}(?:_all)?|(?!\d{4}-\d{4})[0-9a-f]{4}-[0-9a-f]{4})$")
ID_IN_PATH = re.compile(r"(?: |%20)([0-9a-f]{32})(?:_all)?\.(?:md|csv)$")
ID_IN_ADDRESS = re.compile(
    r"^https://[\w.-]*notion\.(?:so|com|site)/[^?#]*([0-9a-f]{32})(?:[?#]|$)"
)
TITLE = re.compile(r"# (.+)\n*")
PROPERTY = re.compile(r"([^\s:#>*|!\[<-][^:]{0,100}): (.*)")
RELATED = re.compile(r" \((\S+)\)(?:, |$)")
ASIDE = re.compile(r"^<aside>\n((?:(?!</?aside>).)*+)</aside>$", re.MULTILINE | re.DOTALL)


def id_of(target: str) -> str:
    """Of the page or database at this path or address, if it is Notion's."""
    found = ID_IN_ADDRESS.match(target) or ID_IN_PATH.search(target)
    return found[1] if found else ""


def without_id(name: str) -> str:
    return ID_IN_NAME.sub("", name)


def is_partial_view(path: str, paths: Container[str]) -> bool:
    return bool(id_of(path)) and f"{path.removesuffix('.csv')}_all.csv" in paths


def relations(value: str) -> list[tuple[str, str]]:
    """The titles and targets in a property of the form "Title (target), Title (target)"."""
    *pieces, rest = RELATED.split(value)
    pairs = list(zip(pieces[::2], pieces[1::2], strict=True))
    return pairs if not rest and all(id_of(target) for _, target in pairs) else []


def with_pages_read(records: Iterable[Record]) -> list[Record]:
    """Pages get their titles and properties, and take the place of the rows that repeat them."""
    records = [_titled(record) if _is_page(record) else record for record in records]
    pages = Counter((record.folders, record.name) for record in records if _is_page(record))
    rows: dict[tuple[tuple[str, ...], str], list[Record]] = defaultdict(list)
    kept = []
    for record in records:
        title = _title_of(record, pages) if record.row and id_of(record.source) else None
        if title is None:
            kept.append(record)
        else:
            rows[record.folders, title].append(record)
    return [
        _with_properties(record, rows[record.folders, record.name]) if _is_page(record) else record
        for record in kept
    ]


def _is_page(record: Record) -> bool:
    return not record.row and bool(id_of(record.source))


def _titled(page: Record) -> Record:
    """The file's name is only the start of the title, and lacks its punctuation."""
    text = ASIDE.sub(_as_callout, page.text)
    if title := TITLE.match(text):
        return replace(page, name=title[1].strip(), text=text[title.end() :])
    return replace(page, text=text)


def _as_callout(aside: re.Match[str]) -> str:
    return "\n".join(f"> {line}".rstrip() for line in ["[!note]", *aside[1].strip().split("\n")])


def _title_of(row: Record, pages: Container[tuple[tuple[str, ...], str]]) -> str | None:
    """The title of the row's page, if that was exported too."""
    title = row.properties[0].value or "Untitled"
    return title if (row.folders, title) in pages else None


def _with_properties(page: Record, rows: list[Record]) -> Record:
    """They are its first paragraph. Where the page has one row, that says exactly what they are."""
    cells = rows[0].properties[1:] if len(rows) == 1 else ()
    text = f"{page.text}\n"
    for cell in cells:
        if "\n" in cell.value:
            text = text.replace(f"{cell.heading}: {cell.value}\n", "", 1)
    paragraph, _, rest = text.partition("\n\n")
    lines = [PROPERTY.fullmatch(line) for line in paragraph.rstrip("\n").split("\n")]
    found = [Property(line[1], tidy_value(line[2])) for line in lines if line]
    headings = {each.heading for each in found}
    if len(found) < len(lines) or (rows and headings.isdisjoint(_headings(rows[0]))):
        found, headings, rest = [], set(), text
    found += (cell for cell in cells if cell.value and cell.heading not in headings)
    return replace(page, properties=(*page.properties, *found), text=rest.strip("\n"))


def _headings(row: Record) -> set[str]:
    return {each.heading for each in row.properties}
