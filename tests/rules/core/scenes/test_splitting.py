"""Several live scenes: who is in which, and how they part and meet."""

import pytest
from msgspec.structs import replace

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.sightings import Sightings
from rules.core.scenes.scene import MOST_LIVE, Spotlight, live_scenes, scene_seen
from rules.core.time.effects import Effect
from rules.core.views.dock import awaited_seats
from rules.engine.refusal import Question, Refusal
from rules.engine.seats import Seat, Viewer
from rules.files.references import loose_ends
from rules.testing.table import Person


def seen(person):
    scene = scene_seen(person.table.world, person.viewer)
    return scene.title if scene else None


def casts(table):
    world = table.world
    return {s.title: [actor.name for actor in s.actors(world)] for s in live_scenes(world)}


def split(table, **choices):
    table.gm.split_party(**{"who": ["Mira"], "title": "Cellar", "kind": "travel", **choices})


@pytest.fixture
def hall(table):
    table.start("travel", title="Hall")
    return table


@pytest.fixture
def halves(hall):
    """Isaude and Corvin are in the hall. Mira is in the cellar, which the GM is watching."""
    split(hall)
    return hall


def test_each_half_is_in_its_own_scene_until_they_rejoin(halves):
    assert list(map(seen, halves.people)) == ["Cellar", "Hall", "Cellar", None]
    halves.gm.watch_scene("Hall")
    assert seen(halves.gm) == "Hall"
    halves.gm.rejoin_scene("Cellar")
    assert list(map(seen, halves.people)) == ["Hall"] * 4
    assert casts(halves) == {"Hall": ["Isaude", "Corvin", "Mira"]}


def test_an_npc_who_went_with_a_half_comes_back_with_it(hall):
    split(hall, who=["Mira", "Corvin"])
    hall.gm.rejoin_scene("Cellar")
    assert casts(hall) == {"Hall": ["Isaude", "Mira", "Corvin"]}


def test_an_npc_who_was_sent_across_comes_back_too(halves):
    halves.gm.send_across("Hall", who=["Corvin"])
    halves.gm.rejoin_scene("Cellar")
    assert casts(halves) == {"Hall": ["Isaude", "Mira", "Corvin"]}


@pytest.mark.parametrize(("choices", "npcs"), [({}, []), ({"npcs": ["Corvin"]}, ["Corvin"])])
def test_an_npc_who_was_there_all_along_comes_only_if_chosen(halves, choices, npcs):
    halves.gm.rejoin_scene("Hall", **choices)
    assert casts(halves) == {"Cellar": ["Mira", "Isaude", *npcs]}


@pytest.mark.parametrize(
    ("command", "choices"),
    [
        ("split-party", {"who": ["Isaude"], "kind": "travel"}),
        ("send-across", {"who": ["Isaude"]}),
        ("rejoin-scene", {}),
    ],
)
def test_the_gm_is_asked_before_a_waiting_roll_is_dropped(halves, command, choices):
    gm = halves.gm
    gm.watch_scene("Hall")
    gm.ask_for_roll(who=["Isaude"], rating="dice", dice="1d6")
    with pytest.raises(Question, match="still open for Isaude"):
        gm.do(command, "Hall", **choices)
    gm.do(command, "Hall", **choices, confirmed=True)
    assert seen(halves.ann) != "Hall"


def test_a_split_needs_no_typing_and_its_scenes_can_be_told_apart(table):
    table.start("travel", title="")
    table.gm.split_party(who=["Mira"], kind="travel")
    first, second = casts(table)
    assert second == f"{first} 2"


@pytest.mark.parametrize("who", [[], ["Isaude", "Mira", "Corvin"]])
def test_some_must_go_and_some_must_stay(hall, who):
    with pytest.raises(Refusal) as refusal:
        split(hall, who=who)
    assert refusal.value.field == "who"


def test_a_scene_prepared_for_the_party_gets_only_those_who_go(hall):
    hall.gm.prepare_scene(
        title="Crypt", kind="travel", cast=["The party", "Corvin"], newcomers="Rat"
    )
    split(hall, to="Crypt")
    assert casts(hall) == {"Hall": ["Isaude", "Corvin"], "Crypt": ["Rat", "Mira"]}


