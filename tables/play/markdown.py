"""Prose as HTML that runs nothing and asks no other host for anything.

Every seat is sent the same bytes for a `[[link]]`: an anchor that leads nowhere, until the page
finds that its seat knows the name (static/js/prose/links.js).
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup, escape

from rules.core.text_pictures import SCHEME
from rules.engine.text.markdown import MARKUP, PARSER, parse
from rules.engine.text.plain_text import flattened, plain_text, words_of
from tables.live.pages.gm_notes import GM_NOTE, ShownNotes, piece_html

HEADINGS = {f"h{level}": f"h{level + 1}" for level in range(1, 6)}
PICTURE = re.compile(rf"{SCHEME}([0-9a-z]{{1,32}})")
PLACEHOLDER = re.compile("\x02[0-9]+\x03")
SHORT = 2000  # characters. Many short texts are cached, and a few long ones.

Tokens = Sequence[Token]


class _Renderer(RendererHTML):
    """markdown-it calls the method that is named after each token's type."""

    def text(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        html = super().text(tokens, idx, options, env)
        return PLACEHOLDER.sub(lambda found: _note(env.get(found[0], "")), html)

    def hardbreak(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return " <br>"  # The space keeps words apart for scripts that read an element's text.

    softbreak = hardbreak

    def task(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        box = tokens[idx].content
        return f'<span role="img" aria-label="{"Done" if "☑" in box else "To do"}">{box}</span>'

    def wiki_link(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        link = tokens[idx]
        words = self.renderInline(link.children or [], options, env) or escape(link.content)
        if not link.info:
            return str(words)
        title = f' title="{escape(link.info)}"' if link.content != link.info else ""
        return f'<a data-name="{escape(link.info)}"{title}>{words}</a>'

    def link_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        tokens[idx].attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
        return self.renderToken(tokens, idx, options, env)

    def image(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        """Loading any but an uploaded picture would tell another site who is reading."""
        description = escape(words_of(tokens[idx].children or ()))
        if found := PICTURE.fullmatch(str(tokens[idx].attrs["src"])):
            address = f"pictures/{found[1]}/"
            return f'<img class="in-text" src="{address}" alt="{description}" loading="lazy">'
        return str(description)


_renderer = _Renderer()


def _note(text: str) -> str:
    return GM_NOTE.format(inline(text)) if text else ""


def _html(text: str, shape: Callable[[list[Token]], list[Token]]) -> str:
    """A GM's note may cut across the Markdown around it, so a placeholder stands for it."""
    pieces = text.pieces if isinstance(text, ShownNotes) else ()
    keyed = {f"\x02{number}\x03": piece for number, piece in enumerate(pieces)}
    source = "".join(key if p.is_note else p.text for key, p in keyed.items()) or str(text)
    notes = {key: piece for key, piece in keyed.items() if piece.is_note}
    env = {key: note.text for key, note in notes.items()}
    html = _renderer.render(shape(parse(source)), PARSER.options, env)
    # What is left is in code or in an attribute, where it can have no formatting.
    return PLACEHOLDER.sub(lambda key: piece_html(notes[key[0]]) if key[0] in notes else "", html)


def _blocks(tokens: list[Token]) -> list[Token]:
    for block in tokens:
        block.tag = HEADINGS.get(block.tag, block.tag)  # the page has a title of its own
        if style := block.attrs.pop("style", None):  # the content policy forbids inline style
            block.attrs["class"] = str(style).removeprefix("text-align:")
        # Each item has the number that was typed, but for the custom of numbering them all 1.
        if block.type == "list_item_open" and block.info not in ("", "1"):
            block.attrs["value"] = int(block.info)
    return tokens


def _lines(tokens: list[Token]) -> list[Token]:
    return [Token("inline", "", 0, children=list(flattened(tokens)))]


def _fitted(tokens: list[Token]) -> list[Token]:
    if len(tokens) == 3 and tokens[0].type == "paragraph_open":
        return _lines(tokens)
    opening = Token("div_open", "div", 1, {"class": "prose fitted"})
    return [opening, *_blocks(tokens), Token("div_close", "div", -1)]


def _cached(render: Callable[[str], str]) -> Callable[[str], Markup]:
    short, long = (lru_cache(maxsize=size, typed=True)(render) for size in (2048, 64))

    @wraps(render)
    def cached(text: str) -> Markup:
        if isinstance(text, Markup):
            return text
        html = (short if len(text) < SHORT else long)(text)
        return Markup(html)  # noqa: S704 - the renderer escapes all text

    return cached


def _is_plain(text: str) -> bool:
    return not (isinstance(text, ShownNotes) or MARKUP.search(text))


@_cached
def markdown(text: str) -> str:
    """A document, in the story's type."""
    return f'<div class="prose" dir="auto">{_html(text, _blocks)}</div>'


@_cached
def prose(text: str) -> str:
    """In the type of the element around it, which must be one that can hold blocks."""
    return escape(text) if _is_plain(text) else _html(text, _fitted)


@_cached
def inline(text: str) -> str:
    """For a paragraph, a quotation or an excerpt. Its blocks become lines."""
    return escape(text) if _is_plain(text) else _html(text, _lines)


def pictures_at(html: Markup, table: str) -> Markup:
    """For a page that is not at the table's own address."""
    picture = Markup('<img class="in-text" src="')
    return html.replace(picture, picture + table)


def plain(text: str) -> str:
    """For an attribute, or the inside of a button."""
    return text if isinstance(text, Markup) else plain_text(text)


def spoken(text: str) -> str:
    """For a control's accessible name. A text that was joined to a GM's note arrives as HTML."""
    return plain_text(text.striptags() if isinstance(text, Markup) else text)


FILTERS = {each.__name__: each for each in (markdown, prose, inline, plain, spoken, pictures_at)}
