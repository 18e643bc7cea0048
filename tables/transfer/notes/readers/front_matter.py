"""The properties at the top of a note.

People type them without knowing YAML, so each is read by itself. One that YAML would refuse, or
would drop words of, is taken as it was typed.
"""

import re
from collections.abc import Iterator
from textwrap import dedent

import yaml

from rules.engine.text.wording import quoted
from rules.files.faults import BadFile
from rules.files.notes.records import Property
from tables.transfer.notes.readers.text import tidy_value

OPENING = re.compile(r"\s*+---[ \t]*\n")
CLOSING = re.compile(r"^(?:---+|\.\.\.)[ \t]*$", re.MULTILINE)
KEY = re.compile(r"""("[^"\n]+"|'[^'\n]+'|[^\s:#>*|\[{<-][^:\n]{0,100}):(?!//)""")
COMMENT = re.compile(r"(?:^|\s)#\s")
WIKI_LINK = re.compile(r"\[\[[^\[\]]+\]\]")
YAML_STARTS = ('"', "'", "[", "{", "|", ">", "\n")
# Past these, PyYAML takes too long.
MOST_YAML_LETTERS = 50_000
MOST_YAML_BRACKETS = 200


def split_front_matter(note: str) -> tuple[tuple[Property, ...], str]:
    """The properties, and the text below them. It is a `BadFile` if they cannot be told apart."""
    if not (opening := OPENING.match(note)):
        return (), note
    closing = CLOSING.search(note, opening.end())
    block = dedent(note[opening.end() : closing.start() if closing else None])
    lines = block.split("\n")
    first = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    if block.strip() and not KEY.match(first):
        return (), note  # It starts with a horizontal rule.
    if not closing:
        raise BadFile("no line of --- ends them.")
    found = (each for heading, typed in _items(lines) for each in _properties(heading, typed))
    return tuple(found), note[closing.end() :]


def _items(lines: list[str]) -> list[tuple[str, str]]:
    items: list[tuple[str, list[str]]] = []
    comments = []
    for line in lines:
        if key := KEY.match(line):
            items.append((key[1].strip().strip("\"'"), [line[key.end() :].strip()]))
        elif line.startswith("#"):
            comments.append(("Comment", [line.lstrip("# ")]))
        elif items and (not line or line[0] in " \t-]}"):
            items[-1][1].append(line)
        elif line.strip():
            raise BadFile(f"{quoted(line[:60])} is not of the form “name: value”.")
    return [(heading, "\n".join(typed).rstrip()) for heading, typed in items + comments]


def _properties(heading: str, typed: str) -> list[Property]:
    if typed.startswith(YAML_STARTS) and (parsed := _parsed(heading, typed)) is not None:
        return parsed
    if "\n" not in typed and (comment := COMMENT.search(typed, 1)):
        remark = Property("Comment", typed[comment.end() :].strip())
        return [*_properties(heading, COMMENT.split(typed)[0].strip()), remark]
    values = re.split(r"\n[ \t]*- ", typed)
    if len(values) > 1 and not values[0]:
        return [Property(heading, tidy_value(value)) for value in values[1:]]
    lines = "\n".join(line.strip() for line in typed.split("\n"))
    # As in YAML, a long value may be wrapped.
    return [Property(heading, tidy_value(re.sub(r"(?<=.)\n(?=.)", " ", lines)))]


def _parsed(heading: str, typed: str) -> list[Property] | None:
    if len(typed) > MOST_YAML_LETTERS or typed.count("[") + typed.count("{") > MOST_YAML_BRACKETS:
        return None
    source = "key: " + re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), typed)
    try:
        # BaseLoader leaves "no" and "21:40" as they are.
        (document,) = yaml.compose_all(source, yaml.BaseLoader)
        ((_, value),) = document.value
        found = list(_flattened(heading, value, source, set()))
    except (yaml.YAMLError, RecursionError, ValueError):
        return None
    kept = " ".join(f"{each.heading} {each.value}" for each in found)
    unescaped = " ".join(word for word in typed.split() if "\\" not in word)
    if re.search("[\0\ud800-\udfff]", kept) or not _words(unescaped) <= _words(kept):
        return None
    return [Property(each.heading, tidy_value(each.value)) for each in found] or [
        Property(heading, "")
    ]


def _flattened(heading: str, node: yaml.Node, source: str, seen: set[int]) -> Iterator[Property]:
    """A list repeats its heading, as a spreadsheet would with a column for each item."""
    if id(node) in seen:
        raise yaml.YAMLError("Aliases can multiply a text without limit.")
    seen.add(id(node))
    typed = source[node.start_mark.index : node.end_mark.index]
    if isinstance(node, yaml.ScalarNode):
        yield Property(heading, node.value)
    elif WIKI_LINK.fullmatch(typed):  # To YAML, it is a list in a list.
        yield Property(heading, typed)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            if isinstance(item, yaml.MappingNode) and len(item.value) == 1:  # - A sentence: more
                yield Property(heading, source[item.start_mark.index : item.end_mark.index].strip())
            else:
                yield from _flattened(heading, item, source, seen)
    else:
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.YAMLError("A heading must be text.")
            yield from _flattened(f"{heading} / {key.value}", value, source, seen)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