def test_those_who_stay_do_not_learn_that_the_others_went_back_to_a_waiting_scene(hall):
    hall.start("travel", title="Yard")
    before = len(hall.ann.lines)
    split(hall, to="Hall")
    assert casts(hall) == {"Yard": ["Isaude", "Corvin"], "Hall": ["Mira"]}
    assert [line.body.words() for line in hall.ann.lines[before:]] == ["Mira leaves the scene."]


def test_a_spectator_chooses_among_public_scenes_and_a_player_stays_with_their_character(hall):
    split(hall, unaware=False)
    assert seen(hall.spectator) == "Hall"
    hall.spectator.watch_scene("Cellar")
    assert seen(hall.spectator) == "Cellar"
    with pytest.raises(Refusal, match="not one that you can watch"):
        hall.ann.watch_scene("Cellar")


def test_a_player_with_characters_in_both_switches_and_speaks_as_the_one_who_is_there(halves):
    halves.gm.edit_actor("Edit Mira", played_by="Ann")
    assert seen(halves.ann) == "Hall"
    halves.ann.watch_scene("Cellar")
    voices = [option.label for option in halves.ann.view("voices").voice.options]
    assert voices == ["Mira", "Out of character"]


def test_a_pin_chooses_a_scene_but_never_past_its_audience(halves):
    hall, cellar = live_scenes(halves.world)
    assert scene_seen(halves.world, Viewer(halves.gm.seat, scene=hall.id)) == hall
    assert scene_seen(halves.world, Viewer(halves.ann.seat, scene=cellar.id)) == hall


def test_each_gm_runs_their_own_scene_and_follows_it_into_the_next(halves):
    other = Person(halves, Seat("Co", "gm", id="co"))
    halves.world.commit({"co": other.seat})
    halves.gm.prepare_scene(title="Crypt", kind="travel")
    halves.gm.move_on("Crypt", leaving="End it")
    assert (seen(other), seen(halves.gm), seen(halves.bo)) == ("Hall", "Crypt", "Crypt")
    assert casts(halves) == {"Hall": ["Isaude", "Corvin"], "Crypt": ["Mira"]}
    assert "Crypt" not in halves.ann.knows


def test_a_new_scene_for_one_half_starts_with_that_half(halves):
    halves.gm.improvise(title="Crypt", kind="travel")
    assert casts(halves) == {"Hall": ["Isaude", "Corvin"], "Crypt": ["Mira"]}
    assert [card.title for card in halves.gm.view("agenda").others] == ["Cellar"]


def test_a_scene_that_starts_alongside_asks_before_it_takes_anyone(hall):
    with pytest.raises(Question, match="takes Mira out of another live scene"):
        hall.start("travel", ["Mira"], title="Yard", alongside=True)
    hall.start("travel", ["Mira"], title="Yard", alongside=True, confirmed=True)
    assert casts(hall) == {"Hall": ["Isaude", "Corvin"], "Yard": ["Mira"]}


def test_a_prepared_scene_that_runs_alongside_waits_for_someone_to_be_sent(hall):
    hall.gm.prepare_scene(title="Yard", kind="travel")
    hall.gm.move_on("Yard", leaving="Run both at once")
    assert hall.gm.view("prompts").waiting_for == "a player character to join the scene"
    hall.gm.send_across("Hall", who=["Mira"])
    assert casts(hall) == {"Hall": ["Isaude", "Corvin"], "Yard": ["Mira"]}


def test_an_actor_who_is_added_to_one_live_scene_leaves_the_other(halves):
    halves.gm.change_cast(cast=["Mira", "Corvin"])
    assert casts(halves) == {"Hall": ["Isaude"], "Cellar": ["Mira", "Corvin"]}


def test_an_npc_in_the_wings_of_both_is_revealed_only_where_the_gm_is(halves):
    halves.gm.add_actor(name="Ghost")
    halves.gm.hide_actor("Ghost")
    halves.gm.change_cast(cast=["Mira", "Ghost"])
    halves.gm.watch_scene("Hall")
    halves.gm.change_cast(cast=["Isaude", "Ghost"])
    halves.gm.reveal_actor("Ghost")
    assert casts(halves) == {"Hall": ["Isaude", "Ghost"], "Cellar": ["Mira"]}
    assert "Ghost" not in halves.bo.knows


