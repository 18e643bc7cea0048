"""What a note's Markdown says by its shape: links, pictures, and labelled lines and lists."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules.engine.text.inline_notes import noted
from rules.files.notes.records import Property

LINK = re.compile(r"\[\[([^\[\]|\\\n]+)(?:\\?\|([^\[\]\n]*))?\]\]")
PICTURE = re.compile(r"!\[(?P<words>[^\[\]\n]*)\]\(picture:(?P<key>[0-9a-z]{32})\)")
_LABELLED = re.compile(
    r"^[ \t>]{0,9}(?:[-*+] )?\**(\w[\w &'-]{0,40})\**::?\**[ \t]+(\S.*)$", re.MULTILINE
)
_BULLET = r"[ \t]{0,9}(?:[-*+]|\d{1,3}[.)]) (?:\[.\] )?"
_LISTED = re.compile(
    rf"^(?:#{{1,6}} )?\**(\w[\w &'-]{{0,40}}):?\**:?[ \t]*\n\n?((?:{_BULLET}.*\n?)+)", re.MULTILINE
)
_AFTER_A_NAME = re.compile(r":|\s[-\N{EN DASH}\N{EM DASH}(]")
_HEADING = re.compile(r"^(#{1,6})[ \t]+(.*)$", re.MULTILINE)
_FOR_THE_GM = re.compile(
    r"(?:for )?(?:the )?(?:gm|dm|keeper|referee)(?: ?s)?(?: eyes)?(?: only)?"
    r"(?: notes?| info| secrets?)?|notes? for the (?:gm|dm|keeper|referee)|secrets?|spoilers?"
)
_ALOUD = r"(?:to )?read[ -]?aloud(?: text)?|boxed[ -]?text"
_READ_ALOUD = re.compile(
    rf"^#{{1,6}}[ \t]+(?:{_ALOUD}):?[ \t]*\n(?P<section>(?:(?!#{{1,6}}[ \t]).*\n)*)"
    rf"|^>[ \t]?\[!(?:{_ALOUD})\].*\n(?P<callout>(?:>.*\n)+)"
    rf"|^\**(?:{_ALOUD})\**:\**[ \t]+(?P<line>\S.*\n)",
    re.MULTILINE | re.IGNORECASE,
)
_QUOTED = re.compile(r"(?:>.*\n)+")


def public(text: str) -> str:
    """Without the GM's inline notes and sections."""
    return str(noted(split_secrets(text)[0]))


def split_secrets(text: str) -> tuple[str, str]:
    """The rest of it, and its sections under headings such as "GM notes" or "Secrets"."""
    cuts, depth = [0], 0  # of the secret section that is open
    for heading in _HEADING.finditer(text):
        level, words = len(heading[1]), " ".join(re.findall(r"[^\W_]+", heading[2].casefold()))
        if depth and level <= depth and _ends_in_the_open(text[cuts[-1] : heading.start()]):
            cuts.append(heading.start())
            depth = 0
        if not depth and _FOR_THE_GM.fullmatch(words):
            cuts.append(heading.start())
            depth = level
    parts = [text[start:end] for start, end in pairwise((*cuts, len(text)))]
    return "".join(parts[::2]).strip(), "".join(parts[1::2]).strip()


def _ends_in_the_open(text: str) -> bool:
    """A cut inside an inline note would leave the rest of that note with no marker."""
    return str(noted(f"{text}\n\0")).endswith("\0")


def read_aloud(text: str) -> tuple[str, str]:
    """The first section, callout or line that is marked so, as written, and the words in it."""
    text = split_secrets(text)[0] + "\n"
    found = _READ_ALOUD.search(text)
    if not found or not _ends_in_the_open(text[: found.start()]):
        return "", ""
    block, words = found[0], (found["section"] or found["callout"] or found["line"] or "").lstrip()
    if words.startswith(">") and "[!" in words.partition("\n")[0]:
        return "", ""  # another callout, which may be a secret one
    if box := _QUOTED.match(words):  # What follows the quotation is the GM's again.
        block = block.removesuffix(words[box.end() :])
        words = re.sub(r"^>[ \t]?", "", box[0], flags=re.MULTILINE)
    return (block.strip(), words.strip()) if _ends_in_the_open(block) else ("", "")


def plain(text: str) -> str:
    return LINK.sub(lambda link: link[2] or link[1], text)


def links(text: str) -> list[str]:
    return list(dict.fromkeys(link[1].strip() for link in LINK.finditer(text)))


def names(text: str) -> list[str]:
    """From a list of links, of lines, or with commas between."""
    found = []
    for part in re.split("\n" if "\n" in text.strip() else r"[,;](?![^\[\]]{0,300}\]\])", text):
        found += links(part) or [part.strip(" \t*_")]
    return list(dict.fromkeys(filter(None, found)))


def stated(text: str) -> Iterator[Property]:
    """Lines such as "Cast: Odile, Pim", and lists under a heading."""
    for line in _LABELLED.finditer(text):
        yield Property(line[1], line[2].strip())
    for section in _LISTED.finditer(text):
        items = (re.sub(f"^{_BULLET}", "", line) for line in section[2].splitlines())
        heads = (link[0] if (link := LINK.search(i)) else _AFTER_A_NAME.split(i)[0] for i in items)
        yield Property(section[1], "\n".join(heads))


def first_words(text: str) -> str:
    """Its first line of prose, without the marks of a quotation."""
    for paragraph in re.split(r"\n\s*\n", PICTURE.sub("", public(text))):
        lines = [
            line.lstrip("> \t")
            for line in paragraph.splitlines()
            if line.strip() and not (line.startswith("#") or _LABELLED.match(line))
        ]
        if lines:
            return unquoted(" ".join(lines))
    return ""


def unquoted(words: str) -> str:
    match = re.fullmatch('["“]([^"“”]+)["”]', words.strip())
    return match[1] if match else words


def pieces(text: str, limit: int) -> list[str]:
    """All of it, broken between paragraphs or words where that is possible."""
    found, start = [], 0
    while len(text) - start > limit:
        breaks = (text.rfind(gap, start + limit // 2, start + limit) for gap in ("\n\n", "\n", " "))
        end = next((at for at in breaks if at > 0), start + limit)
        found.append(text[start:end])
        start = end
    return [piece.strip() for piece in (*found, text[start:])]
