"""A campaign's channel on Discord, by its webhook."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from urllib.parse import urljoin

import msgspec
from django.core.exceptions import ValidationError
from yarl import URL

from rules.core.notices.notice import Notice
from tables.models import DiscordId, Recipient, Site
from tables.notices.links import table_path
from tables.notices.service import Request, Response, Service, Verdict
from tables.reach.switch import SWITCH

LONGEST_MESSAGE = 2000
MESSAGES_PER_RECAP = 5
SUPPRESS_EMBEDS = 1 << 2
WEBHOOK = re.compile(
    r"https?://[^/?#]+/api(/v\d+)?/webhooks/\d+/[\w-]+(\?(thread_id=\d+&?)?(wait=true)?)?", re.ASCII
)
NOT_A_WEBHOOK = (
    "That is not a Discord webhook's address, which begins https://discord.com/api/webhooks/. "
    "In the channel's settings choose Integrations, Webhooks, and Copy Webhook URL."
)
# Discord reads a backslash before any punctuation as an escape. A colon makes a link or an emoji.
MARKUP = re.compile(
    r"[\\`*_~|\[\]<>#@]|:(?=\S)|^[-+]|(?<=\d)\.(?=\s)|(?<=discord)\.", re.IGNORECASE
)
# What CommonMark has and Discord lacks. Other escapes are matched only to be stepped over.
UNKNOWN_TO_DISCORD = re.compile(r"\\.|&lt;|&#91;", re.DOTALL)
IN_DISCORD = {"\\\n": "\n", "&lt;": "\\<", "&#91;": "\\["}


class RateLimit(msgspec.Struct):
    retry_after: float


class Discord(Service):
    key = "discord"
    name = "Discord"
    hosts = ("discord.com", "ptb.discord.com", "canary.discord.com", "discordapp.com")

    def check_address(self, address: str) -> None:
        with suppress(ValidationError):
            super().check_address(address)
            if WEBHOOK.fullmatch(address):
                return
        raise ValidationError(NOT_A_WEBHOOK)

    def requests(self, recipient: Recipient, notice: Notice) -> list[Request]:
        table = urljoin(
            SWITCH.shared_origin or Site.load().address, table_path(recipient.campaign_id)
        )
        link = f"[Go to the table](<{table}>)"
        ids = list(DiscordId.objects.filter(seat=notice.seat).values_list("number", flat=True))
        if notice.cause == "recap":
            messages = _recap(notice.text, link)
        else:
            mention = "".join(f"<@{number}> " for number in ids)
            messages = _fitted(mention + as_text(notice.text), link, most=1)
        # Unless it is asked to wait, Discord answers that all is well before it knows.
        url = str(URL(recipient.address).update_query(wait="true"))
        options = {"allowed_mentions": {"parse": [], "users": ids}, "flags": SUPPRESS_EMBEDS}
        headers = {"Content-Type": "application/json"}
        return [
            Request(url, msgspec.json.encode({"content": content, **options}), headers)
            for content in messages
        ]

    def verdict(self, response: Response) -> Verdict:
        if response.status == HTTPStatus.UNAUTHORIZED:  # Discord bans a site that keeps trying.
            return Verdict("gone", "Discord does not accept this address (401).")
        verdict = super().verdict(response)
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            with suppress(msgspec.DecodeError):
                limit = msgspec.json.decode(response.body, type=RateLimit)
                return replace(verdict, wait=limit.retry_after)
        return verdict


def as_text(text: str) -> str:
    """One line that Discord shows as it was typed."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _recap(markdown: str, link: str) -> list[str]:
    text = UNKNOWN_TO_DISCORD.sub(lambda found: IN_DISCORD.get(found[0], found[0]), markdown)
    return _fitted(text, link, MESSAGES_PER_RECAP)


def _fitted(text: str, link: str, most: int) -> list[str]:
    """Messages that break between lines, if they can. The last ends with the link."""
    room = LONGEST_MESSAGE - _length(f"\n…\n{link}")
    messages = [""]
    for piece in _pieces(text, room):
        if _length(messages[-1] + piece) > room:
            messages.append("")
        messages[-1] += piece
    *earlier, last = (filled := [each.strip() for each in messages if each.strip()] or [""])[:most]
    return [*earlier, last + "\n…" * (len(filled) > most) + f"\n{link}"]


def _pieces(text: str, room: int) -> Iterator[str]:
    for line in text.splitlines(keepends=True):
        if _length(line) <= room:
            yield line
        else:  # by words, and never between a backslash and what it escapes
            yield from re.findall(r"(?:\\.|\S){1,100}|\s", line)


def _length(text: str) -> int:
    """The stricter of the two ways to count, in which an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
