"""Notes inside a text, as Markdown editors write them. They are for the GM alone.

A world holds such a text as a `NotedText`, which is the string that players may read. Whatever a
rule or a template does with it, the notes stay behind unless it asks for them by name. So does
whom `[[Odile Quill|a stranger]]` stands for.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from rules.engine.text.wiki_links import OPENING, as_a_players, for_players, with_secrets_of

_TO_THE_END = r"\Z"  # what closes a note that nothing else does
_PERCENTS = rf"(?<!\\)(?<!\\%)%%.*?(?:%%|{_TO_THE_END})"
_COMMENT = rf"(?<!\\)<!--.*?(?:-->|{_TO_THE_END})"
# It runs to a blank line, since Markdown lets the later lines of a quotation go without a ">".
_CALLOUT = rf"(?:>[ \t]{{0,4}}){{0,9}}(?<!\\)\[!(?:secret|gm).*?(?=\n[ \t\r]*\n|{_TO_THE_END})"
_FENCE = r"(?:---|\+\+\+)"
_FRONT_MATTER = rf"\A[\s\ufeff]*({_FENCE})[ \t\r]*\n.*?(?:^\1[ \t\r]*$|{_TO_THE_END})"
# What is left of it in a field of one line.
_FLAT_FRONT_MATTER = rf"\A--- [\w -]+:.*?(?: ---(?!\S)|{_TO_THE_END})"

_KINDS = (_FRONT_MATTER, _FLAT_FRONT_MATTER, _PERCENTS, _COMMENT, _CALLOUT)
# A marker inside another kind of note may count or not. Both readings are tried, and both hide.
_READINGS = [
    re.compile(p, re.DOTALL | re.MULTILINE | re.IGNORECASE) for p in ("|".join(_KINDS), *_KINDS)
]
_OPENER = re.compile(rf"%%|<!--|\[!(?:secret|gm)|\A\\*{_FENCE}", re.IGNORECASE)
_ESCAPE = re.compile(rf"\\(?=%%|<!--|\[!(?:secret|gm))|\A\\(?=\\*{_FENCE})", re.IGNORECASE)
_MARKERS = re.compile(
    rf"%%|<!--|-->|^[> \t]+|\[!(?:secret|gm)[^\]\n]{{0,40}}\][+-]?|^{_FENCE}|{_FENCE}\s*\Z",
    re.MULTILINE | re.IGNORECASE,
)
SIGNS = ("%%", "<!--", "[!", "---", "+++", OPENING)  # a text with none of these hides nothing


class Piece(NamedTuple):
    text: str
    is_note: bool


class NotedText(str):
    """What players read of a text. Its `source` is all that was written, and is what is stored."""

    __slots__ = ("pieces", "source")

    pieces: tuple[Piece, ...]
    source: str

    def __new__(cls, source: str, pieces: tuple[Piece, ...] = ()) -> Self:
        pieces = pieces or tuple(_pieces(source))
        text = super().__new__(cls, for_players(_without_notes(pieces)))
        text.pieces, text.source = pieces, source
        return text

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(piece.text for piece in self.pieces if piece.is_note and piece.text)

    def __eq__(self, other: object) -> bool:
        """An edit to a note is a change, and no cache may take one form of a text for another."""
        return (
            type(other) is type(self)
            and self.pieces == other.pieces
            and self.source == other.source
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.source)


def noted(source: str, *, has_notes: bool = True) -> str:
    """Reads a text as it is stored, or as a GM typed it. Without notes, only its links hide."""
    if type(source) is not str or not any(sign in source for sign in SIGNS):
        return source
    text = NotedText(source, () if has_notes else (Piece(source, is_note=False),))
    return source if str(text) == source else text


def literal(typed: str, replacing: str = "", *, has_notes: bool = True) -> str:
    """Reads what a player typed, in which a marker is only text. The GM's notes are kept."""
    text = as_a_players(_OPENER.sub(r"\\\g<0>", typed) if has_notes else typed)
    notes: tuple[str, ...] = ()
    if isinstance(replacing, NotedText):
        notes = replacing.notes
        shown = "".join(piece.text for piece in replacing.pieces if not piece.is_note)
        linked = with_secrets_of(shown, text)
        if str(noted(linked, has_notes=has_notes)) == typed:  # A name may hold a marker.
            text = linked
    kept = (f"%% {re.sub('%(?=%)', '% ', note)} %%" for note in notes)
    return noted(" ".join((text, *kept)), has_notes=has_notes)


def source_of(text: str) -> str:
    return text.source if isinstance(text, NotedText) else text


def _pieces(source: str) -> Iterator[Piece]:
    spans: list[list[int]] = []
    for start, end in sorted(m.span() for reading in _READINGS for m in reading.finditer(source)):
        if spans and start < spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    position = 0
    for start, end in spans:
        yield Piece(_ESCAPE.sub("", source[position:start]), is_note=False)
        yield Piece(_MARKERS.sub("", source[start:end].strip()).strip(), is_note=True)
        position = end
    yield Piece(_ESCAPE.sub("", source[position:]), is_note=False)


def _without_notes(pieces: tuple[Piece, ...]) -> str:
    """No gap shows where a note was: of the space on its two sides, only the wider is kept."""
    texts = [piece.text for piece in pieces if not piece.is_note]
    if len(texts) == 1:
        return texts[0]
    joined, gap = [], ""
    for text in texts:
        before = text[: len(text) - len(text.lstrip())]
        gap = max(gap, before, key=lambda space: (space.count("\n"), len(space)))
        if words := text.strip():
            joined += [gap, words]
            gap = text[len(text.rstrip()) :]
    return "".join(joined[1:])
