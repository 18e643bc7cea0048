"""A recap or a transcript as Markdown, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.structs import replace

from rules.core.journal.episodes import Episode
from rules.core.text_pictures import without_pictures
from rules.core.views.log import Line
from rules.core.views.recap import Chapter
from rules.engine.entries import Body, Card, Note, Speech
from rules.engine.text.plain_text import plain_text
from rules.engine.text.wiki_links import LINK, read_link

MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&$@]|^[-+=]|(?<=\d)[.)](?=\s|$)|:(?=//)|(?<=www)\.")


def recap_as_markdown(campaign: str, episode: Episode, chapters: Iterable[Chapter]) -> str:
    # The GM's Markdown is kept, but for HTML, pictures and links to the campaign.
    summary = LINK.sub(lambda found: read_link(found).words, without_pictures(episode.summary))
    summary = summary.replace("<", "&lt;").replace("![", "!&#91;")
    return _document(campaign, episode, (summary, *chain(*map(_chapter, chapters))))


def transcript_as_markdown(campaign: str, episode: Episode, lines: Iterable[Line]) -> str:
    return _document(campaign, episode, chain(*map(_transcribed, lines)))


def _transcribed(line: Line) -> Iterator[str]:
    if line.where:
        yield f"### {_text(line.where)}"
    yield _paragraph(line.body, line.only)


def _document(campaign: str, episode: Episode, paragraphs: Iterable[str]) -> str:
    heading = f"# {_text(campaign)}\n\n## {_text(episode.name)}"
    return "\n\n".join(filter(None, (heading, *paragraphs))) + "\n"


def _chapter(chapter: Chapter) -> Iterator[str]:
    continued = ", continued" * chapter.is_continued
    yield f"### {_text(chapter.title)}{continued}" if chapter.title else "---"
    yield _label(chapter.only)
    for line in chapter.lines:
        only = line.only if line.only != chapter.only else ""
        match line.drawn:
            case Speech(manner="narration", text=text):
                yield f"> {_paragraph(Note(text), only)}"
            case Card() as card:
                yield _paragraph(replace(card, rows=()), only)
            case body:
                yield _paragraph(body, only)


def _paragraph(body: Body, only: str) -> str:
    rows = [_text(text) for text in plain_words(body).splitlines() if text.strip()]
    first, *rest = rows or [""]
    if isinstance(body, Speech):
        speaker = _text(body.speaker)
        first = f"**{speaker}**{first.removeprefix(speaker)}"
    elif isinstance(body, Card):
        first = f"**{first}**"
    return "\\\n".join((f"{_label(only)} {first}".strip(), *rest))


def plain_words(body: Body) -> str:
    """Each text is read by itself, as on the page, and names and dice are no Markdown."""
    if isinstance(body, Card):
        lines = tuple(map(plain_text, body.lines))
        return replace(body, lines=lines, story=plain_text(body.story)).words()
    return replace(body, text=plain_text(body.text)).words()


def _label(only: str) -> str:
    return f"*({_text(only)})*" if only else ""


def _text(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text.strip())
