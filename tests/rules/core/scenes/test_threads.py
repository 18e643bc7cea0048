import pytest

from rules.core.scenes.threads import other_threads
from rules.core.views.recap import transcript
from tests.rules.core.views.test_recap import outline, recap


def split(table, *, unaware=False):
    table.gm.start_episode()
    table.start("dialog", title="The inn")
    table.gm.say(voice="Narrator", text="Rain.")
    table.gm.split_party(who=["Mira"], kind="dialog", title="The mill", unaware=unaware)


def narrate(table, scene, text):
    table.gm.watch_scene(scene)
    table.gm.say(voice="Narrator", text=text)


def shown(person):
    left_out = other_threads(person.table.world, person.viewer)
    return "\n".join(line.body.words() for line in person.lines if line.thread not in left_out)


def tabs(person):
    view = person.view("scenes")
    return view and [(tab.title, tab.is_watched) for tab in view.tabs]


def test_one_scene_has_no_threads_and_no_tabs(table):
    table.start("dialog")
    table.ann.say(voice="Isaude", text="Good evening.")
    assert not any(line.thread for line in table.gm.lines)
    assert tabs(table.gm) is None


@pytest.mark.parametrize("unaware", [False, True])
def test_each_log_has_its_own_scene_and_what_is_for_the_whole_table(table, unaware):
    split(table, unaware=unaware)
    table.ann.say(voice="Isaude", text="AT THE INN")
    table.bo.say(voice="Mira", text="AT THE MILL")
    table.ann.say(text="/ooc PIZZA")
    table.ann.say(text="/w gm PSST")
    table.ann.pause()
    assert ("AT THE INN" in shown(table.ann), "AT THE MILL" in shown(table.ann)) == (True, False)
    for person in (table.bo, table.gm):
        assert "AT THE INN" not in shown(person)
        assert all(words in shown(person) for words in ("AT THE MILL", "PIZZA", "paused"))
    assert "PSST" in shown(table.gm)
    table.gm.watch_scene("The inn")
    assert ("AT THE INN" in shown(table.gm), "AT THE MILL" in shown(table.gm)) == (True, False)


def test_the_clock_and_a_handout_reach_the_other_scene(table):
    split(table)
    table.gm.set_clock(time="21:40")
    table.gm.write_handout(title="The letter")
    table.gm.show_handout("The letter")
    assert "21:40" in shown(table.ann)
    assert "The letter" in shown(table.ann)


def test_an_undo_is_told_only_in_its_own_scene(table):
    split(table)
    table.ann.influence(goal="talk", approach="a smile")
    table.gm.watch_scene("The inn")
    table.gm.undo()
    assert ("takes back" in shown(table.ann), "takes back" in shown(table.bo)) == (True, False)


def test_a_private_scene_is_neither_a_tab_nor_a_thread_to_those_outside_it(table):
    split(table, unaware=True)
    assert tabs(table.gm) == [("The inn", False), ("The mill", True)]
    for person in (table.ann, table.bo, table.spectator):
        assert (tabs(person), other_threads(table.world, person.viewer)) == (None, frozenset())


def test_a_spectator_has_tabs_for_public_scenes_and_a_player_stays_with_their_character(table):
    split(table)
    table.spectator.watch_scene("The mill")
    assert tabs(table.spectator) == [("The inn", False), ("The mill", True)]
    assert tabs(table.ann) is None


def test_a_tab_is_marked_while_its_scene_waits_for_the_gm(table):
    split(table)
    table.ann.influence(goal="talk", approach="a smile")
    assert [tab.needs_me for tab in table.gm.view("scenes").tabs] == [True, False]


@pytest.mark.parametrize(("ending", "going_on"), [("The mill", "The inn"), ("The inn", "The mill")])
def test_a_recap_and_a_transcript_tell_one_scene_and_then_the_other(table, ending, going_on):
    split(table)
    for number in "12":
        narrate(table, "The mill", f"Mill {number}")
        table.ann.say(text="/ooc PIZZA")
        narrate(table, "The inn", f"Inn {number}")
    table.gm.rejoin_scene(ending)
    table.gm.say(voice="Narrator", text="Together.")
    told = [(title, lines) for title, lines in outline(recap(table, table.gm)) if lines]
    story = [(title, line) for title, lines in told for line in lines]
    assert story == [
        *(("The inn", line) for line in ("Rain.", "Inn 1", "Inn 2")),
        *(("The mill", line) for line in ("Mill 1", "Mill 2")),
        (going_on, "Together."),
    ]
    headings = [line.where for line in transcript(table.gm.lines) if line.where]
    assert headings == ["The inn", "The mill"]
