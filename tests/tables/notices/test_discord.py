import json
import logging
import re

import pytest

from config.logs import DiscreetFormatter
from rules.core.notices.notice import Notice
from tables.models import DiscordId, Recipient, Site
from tables.notices.discord import MESSAGES_PER_RECAP, Discord, as_text
from tables.notices.service import Response
from tests.stand_ins import WEBHOOK_PATH, WEBHOOK_TOKEN
from tests.tables.notices.turning_on import ANNS_ID, press

WEBHOOK = f"https://discord.com{WEBHOOK_PATH}"


@pytest.fixture
def posts(gm):
    press(gm, "channel", webhook=WEBHOOK)

    def posts(cause, text, seat=""):
        notice = Notice(cause, "1", text, seat, public=True)
        return [json.loads(r.body) for r in Discord().requests(Recipient.objects.get(), notice)]

    return posts


@pytest.mark.parametrize(
    ("address", "is_accepted"),
    [
        (WEBHOOK, True),
        (f" https://discordapp.com{WEBHOOK_PATH}?thread_id=12 ", True),
        (WEBHOOK.replace("/api/", "/api/v10/"), True),
        (WEBHOOK.replace("https", "http"), False),
        (WEBHOOK.replace("discord.com", "discord.com.example.org"), False),
        (WEBHOOK.replace("discord.com", "discord.com@example.org"), False),
        (f"{WEBHOOK}/slack", False),
        (f"{WEBHOOK}/../../../users/1", False),
        ("https://discord.com/channels/1/2", False),
        ("", False),
    ],
)
def test_only_discords_webhooks_are_accepted_and_none_is_shown(gm, address, is_accepted):
    assert WEBHOOK_TOKEN not in press(gm, "channel", webhook=address)
    assert Recipient.objects.exists() == is_accepted
    for channel in Recipient.objects.all():
        [request] = Discord().requests(channel, Notice("episode", "1", "It begins."))
        assert request.url.endswith("wait=true")
        Discord().check_address(request.url)  # as the client does, before it sends


def test_choices_are_saved_without_the_address_and_a_player_cannot_remove_it(posts, gm, ann):
    press(gm, "channel", wants_recaps="on")
    press(ann, "off", recipient=Recipient.objects.get().pk)
    assert list(Recipient.objects.values_list("address", "wants_recaps")) == [(WEBHOOK, True)]


def test_the_address_is_on_no_admin_page_and_in_no_log(posts, campaign, site_admin):
    for page in ("", f"{campaign.id}/change/", f"{campaign.id}/delete/"):
        response = site_admin.client.get(f"/admin/tables/campaign/{page}")
        assert response.status_code == 200
        assert WEBHOOK_TOKEN not in response.text
    record = logging.makeLogRecord({"msg": "%s", "args": (OSError(f"No route to {WEBHOOK}"),)})
    assert WEBHOOK_TOKEN not in DiscreetFormatter().format(record)


def test_a_post_can_mention_only_the_one_that_it_is_for(posts, campaign, ann, bo):
    Site.objects.update_or_create(pk=1, defaults={"address": "https://example.org/rpg/"})
    press(ann, "discord-id", number=f" {ANNS_ID} ")
    [for_ann] = posts("turn", "@everyone <@1> moves.", ann.seat.id)
    assert for_ann["content"] == (
        f"<@{ANNS_ID}> \\@everyone \\<\\@1\\> moves.\n"
        f"[Go to the table](<https://example.org/rpg/t/{campaign.id}/>)"
    )
    assert for_ann["allowed_mentions"] == {"parse": [], "users": [ANNS_ID]}
    assert posts("turn", "Bo moves.", bo.seat.id)[0]["allowed_mentions"]["users"] == []


def test_a_pause_is_read_from_the_body_or_else_the_header_and_a_bad_token_is_final():
    for body, wait in ((b'{"retry_after": 64.57, "global": false}', 64.57), (b"<html>", 65)):
        assert Discord().verdict(Response(429, {"retry-after": "65"}, body)).wait == wait
    assert Discord().verdict(Response(401)).result == "gone"


def test_an_id_is_digits_and_can_be_taken_back(ann):
    press(ann, "discord-id", number=ANNS_ID)
    assert "not your username" in press(ann, "discord-id", number="ann#1234")
    assert DiscordId.objects.get().number == ANNS_ID
    press(ann, "discord-id", number="")
    assert not DiscordId.objects.exists()


@pytest.mark.parametrize(
    "text",
    ["**a** _b_ ~~c~~ ||d|| `e` \\", "# a", "-# a", "> a", "1. a", "[a](https://a.org)", ":a:"],
)
def test_users_text_stays_text(text):
    escaped = as_text(text)
    assert re.sub(r"\\(.)", r"\1", escaped) == text
    assert not re.search(r"[*_~|`#>\[\\]|^-|\d\. |:\S", re.sub(r"\\.", "x", escaped))


@pytest.mark.parametrize("recap", ["A line\\\nof it.\n\n" * 300, "🎲" * 3000, "\\*" * 2000])
def test_a_long_recap_is_split_and_loses_nothing(posts, recap):
    contents = [post["content"] for post in posts("recap", recap)]
    assert len(contents) > 1
    assert all(len(each.encode("utf-16-le")) <= 4000 and each[-1] != "\\" for each in contents)
    whole = "".join(contents).partition("[Go to the table]")[0]
    assert "".join(whole.split()) == "".join(recap.replace("\\\n", "").split())


def test_an_endless_recap_stops_and_says_so(posts):
    contents = [post["content"] for post in posts("recap", "word " * 10_000)]
    assert len(contents) == MESSAGES_PER_RECAP
    assert "…\n[Go to the table]" in contents[-1]
