from contextlib import suppress
from functools import partial

import pytest
from msgspec.structs import replace

from rules.core.kinds.travel import Leg
from rules.core.scenes.scene import Scene
from rules.core.time.clock import Clock
from rules.engine.decide import decide
from rules.engine.forms.offers import Submission
from rules.engine.read_tracker import MOST_CACHED
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Heading, Viewer, gms_and
from rules.engine.world import Draft, StoredWorld, summary
from rules.registry import RULEBOOK

FORD = Leg("north", "The ford", 60, id="ford", rank=2)
MILL = Leg("north", "The mill", 60, id="mill", rank=1)
PORT = Leg("south", "The port", 60, id="port", rank=3)


@pytest.fixture
def world():
    return StoredWorld(RULEBOOK, [FORD, MILL, PORT])


def noted(world, look):
    world.reads = set()
    with suppress(Refusal):
        look()
    reads, world.reads = world.reads, None
    return reads


def test_parts_are_filed_by_kind_and_name_oldest_first(world):
    assert world.filed(Leg) == (MILL, FORD, PORT)
    assert world.filed(Leg, "north") == (MILL, FORD)
    assert world.filed(Leg, "west") == world.filed(Scene) == ()


def test_a_part_of_another_kind_is_not_found(world):
    assert world.find(Scene, "ford") is None
    with pytest.raises(Refusal, match="no longer there"):
        world.need(Scene, "ford")


def test_a_commit_makes_stale_what_was_read_of_it_and_nothing_else(world):
    def reads():
        return noted(world, lambda: (world.filed(Leg, "south"), world.part("mill")))

    assert not reads() & world.commit({"ford": None})
    assert reads() & world.commit({"mill": None})
    assert reads() & world.commit({"ford": replace(FORD, scene="south")})
    assert [leg.id for leg in world.filed(Leg, "south")] == ["ford", "port"]


def test_a_draft_reads_as_the_world_would_and_leaves_it_alone(world):
    moved = replace(FORD, scene="south")
    draft = Draft(world, [moved])
    draft.changes["mill"] = None
    assert (draft.filed(Leg, "north"), draft.filed(Leg, "south")) == ((), (moved, PORT))
    assert world.filed(Leg, "north") == (MILL, FORD)


def test_an_attached_part_reads_as_its_defaults_until_it_is_stored(world):
    assert Clock.of(world).seconds == 8 * 3600
    world.commit({Clock.of(world).id: replace(Clock.of(world), seconds=5)})
    assert Clock.of(world).seconds == 5


def test_deciding_changes_nothing(table):
    before = list(table.world)
    outcome = decide(table.world, table.gm.seat, Submission("improvise"), table.chance)
    assert outcome.changes
    assert list(table.world) == before


@pytest.mark.parametrize(
    ("who", "sent", "why"),
    [
        ("gm", Submission("no-such-thing"), "no such command"),
        ("ann", Submission("pass-time"), "Only the GM can"),
        ("spectator", Submission("roll"), "Only players can"),
        ("gm", Submission("pass-time", values={"speed": 2}), "out of date"),
    ],
)
def test_a_command_must_be_offered(table, who, sent, why):
    with pytest.raises(Refusal, match=why):
        getattr(table, who).send(sent)


def test_an_archived_campaign_takes_no_command(table):
    table.world.commit({"heading": Heading(archived=True)})
    with pytest.raises(Refusal, match="archived"):
        table.gm.pass_time()


def test_audiences_join_and_say_who_they_are(table):
    ann, bo = (gms_and([person.seat.id]) for person in (table.ann, table.bo))
    assert (ann | bo).label(table.world) == "GM, Ann and Bo only"
    assert (GMS.label(table.world), ann | EVERYONE) == ("GM only", EVERYONE)


def test_a_gm_who_views_as_a_seat_hears_nothing_that_is_kept_from_gms(table):
    stand_in, ann = Viewer(table.ann.seat, in_person=False), table.ann.seat.id
    assert stand_in.hears(gms_and([ann]))
    assert not stand_in.hears(Audience(seats=(ann,)))
    assert not stand_in.hears(GMS)


