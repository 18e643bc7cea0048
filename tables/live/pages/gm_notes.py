"""Showing a GM the notes inside a text, wherever a view holds it."""

from typing import TypeVar

from markupsafe import Markup, escape

from rules.engine.forms.fields import Field
from rules.engine.seats import Viewer
from rules.engine.text.inline_notes import NotedText, Piece
from rules.engine.text.nested_text import map_text, noted_texts

T = TypeVar("T")
# It has no quotation marks, so it cannot break out of an attribute that a name is put in.
GM_NOTE = Markup("<span class=gm-note><b>GM only:</b> {}</span>")


class ShownNotes(NotedText):
    """A template that prints it prints the notes too."""

    __slots__ = ()

    def __html__(self) -> Markup:
        return Markup().join(map(piece_html, self.pieces))


def piece_html(piece: Piece) -> Markup:
    return GM_NOTE.format(piece.text) if piece.is_note and piece.text else escape(piece.text)


def as_read_by(viewer: Viewer, view: T) -> T:
    if not viewer.is_gm or not noted_texts(view):
        return view
    return map_text(view, _shown, skip=lambda struct: isinstance(struct, Field))


def _shown(text: str) -> str:
    return ShownNotes(text.source, text.pieces) if isinstance(text, NotedText) else text