@pytest.mark.parametrize("command", ["end_scene", "set_aside"])
def test_when_one_stops_the_other_stays_private_until_the_whole_party_is_in_it(halves, command):
    halves.gm.do(command)
    assert list(map(seen, halves.people)) == ["Hall", "Hall", None, None]
    halves.gm.change_cast(cast=["Isaude", "Mira"])
    assert seen(halves.spectator) == "Hall"


@pytest.mark.parametrize(("ending", "going_on"), [("Cellar", "Hall"), ("Hall", "Cellar")])
def test_a_rejoin_keeps_a_scene_private_if_it_was_so_before_the_split(table, ending, going_on):
    table.start("travel", title="Hall", private=True)
    split(table)
    table.gm.rejoin_scene(ending)
    assert list(map(seen, table.people)) == [going_on, going_on, going_on, None]


def test_a_rejoin_keeps_a_scene_private_from_a_third_group(halves):
    halves.gm.add_actor(name="Jo", played_by="unclaimed")
    halves.gm.change_cast(cast=["Mira", "Jo"])
    split(halves, who=["Jo"], title="Well")
    halves.gm.rejoin_scene("Well", to="Cellar")
    assert list(map(seen, halves.people)) == ["Cellar", "Hall", "Cellar", None]


def test_only_so_many_scenes_are_live(hall):
    for number in range(MOST_LIVE - 1):
        hall.start("travel", [], title=f"Room {number}", alongside=True)
    with pytest.raises(Refusal, match=f"Up to {MOST_LIVE} scenes"):
        hall.start("travel", [], alongside=True)


def test_those_who_go_keep_their_effects_which_end_with_their_own_scene(hall):
    hall.gm.add_effect(name="Soaked", bearers=["Isaude", "Mira"])
    split(hall)
    assert "Soaked" in repr(hall.bo.view("heading"))
    hall.gm.end_scene()
    assert [effect.bearers for effect in hall.world.filed(Effect)] == [(hall.actor("Isaude").id,)]
    assert "Soaked ends" not in hall.ann.log


def test_a_clue_is_found_in_the_scene_where_it_is_revealed(halves):
    halves.gm.prepare_evidence("Cellar", name="A key")
    halves.gm.reveal_evidence("A key")
    (key,), cellar = halves.world.filed(Evidence), live_scenes(halves.world)[1]
    assert Sightings.of(halves.world, key.id).first_for(halves.bo.viewer).scene == cellar.id
    assert "A key" not in halves.ann.knows


def test_a_passage_is_read_from_its_own_scene(halves):
    halves.gm.add_passage("Hall", text="The door creaks.")
    with pytest.raises(Refusal, match="Switch to it first"):
        halves.gm.read_aloud("The door creaks.")


def test_a_scene_knows_whom_it_waits_for_whatever_they_are_watching(hall):
    split(hall, kind="action")
    hall.gm.watch_scene("Hall")
    quiet, fight = Spotlight.of(hall.world).live
    assert awaited_seats(hall.world, quiet) == ()
    assert awaited_seats(hall.world, fight) == (hall.bo.seat.id,)


def test_a_file_cannot_put_an_actor_in_two_live_scenes(halves):
    world, spotlight = halves.world, Spotlight.of(halves.world)
    hall, cellar = live_scenes(world)
    assert not list(loose_ends(world, spotlight))
    assert list(loose_ends(world, replace(spotlight, beside=(hall.id,))))
    world.commit({cellar.id: replace(cellar, cast=hall.cast)})
    assert list(loose_ends(world, spotlight))


def test_a_character_made_during_a_split_is_pointed_out_and_joins_at_the_rejoin(halves):
    halves.gm.add_actor(name="Spare", played_by="Whoever claims it")
    halves.ann.make_character(name="Finn")
    assert "Finn is in no scene" in halves.gm.log
    assert "no scene" not in halves.ann.log
    halves.gm.rejoin_scene("Cellar")
    assert casts(halves) == {"Hall": ["Isaude", "Corvin", "Mira", "Finn"]}


def test_someone_in_no_scene_can_be_sent_into_one(halves):
    halves.ann.make_character(name="Finn")
    halves.gm.send_across("Cellar", who=["Finn"])
    assert casts(halves) == {"Hall": ["Isaude", "Corvin", "Finn"], "Cellar": ["Mira"]}
