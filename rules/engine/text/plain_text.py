"""Prose where there is no room for its blocks, or for any formatting."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from markdown_it.token import Token

from rules.engine.text.markdown import MARKUP, parse

TITLES = ("heading", "callout_title", "th")
_ADDRESS = re.compile(r"\]\((?=[a-z]+:)")


def plain_text(text: str) -> str:
    """Its words without their markers, for a label, an excerpt or a search hit."""
    return _plain_text(str(text)) if MARKUP.search(text) else str(text)


@lru_cache(maxsize=512)
def _plain_text(text: str) -> str:
    # Words that were escaped must not come out as a picture, whose readers would be served it.
    return _ADDRESS.sub("] (", words_of(flattened(parse(text))))


def words_of(tokens: Iterable[Token]) -> str:
    return "".join(
        "\n" if token.tag == "br" else words_of(token.children or ()) or token.content
        for token in tokens
    )


def flattened(blocks: Iterable[Token]) -> Iterator[Token]:
    """The inline tokens alone. Each block begins a line, and a title is bold."""
    gap: list[Token] = []
    bullet, is_title = "", False
    for block in blocks:
        kind, _, side = block.type.rpartition("_")
        if kind in TITLES:
            is_title = side == "open"
        if block.type == "list_item_open":
            bullet = "" if block.attrs else f"{block.info}. " if block.info else "• "
        elif kind in ("th", "td") and side == "close":
            gap = [_text(" · ")]
        elif block.type == "tr_close":
            gap = [Token("hardbreak", "br", 0)]
        elif block.content:
            words = block.children or [Token("code_inline", "code", 0, content=block.content[:-1])]
            if is_title:
                words = [Token("strong_open", "b", 1), *words, Token("strong_close", "b", -1)]
            yield from (*gap, _text(bullet), *words)
            gap, bullet = [Token("hardbreak", "br", 0)], ""


def _text(words: str) -> Token:
    return Token("text", "", 0, content=words)
