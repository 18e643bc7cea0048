import asyncio

import pytest
from django.db import IntegrityError
from msgspec.structs import replace

from rules.core.cast.actors import Actor
from rules.engine.decide import Outcome
from rules.engine.entries import Entry, Note, Telling
from rules.engine.history.steps import Step
from rules.engine.seats import EVERYONE, GMS, Seat, Viewer, gms_and
from rules.testing import Table
from tables.live import writer
from tables.models import Campaign, PartRecord
from tables.storage.log import PAGE, Log
from tables.storage.reading import Head, heads, latest_version, news_since, recall
from tables.storage.site import campaign_changed, hand_over
from tables.storage.writing import NewStep, store

TAM = Actor("Tam", 1, pc=True, seat="old", id="tam", rank=1)


def entry(text, audience=EVERYONE):
    return Entry((Telling(audience, Note(text)),), 0, id=text)


def step(campaign, version, changes=(), written=(), revised=(), command=None):
    outcome = Outcome(dict(changes), tuple(written), tuple(revised))
    return NewStep(campaign.id, version, "seat", command or f"{campaign.id}-{version}", outcome)


@pytest.fixture
def campaigns(campaign):
    others = [Campaign.objects.create(name=name, owner=campaign.owner) for name in "BC"]
    return [campaign, *others]


def test_news_holds_only_what_is_newer_in_order(campaign):
    odo = replace(TAM, id="odo")
    store([step(campaign, 1, {"tam": TAM, "odo": odo}, [entry("old")])])
    store([step(campaign, 2, {"tam": None}, [entry("z"), entry("a")])])
    struck = [replace(entry(text), struck=True) for text in ("old", "z")]
    store([step(campaign, 3, revised=struck)])
    news = news_since(campaign.id, Head(1))
    assert (news.version, news.outcome.changes["tam"]) == (3, None)
    assert "odo" not in news.outcome.changes
    assert news.outcome.written == (struck[1], entry("a"))
    assert news.outcome.revised == (struck[0],)
    assert news_since(campaign.id, Head(3)) is None


@pytest.mark.parametrize(("version", "command"), [(1, "second"), (2, "first")])
def test_a_taken_version_or_command_stores_nothing(campaign, version, command):
    store([step(campaign, 1, command="first")])
    with pytest.raises(IntegrityError):
        store([step(campaign, version, {"tam": TAM}, command=command)])
    assert (latest_version(campaign.id), PartRecord.objects.count()) == (1, 0)


@pytest.mark.parametrize(("version", "follows"), [(3, "second"), (2, "another first")])
def test_a_step_needs_the_very_step_that_it_follows(campaign, version, follows):
    store([step(campaign, 1, command="first")])
    with pytest.raises(IntegrityError):
        store([replace(step(campaign, version, {"tam": TAM}), follows=follows)])
    store([replace(step(campaign, 2), follows="first")])
    assert (latest_version(campaign.id), PartRecord.objects.count()) == (2, 0)


def test_campaigns_with_the_same_keys_do_not_touch_each_other(campaigns):
    store([step(each, 1, {"tam": TAM}) for each in campaigns[:2]])
    store([step(campaigns[0], 2, {"tam": None})])
    assert news_since(campaigns[1].id, None).outcome.changes["tam"] == TAM
    latest = heads(each.id for each in campaigns)
    assert [latest[each.id].version for each in campaigns] == [2, 1, 0]


def test_many_steps_take_the_statements_of_one(campaigns, queries):
    counts = []
    for version, batch in enumerate((campaigns[:1], campaigns), 1):
        queries.clear()
        store([step(each, version, {"tam": TAM}, [entry("Hm")]) for each in batch])
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_step_can_touch_more_rows_than_one_statement_holds(campaign):
    actors = {f"a{n}": replace(TAM, id=f"a{n}") for n in range(1200)}
    store([step(campaign, 1, actors)])
    assert actors.items() <= news_since(campaign.id, Head()).outcome.changes.items()
    store([step(campaign, 2, dict.fromkeys(actors))])
    assert not PartRecord.objects.exists()


async def test_waiting_steps_share_a_commit_and_one_failure_fails_alone(
    transactional_db, campaigns, monkeypatch
):
    batches = []
    monkeypatch.setattr(writer, "store", lambda steps: batches.append(len(steps)) or store(steps))
    one = writer.Writer()
    await one.store(step(campaigns[1], 1))
    stored = (one.store(step(each, 1, {"tam": TAM})) for each in campaigns)
    results = await asyncio.gather(*stored, return_exceptions=True)
    assert [isinstance(result, IntegrityError) for result in results] == [False, True, False]
    assert (batches[1], await PartRecord.objects.acount()) == (3, 2)


def test_the_log_is_read_in_full_pages_of_what_a_seat_may_see(campaign):
    audiences = (EVERYONE, GMS, gms_and(["ann"]), gms_and(["anne"]))
    store([step(campaign, 1, written=[entry(f"e{n}", audiences[n % 4]) for n in range(4 * PAGE)])])
    log = Log(campaign.id, Viewer(Seat("Ann", "player", id="ann")))
    latest = log.latest()
    older = log.before(latest[0].id)
    assert [line.id for line in older + latest] == [f"e{n}" for n in range(0, 4 * PAGE, 2)]
    assert log.before(older[0].id) == []


def test_the_sites_own_changes_advance_the_version(campaign):
    store([step(campaign, 1, {"tam": TAM})])
    campaign_changed(campaign.id, "Cy joined the table.")
    hand_over(campaign.id, "old", "new", with_secrets=False)
    news = news_since(campaign.id, Head(1))
    assert (news.version, news.outcome.changes["tam"].seat) == (3, "new")
    assert news.outcome.written[0].tellings[0].body.text == "Cy joined the table."


def test_a_step_is_recalled_with_the_entries_that_retell_its_own(campaign):
    outcome = Table().gm.improvise(kind="travel")
    store([NewStep(campaign.id, 1, "seat", "1", outcome)])
    retold = replace(outcome.written[0], retold="again")
    store([step(campaign, 2, written=[entry("again")], revised=[retold])])
    assert entry("again") in recall(campaign.id, Step, outcome.step.id)


def test_a_step_is_recalled_with_the_others_only_if_it_was_played_beside_a_scene(campaign):
    table = Table()
    played = [table.gm.improvise(kind="travel"), table.gm.split_party(who=["Mira"], kind="travel")]
    played += [table.gm.pass_time(), table.gm.pass_time()]
    for version, outcome in enumerate(played, 1):
        store([NewStep(campaign.id, version, "seat", str(version), outcome)])

    def recalled(outcome):
        return {p.id for p in recall(campaign.id, Step, outcome.step.id) if isinstance(p, Step)}

    assert recalled(played[0]) == {played[0].step.id}
    assert recalled(played[2]) == {outcome.step.id for outcome in played}
