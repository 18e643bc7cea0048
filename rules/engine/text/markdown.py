"""The Markdown in which all prose is written, as tokens."""

import re

from linkify_it import LinkifyIt  # type: ignore[import-untyped]
from linkify_it.main import Match  # type: ignore[import-untyped]
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, list_block
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rules.engine.text.wiki_links import LINK, keeps_a_secret, read_link

TIMES = re.compile(r"(?<=[\d)])\*(?=[\w(@])|(?<=\w)\*(?=[\d(@])|(?<=\d)\*\*(?=\d)")
YEAR = re.compile(r"\d{3}|0\d")  # or some other number with which no list begins
BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
CALLOUT = re.compile(r"\[!([\w-]{1,40})\][+-]?[ \t]*(.*)\n?")
TASK = re.compile(r"\[([ xX])\] ")
# Most of what is said at a table has none of these, and is never parsed.
MARKUP = re.compile(r"[\n\r*_`~\[<\\&]|://|(?i:www\.)|\A(?:[\s>#]|[-+]\B|\d+[.)](?!\S))")
AFTER_WWW = re.compile(r"[\w-]{1,63}\.\w\S{0,2000}")
BAR = "\x04"  # stands for the "|" of a link, at which a table would end its cell


def parse(text: str) -> list[Token]:
    """Beside markdown-it's own tokens, there are `wiki_link`, `task` and `callout_title_open`."""
    return PARSER.parse(LINK.sub(lambda found: found[0].replace("|", BAR), text))


def _restore_bars(state: StateCore) -> None:
    for block in state.tokens:
        block.content = block.content.replace(BAR, "|")


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found or (found["escape"] and not keeps_a_secret(found)):
        return False
    link = read_link(found)
    if not (link.name or link.words):
        return False
    if not silent:
        token = state.push("wiki_link", "a", 0)
        token.info, token.content = link.name, link.words
        token.children = []
        if link.words != link.name:
            state.md.inline.parse(link.words, state.md, state.env, token.children)
    state.pos = found.end()
    return True


def _line_break(state: StateInline, silent: bool) -> bool:
    """A table's cell has no other way to begin a line."""
    found = BREAK.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.push("hardbreak", "br", 0)
        state.pos = found.end()
    return bool(found)


def _multiplication(state: StateInline, silent: bool) -> bool:
    """The asterisks of 2*d6 and 3*d8 are no emphasis."""
    found = TIMES.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.pending += found[0]
        state.pos = found.end()
    return bool(found)


def _list(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    is_in_a_list = state.listIndent >= 0
    if not is_in_a_list and YEAR.match(state.src, state.bMarks[line] + state.tShift[line]):
        return False
    return list_block(state, line, end_line, silent)


def _callouts_and_tasks(state: StateCore) -> None:
    """Each is known by how its first paragraph begins."""
    tokens: list[Token] = []
    for token in state.tokens:
        is_paragraph = len(tokens) > 1 and tokens[-1].type == "paragraph_open"
        within = tokens[-2].type if is_paragraph else ""
        if within == "blockquote_open" and (found := CALLOUT.match(token.content)):
            tokens[-2].attrs |= {"class": "callout", "data-callout": found[1].lower()}
            tokens[-1:-1] = (
                Token("callout_title_open", "p", 1, {"class": "callout-title"}, block=True),
                Token("inline", "", 0, content=found[2] or found[1].capitalize(), children=[]),
                Token("callout_title_close", "p", -1, block=True),
            )
            token.content = token.content[found.end() :]
        elif within == "list_item_open" and (found := TASK.match(token.content)):
            tokens[-2].attrs["class"] = "task"
            token.content = token.content[found.end() :]
            token.children = [Token("task", "", 0, content="☐ " if found[1] == " " else "☑ ")]
        tokens.append(token)
    state.tokens[:] = tokens


def _length_after_www(linkify: LinkifyIt, text: str, start: int) -> int:
    """The address ends where it would with its scheme."""
    found = AFTER_WWW.match(text, start)
    length: int = linkify.test_schema_at(f"//{found[0]}", "https:", 0) if found else 0
    return max(length - len("//"), 0)


def _add_scheme(linkify: LinkifyIt, address: Match) -> None:
    address.url = f"https://{address.url}"


PARSER = MarkdownIt("commonmark", {"html": False, "linkify": True})
# Without its scheme or "www.", an address cannot be told from a file's name or a missing space.
PARSER.linkify = LinkifyIt({"//": None, "ftp:": None}, {"fuzzy_link": False, "fuzzy_email": False})
PARSER.linkify.add("www.", {"validate": _length_after_www, "normalize": _add_scheme})
PARSER.enable(["table", "strikethrough", "linkify"])
PARSER.disable("reference")  # One long address, named many times, would make a huge page.
PARSER.block.ruler.at("list", _list, {"alt": ["paragraph", "reference", "blockquote"]})
PARSER.core.ruler.before("inline", "restore_bars", _restore_bars)
PARSER.core.ruler.before("inline", "callouts_and_tasks", _callouts_and_tasks)
PARSER.inline.ruler.before("escape", "wiki_link", _wiki_link)
PARSER.inline.ruler.before("emphasis", "multiplication", _multiplication)
PARSER.inline.ruler.before("autolink", "line_break", _line_break)
