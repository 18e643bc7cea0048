"""Rewrites each way of linking as `[[Name|words]]`, and each picture as `![words](picture:KEY)`."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from msgspec.structs import replace

from rules.engine.text.wording import folded
from rules.files.notes.records import Property, Record
from tables.transfer.notes.readers import formats, notion
from tables.transfer.notes.readers.targets import Targets, without_note_suffix

INLINE = re.compile(
    r"""
      ``(?:[^`]|`(?!`))++`` | `[^`]++` | \\[\[!`]   # code and escapes, which stay as they are
    | !?\[\[(?P<wiki>[^\[\]]++)\]\](?!\()
    | !?\[(?P<words>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]
        \((?P<target><[^<>]*+>[^()]*+|(?:[^()]|\([^()]*+\))*+)\)
    | <img\s(?P<attributes>[^<>]*+)>
    """,
    re.VERBOSE,
)
FENCE = re.compile(r"[\s>]*+(`{3,}+(?!.*`)|~{3,})")
TABLE_LINE = re.compile(r"[\s>]*+(?:\||:?-++:? *+\|)")
TITLED_TARGET = re.compile(r"""(.*\S)\s++(?:"([^"]*)"|'([^']*)')""")
ATTRIBUTE = re.compile(r"""\b(src|alt)=["']([^"']*)""")
SCHEME = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
PICTURE_SIZE = re.compile(r"\d+(?:x\d+)?")
HEADING_MARK = re.compile(r"(?<! )#")  # "Clue #3" is a name.
LINKABLE_NAME = re.compile(r"[^\[\]|]{1,300}")


def with_links_rewritten(record: Record, targets: Targets) -> Record:
    links = _Links(targets, record.source)
    properties = tuple(
        Property(each.heading, links.in_property(each.value)) for each in record.properties
    )
    return replace(record, properties=properties, text=links.in_text(record.text))


class _Links:
    def __init__(self, targets: Targets, source: str) -> None:
        self._targets, self._source = targets, source
        self._in_table = False

    def in_property(self, value: str) -> str:
        if related := notion.relations(value):
            names = (self._targets.note(unquote(to), self._source) or own for own, to in related)
            return ", ".join(map(self._link, names))
        if _is_picture(value) and "\n" not in value:
            paths = value.split(", ") if all(map(_is_picture, value.split(", "))) else [value]
            return ", ".join(self._picture(unquote(path), "") or path for path in paths)
        return self.in_text(value)

    def in_text(self, text: str) -> str:
        return "\n".join(self._lines(text)) if "[" in text or "<img" in text else text

    def _lines(self, text: str) -> Iterator[str]:
        fence = ""
        for line in text.split("\n"):
            mark = found[1] if (found := FENCE.match(line)) else ""
            if fence or mark:
                fence = "" if fence and mark.startswith(fence) else fence or mark
                yield line
                continue
            goes_on = self._in_table and "|" in line
            self._in_table = goes_on or bool(TABLE_LINE.match(line))
            yield INLINE.sub(self._rewritten, line)
        self._in_table = False

    def _rewritten(self, found: re.Match[str]) -> str:
        """Whatever is not understood stays as it was typed."""
        if found["wiki"]:
            return self._wiki_link(found["wiki"]) or found[0]
        if found["target"]:
            return self._markdown_link(found["words"], found["target"]) or found[0]
        if found["attributes"]:
            given = dict(ATTRIBUTE.findall(found["attributes"]))
            if _is_picture(path := unquote(given.get("src", ""))):
                return self._picture(path, given.get("alt", "")) or found[0]
        return found[0]

    def _wiki_link(self, inside: str) -> str:
        target, _, words = (part.strip() for part in inside.replace("\\|", "|").partition("|"))
        path, heading = _split_heading(target)
        if _is_picture(path):
            return self._picture(path, words)
        if not path:
            return words or heading
        name = self._targets.note(path, self._source)
        if not name and (name := self._targets.known_as(path)):
            return self._link(name, words or path, heading)
        if not name and _is_attachment(path):
            return ""
        # A link to nothing here may lead to something that the campaign already has.
        typed = _name_in(path)
        return self._link(name if name and folded(name) != folded(typed) else typed, words, heading)

    def _markdown_link(self, words: str, target: str) -> str:
        target, title = target.strip(), ""
        if titled := TITLED_TARGET.fullmatch(target):
            target, title = titled[1], titled[2] or titled[3] or ""
        path, heading = _split_heading(target.strip("<>"))
        path, heading = unquote(path), unquote(heading)
        if _is_picture(path):
            return self._picture(path, "|".join(filter(None, (words, title))))
        if SCHEME.match(path) and not notion.id_of(path):
            return ""
        if path.endswith(".csv") and notion.id_of(path):
            return words  # A database is many things, with no page of its own.
        name = self._targets.note(path, self._source) if path else ""
        if not name and path.lower().endswith(formats.NOTES):
            name = words if notion.id_of(path) else _name_in(path)
        if not name or "[" in words or title:
            return ""
        return self._link(name, "" if words == name else words, heading if words == name else "")

    def _link(self, name: str, words: str = "", heading: str = "") -> str:
        if not LINKABLE_NAME.fullmatch(name):
            return words or name[:300]
        if words:
            return "[[{}{}{}]]".format(name, "\\|" if self._in_table else "|", words)
        return f"[[{name}]] › {heading}" if heading else f"[[{name}]]"

    def _picture(self, path: str, words: str) -> str:
        if not (key := self._targets.picture(path, self._source)):
            return ""
        # A file's name is no description, and may give away a secret.
        parts = (part.strip() for part in re.split(r"\\?\|", words))
        kept = (p for p in parts if p and not PICTURE_SIZE.fullmatch(p) and not _is_picture(p))
        description = re.sub(r"[\[\]]", "", ", ".join(kept))
        return f"![{description}](picture:{key})"


def _split_heading(target: str) -> tuple[str, str]:
    """A block's id, as in "Note#^a1b2", means nothing to a reader."""
    path, *headings = HEADING_MARK.split(target)
    return path.strip(), " › ".join(each for each in headings if not each.startswith("^"))


def _name_in(path: str) -> str:
    name = path if " / " in path else posixpath.basename(path) or path
    return notion.without_id(without_note_suffix(name))


def _is_picture(path: str) -> bool:
    return path.lower().endswith(formats.PICTURES) and not SCHEME.match(path)


def _is_attachment(path: str) -> bool:
    return path.lower().endswith((*formats.ADVICE, *formats.SPREADSHEETS))
