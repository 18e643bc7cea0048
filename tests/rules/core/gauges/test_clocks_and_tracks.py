import tomllib

import pytest

from rules.core.gauges.gauge import Gauge, gauge_options, gauges_in, move_gauge
from rules.core.scenes.scene import Scene
from rules.engine.decide import decide
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.files import adventures
from rules.files.contents import prepared
from rules.registry import RULEBOOK
from rules.testing.pages import Viewpoint, screens_of
from rules.testing.table import counting_ids
from tests.rules.core.views.test_recap import outline, recap

FLOOD = "Water closes over the ford."
MOOD = {"name": "Mood", "low": "Hostile", "high": "Friendly"}


def shown(person, region="gauges"):
    view = person.view(region)
    return {face.name: face.reading for face in view.faces} if view else {}


def test_a_name_is_all_that_a_clock_needs_even_between_scenes(table):
    assert table.ann.view("gauges") is None
    table.gm.add_gauge(name="Tide")
    table.gm.tick_gauge("Tide")
    assert shown(table.spectator) == {"Tide": "1 of 6"}
    assert table.ann.log.endswith("Tide, a clock: 0 of 6.\nTide: 1 of 6.")
    assert table.gm.view("takebacks").undo.name == "Tick Tide"


def test_two_presses_on_the_same_page_are_two_ticks(table):
    table.gm.add_gauge(name="Tide")
    press = table.gm.submission("tick-gauge", "Tide")
    table.gm.send(press)
    table.gm.send(press)
    assert shown(table.ann) == {"Tide": "2 of 6"}


def test_what_is_prepared_is_secret_until_it_fills_and_is_read_once(table):
    table.gm.add_gauge(name="Tide", size=2, at_high=f"{FLOOD} %%Corvin drowns%%")
    table.gm.tick_gauge("Tide")
    assert FLOOD not in table.ann.knows
    for by in (5, -1, 1):
        table.gm.tick_gauge("Tide", by=by)
    assert table.ann.log.count(FLOOD) == 1
    assert "drowns" not in table.ann.knows


def test_undo_takes_back_a_filling_so_that_it_is_read_again(table):
    table.gm.add_gauge(name="Tide", size=1, at_high=FLOOD)
    table.gm.tick_gauge("Tide")
    table.gm.undo()
    assert shown(table.ann) == {"Tide": "0 of 1"}
    table.gm.tick_gauge("Tide")
    assert [line.struck for line in table.ann.lines if FLOOD in line.body.words()] == [True, False]


def test_new_words_for_an_end_are_read_too(table):
    table.gm.add_gauge(name="Tide", size=1, at_high=FLOOD)
    table.gm.tick_gauge("Tide")
    table.gm.edit_gauge("Tide", value=0, at_high="It rises again.")
    assert table.ann.last.text == "Tide: 0 of 1."
    table.gm.tick_gauge("Tide")
    assert table.ann.last.text == "It rises again."


def test_a_track_starts_in_the_middle_and_has_words_for_each_end(table):
    table.gm.add_gauge(**MOOD, size=4, at_low="Stones fly.", at_high="Doors open.")
    assert shown(table.ann) == {"Mood": "2 of 4"}
    table.gm.tick_gauge("Mood", by=-3)
    assert table.ann.log.endswith("Mood: Hostile\nNarrator: Stones fly.")
    table.gm.tick_gauge("Mood", by=4)
    assert table.ann.log.endswith("Mood: Friendly\nNarrator: Doors open.")


@pytest.mark.parametrize(
    ("made", "by", "refusal"),
    [
        ({}, -1, "already empty"),
        ({"value": "6"}, 1, "already full"),
        (MOOD | {"value": "0"}, -1, "already at that end"),
        ({}, 0, "other than 0"),
    ],
)
def test_a_tick_that_would_change_nothing_is_refused(table, made, by, refusal):
    table.gm.add_gauge(**{"name": "Tide"} | made)
    with pytest.raises(Refusal, match=refusal):
        table.gm.tick_gauge(by=by)


@pytest.mark.parametrize(
    ("values", "field"),
    [({"low": "Cold"}, "high"), ({"at_low": "Ice."}, "at_low"), ({"value": "7"}, "value")],
)
def test_a_form_that_does_not_add_up_names_its_field(table, values, field):
    with pytest.raises(Refusal) as refusal:
        table.gm.add_gauge(name="Tide", **values)
    assert refusal.value.field == field


def test_a_secret_clock_is_narrated_and_never_named(table):
    table.gm.start_episode()
    table.start("travel")
    table.gm.add_gauge(name="Doom", size=1, secret=True, at_high=FLOOD)
    table.gm.tick_gauge("Doom")
    assert shown(table.gm, "secret_gauges") == {"Doom": "Full"}
    assert "Doom" not in table.ann.knows
    assert outline(recap(table, table.ann)) == [("The toll house", [FLOOD])]
    assert outline(recap(table, table.gm)) == [("The toll house", ["Doom", FLOOD])]
    table.gm.reveal_gauge("Doom")
    assert outline(recap(table, table.ann))[0][1] == [FLOOD, "Doom, a clock: Full."]
    with pytest.raises(Refusal, match="no secret"):
        table.gm.reveal_gauge("Doom")


