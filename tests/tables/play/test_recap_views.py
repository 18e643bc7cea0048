import re

import pytest
from django.urls import reverse
from markdown_it import MarkdownIt

from rules.core.journal.episodes import Episode
from tables.live.access import look
from tests.tables.acting import do

pytestmark = pytest.mark.django_db(transaction=True)
RECAPS = ("recap", "recap-markdown")
TRANSCRIPTS = ("transcript", "transcript-markdown")


def get(person, name, **query):
    episode = look(person.seat, lambda world, _: world.filed(Episode)[0].id)
    return person.client.get(reverse(name, args=[person.seat.campaign_id, episode]), query)


def test_each_is_one_episodes_story_and_its_text_stays_text(gm, ann):
    hostile = "# <b>Hi</b> ![x](http://a.test/x) *now* 1. [y]\n- `*y*` | &amp;"
    do(gm, "say", voice="Narrator", text="too early")
    do(gm, "start-episode", title="The *Bell*")
    do(gm, "say", voice="Narrator", text=hostile)
    do(ann, "say", text="/ooc tea break")
    do(gm, "end-episode")
    do(gm, "say", voice="Narrator", text="too late")
    for (page, download), file in ((RECAPS, "episode-1"), (TRANSCRIPTS, "episode-1-transcript")):
        response = get(ann, download)
        assert response["Content-Disposition"] == f'attachment; filename="{file}.md"'
        html = MarkdownIt().render(response.text)
        assert not {"b", "img", "a", "em", "code", "li"} & set(re.findall(r"<(\w+)", html))
        assert "&lt;b&gt;Hi&lt;/b&gt; x now 1. [y]" in html
        assert "*y*" in html
        assert "<em>now</em>" in get(ann, page).text
        assert "&lt;b&gt;Hi" in get(ann, page).text
        assert not re.search("too early|tea break|too late", html + get(ann, page).text)


def test_the_gms_summary_is_markdown_without_its_notes(gm, ann):
    do(gm, "start-episode")
    do(gm, "end-episode")
    summary = "The bell **rang**. %%MARKER%% <i>x</i> ![y](/y.png)"
    do(gm, "sum-up-episode", summary=summary, title="Vespers")
    for person in (gm, ann):
        page, download = (get(person, name).text for name in RECAPS)
        for html in (page, MarkdownIt().render(download)):
            assert "Episode 1: Vespers" in html
            assert "<strong>rang</strong>" in html
            assert not re.search('MARKER|<i>|src="/y', html)
    assert "Edit your summary" in get(gm, "recap").text
    assert "Edit your summary" not in get(gm, "recap", **{"as": ann.seat.id}).text


def test_an_episode_that_is_started_late_includes_what_was_played(gm, ann):
    def recap_of(number):
        episode = look(ann.seat, lambda world, _: world.filed(Episode)[number - 1].id)
        return ann.client.get(reverse("recap", args=[ann.seat.campaign_id, episode])).text

    do(gm, "improvise", title="The cabin")
    for words, choices in (("Rain.", {}), ("Snow.", {"catch_up": True}), ("Hail.", {})):
        do(gm, "say", voice="Narrator", text=words)
        do(gm, "start-episode", **choices)
        do(gm, "end-episode")
    told = [re.findall("Rain|Snow|Hail", recap_of(number)) for number in (1, 2, 3)]
    assert told == [["Rain"], ["Snow"], []]
    assert "The cabin" in recap_of(1)
