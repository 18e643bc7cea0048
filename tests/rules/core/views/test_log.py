from rules.core.emblems.matcher import emblem_for
from rules.core.views.log import Line
from rules.engine.entries import Speech


def test_a_line_keeps_the_face_and_the_scene_that_it_was_spoken_with(table):
    table.start("dialog")
    table.gm.set_portrait("Corvin", emblem="lorc/owl")
    table.gm.say(voice="Corvin", text="River mist.")
    table.gm.set_portrait("Corvin", emblem="")
    said = table.ann.lines[-1]
    assert (said.emblem, said.body.scene) == ("lorc/owl", table.scene.id)


def test_what_is_said_out_of_character_belongs_to_no_scene(table):
    table.start("dialog")
    for text in ("/ooc Back soon", "/w gm Psst"):
        table.ann.say(text=text)
        assert (table.gm.lines[-1].emblem, table.gm.last.scene) == ("", "")


def test_a_line_with_no_known_emblem_gets_one_by_its_speakers_name():
    for stored in ("", "../elsewhere"):
        line = Line("e", 0, Speech("Corvin", "Aye", actor="c", emblem=stored), "", False)
        assert line.emblem == emblem_for("Corvin", "person")


def test_edits_and_undo_are_housekeeping_and_play_is_not(table):
    table.start("dialog")
    table.gm.edit_actor("Corvin", title="Ferryman")
    assert table.gm.lines[-1].classes == "note housekeeping private"
    table.gm.set_aside()
    assert table.ann.lines[-1].classes == "note"
    table.gm.undo()
    assert [line.classes for line in table.ann.lines[-2:]] == ["note struck", "note housekeeping"]


def test_a_clue_and_an_ending_are_occasions(table):
    table.start("dialog")
    table.gm.prepare_evidence(name="Wet rope", emblem="lorc/owl")
    table.gm.reveal_evidence()
    assert (table.ann.lines[-1].classes, table.ann.lines[-1].emblem) == ("card clue", "lorc/owl")
    table.gm.end_scene(reason="transition")
    assert (table.ann.last.verdict, table.ann.last.occasion) == ("The story moves on", "ending")


def test_a_statement_on_the_record_is_drawn_as_its_speakers_words(table):
    table.start("dialog")
    table.ann.make_statement(text="I was at home.")
    line = table.bo.lines[-1]
    assert (line.drawn.speaker, line.drawn.text) == ("Isaude", "I was at home.")
    assert line.classes.startswith("speech recorded")


def test_a_hidden_line_leaves_the_gms_scene_too(table):
    table.start("dialog")
    table.ann.say(text="I was at home.")
    table.gm.hide_line(table.gm.lines[-1].id)
    assert (table.gm.last.text, table.gm.last.scene) == ("I was at home.", "")


def test_a_safety_tools_note_is_never_folded_away(table):
    table.ann.add_limit(topic="Spiders")
    assert table.gm.lines[-1].classes == "note"