def test_hiding_one_looks_like_removing_it(table):
    for name in ("Tide", "Dawn"):
        table.gm.add_gauge(name=name)
    table.gm.edit_gauge("Tide", secret=True)
    table.gm.edit_gauge("Dawn", removed=True)
    table.gm.edit_gauge("Tide", name="Flood", value=3)
    assert shown(table.ann) == {}
    assert table.ann.log.endswith("Tide is put away.\nDawn is put away.")
    table.gm.edit_gauge("Flood", secret=False)
    assert table.ann.last.text == "Flood, a clock: 3 of 6."


def test_a_private_scenes_clock_follows_its_audience(table):
    table.start("travel", cast=("Isaude", "Corvin"), private=True)
    table.gm.add_gauge(name="Doom", size=1, at_high=FLOOD)
    table.gm.tick_gauge("Doom")
    assert FLOOD in table.ann.log
    assert "Doom" not in table.bo.knows
    table.gm.change_cast(cast=["Mira", "Corvin"])
    assert (shown(table.ann), shown(table.bo)) == ({}, {"Doom": "Full"})
    assert FLOOD not in table.bo.knows


def test_a_scenes_go_with_its_end_unless_they_are_kept_for_the_campaign(table):
    table.start("travel")
    for name in ("Tide", "Dawn"):
        table.gm.add_gauge(name=name)
    table.gm.add_gauge(name="War", lasts="campaign")
    table.gm.edit_gauge("Dawn", lasts="campaign")
    table.gm.end_scene()
    assert list(shown(table.ann)) == ["Dawn", "War"]
    table.gm.undo()
    assert list(shown(table.ann)) == ["Tide", "Dawn", "War"]


def test_one_of_a_waiting_scene_is_out_of_play(table):
    table.start("travel")
    table.gm.set_aside()
    table.gm.add_gauge("toll house", name="Doom")
    assert "Doom" not in table.ann.knows
    with pytest.raises(Refusal, match="not on"):
        table.gm.tick_gauge("Doom")


def test_a_prepared_one_is_duplicated_and_appears_when_its_scene_starts(table):
    table.gm.prepare_scene(title="The ford", kind="travel")
    table.gm.add_gauge("The ford", name="Doom", value="2", at_high=FLOOD)
    table.gm.duplicate_scene("The ford")
    copy = table.world.filed(Scene, "prepared")[-1]
    assert [each.at_high for each in table.gm.panel("scene", copy.id).gauges] == [FLOOD]
    assert "Doom" not in table.ann.knows
    table.gm.cut_to(copy.id)
    assert shown(table.ann) == {"Doom": "2 of 6"}


def test_an_adventure_has_them_as_they_were_before_play(table):
    table.gm.prepare_scene(title="The ford", kind="travel")
    table.gm.add_gauge("The ford", name="Doom", secret=True)
    table.gm.add_gauge(**MOOD, at_high=FLOOD)
    table.gm.tick_gauge("Mood", by=3)
    table.start("travel")
    table.gm.add_gauge(name="Played already")
    file = "".join(adventures.written("A", prepared(table.world, party=False), RULEBOOK, str))
    parts = adventures.read(tomllib.loads(file), RULEBOOK, counting_ids(), lambda: None).parts
    ford, doom, mood = (part for part in parts if isinstance(part, Scene | Gauge))
    assert (doom.scene, doom.secret) == (ford.id, True)
    assert (mood.scene, mood.value, mood.reached, mood.at_high) == ("", 3, (), FLOOD)


def test_undo_cannot_leave_one_past_a_size_that_has_shrunk(table):
    table.gm.add_gauge(name="Tide", value="5")
    table.gm.tick_gauge("Tide", by=-4)
    table.gm.edit_gauge("Tide", size=2)
    table.gm.undo()
    table.gm.tick_gauge("Tide", by=-1)
    assert shown(table.ann) == {"Tide": "1 of 2"}


def test_a_rule_moves_one_and_its_low_end_has_the_other_tone(table):
    play = Play(table.world, table.gm.seat, table.chance, confirmed=False)
    mood = play.put(Gauge(**MOOD, value=2, tone="success", secret=True, id="mood"))
    for _ in range(3):
        move_gauge(play, mood, -1)
    assert [entry.tellings[0].body.words() for entry in play.written] == [
        "Mood: 1 of 6.",
        "Mood: Hostile",
    ]
    assert play.written[-1].tellings[0].body.tone == "failure"
    assert [option.detail for option in gauge_options(gauges_in(play, ""))] == ["Hostile, secret"]


def test_a_tick_among_a_dozen_costs_a_seat_few_bytes_and_a_secret_one_none(table):
    for number in range(6):
        table.gm.add_gauge(name=f"Clock {number}")
        table.gm.add_gauge(**MOOD)
    table.gm.add_gauge(name="Doom", secret=True)
    screens, ann, gm = screens_of(table.world), Viewpoint(table.ann.seat), Viewpoint(table.gm.seat)
    screens.follow(ann)
    screens.follow(gm)

    def frames(name):
        outcome = decide(
            table.world, gm.seat, table.gm.submission("tick-gauge", name), table.chance
        )
        return screens.update(table.world.commit(outcome.changes), outcome.written)

    assert len(frames("Clock 3")[ann]) < 400
    assert len(frames("Mood")[ann]) < 400
    assert list(frames("Doom")) == [gm]