@summary
def legs_in(world, scene):
    return len(world.filed(Leg, scene))


@summary
def legs_beside(world, leg):
    return legs_in(world, world.need(Leg, leg).scene) - 1


def test_whoever_reads_a_summary_is_stale_only_when_its_value_changes(world):
    reads = noted(world, lambda: legs_beside(world, "ford"))
    assert legs_beside(world, "ford") == 1
    assert world.reads_the_same(reads & world.commit({"mill": replace(MILL, rank=7)}))
    assert legs_beside(Draft(world, [replace(PORT, scene="north")]), "ford") == 2
    assert not world.reads_the_same(reads & world.commit({"mill": None}))
    assert legs_beside(world, "ford") == 0
    assert not world.reads_the_same(reads & world.commit({"ford": None}))


def test_a_draft_shares_only_the_summaries_that_its_changes_cannot_affect(world):
    runs = []
    goes_to = summary(lambda world, leg: runs.append(leg) or world.need(Leg, leg).to)
    assert (goes_to(world, "mill"), goes_to(world, "ford")) == ("The mill", "The ford")
    draft = Draft(world, [replace(FORD, to="The bridge")])
    assert (goes_to(draft, "mill"), goes_to(draft, "ford")) == ("The mill", "The bridge")
    assert goes_to(world, "ford") == "The ford"
    assert runs == ["mill", "ford", "ford"]


def test_a_summary_that_is_refused_still_notes_what_it_read(world):
    reads = noted(world, lambda: legs_beside(world, "inn"))
    assert not world.reads_the_same(reads & world.commit({"inn": replace(PORT, id="inn")}))


def test_a_full_cache_is_emptied_but_pages_that_need_much_room_get_it(world):
    def look():
        return [legs_in(world, str(number)) for number in range(MOST_CACHED + 1)]

    world.commit({})
    assert noted(world, look) & world.commit({})
    assert not noted(world, look) & world.commit({})
    assert not noted(world, look) & world.commit({})


def test_a_request_just_after_the_cache_is_emptied_does_not_keep_it_small(world):
    def look():
        return [legs_in(world, str(number)) for number in range(MOST_CACHED + 1)]

    world.commit({})
    assert noted(world, look) & world.commit({})
    legs_in(world, "north")
    assert not noted(world, look) & world.commit({})


def test_a_view_that_is_kept_while_the_cache_is_full_hears_of_the_next_change(world):
    reads = noted(world, lambda: legs_in(world, "north"))
    stale = reads & world.commit({"mill": replace(MILL, rank=7)})
    noted(world, lambda: [legs_in(world, str(number)) for number in range(MOST_CACHED + 1)])
    assert world.reads_the_same(stale)
    assert reads & world.commit({"mill": None})


def test_requests_that_commit_nothing_cannot_fill_the_memory(world, table):
    assert {legs_in(world, str(number)) for number in range(10 * MOST_CACHED)} == {0}
    assert len(world.commit({})) == MOST_CACHED + 1
    with pytest.raises(Refusal, match="no longer there"):
        table.ann.send(Submission("stage-move", "x" * 1000))


def test_what_comes_and_goes_leaves_nothing_cached(world):
    for number in range(2 * MOST_CACHED):
        leg = replace(FORD, id=str(number))
        world.commit({leg.id: leg})
        reads = noted(world, partial(legs_beside, world, leg.id))
        assert reads & world.commit({leg.id: None})
    assert not world.commit({})


def test_a_viewer_notes_whom_a_recalled_refusal_asked_about(table):
    def anns_only(world, viewer, about):
        if not viewer.is_seat(table.ann.seat.id):
            raise Refusal("That is Ann's.")

    for viewer in (table.bo.viewer, table.bo.viewer):
        with pytest.raises(Refusal, match="Ann's"):
            viewer.recall(table.world, anns_only, "")
        assert viewer.asked == {table.ann.seat.id}
