"""Two people save one text, or one person saves twice. No words are lost, and none are doubled."""

from urllib.parse import urlencode

import pytest

from rules.core.casebook.pages.notes import notes_on
from rules.core.casebook.subjects import known_subjects
from rules.core.cast.actors import Actor
from rules.core.journal.notes import NOTE_LIMIT, JournalNote
from rules.core.scenes.scene import Scene
from rules.engine.seats import Seat, Viewer
from rules.registry import RULEBOOK
from rules.testing.table import first_scene
from tables.play import saving
from tables.storage.trimming import RESEND_FOR
from tests.tables.play.editor import Editor

SAVED = 204


async def notes(live):
    return [(note.title, note.text) for note in (await live.gm.room()).world.filed(JournalNote)]


@pytest.fixture
async def editors(live):
    await live.ann.do("add-note", title="Clues", text="Corvin lied.", seen_by="Everyone")
    return [await Editor.open(page, "edit-note") for page in (live.ann, live.bo)]


async def test_a_save_that_lands_while_another_is_being_merged_is_merged_too(
    live, editors, monkeypatch
):
    anns, bos = editors
    perform = saving.perform_with_images

    def just_after_ann(*arguments):
        monkeypatch.setattr(saving, "perform_with_images", perform)
        anns.client.post(anns.address, anns.fields | {"text": "Corvin lied.\nWax."})
        return perform(*arguments)

    monkeypatch.setattr(saving, "perform_with_images", just_after_ann)
    assert (await bos.save({"text": "Corvin lied.\r\nRope."})).status_code == SAVED
    assert await notes(live) == [("Clues", "Corvin lied.\nWax.\nRope.")]


async def test_an_overlap_changes_nothing_until_the_second_editor_has_seen_it(live, editors):
    anns, bos = editors
    await anns.save({"text": "Corvin <fled>."})
    assert "Corvin &lt;fled&gt;." in (await bos.save({"text": "Corvin confessed."})).text
    assert await notes(live) == [("Clues", "Corvin <fled>.")]
    await bos.save({"text": "Corvin confessed, and fled."})
    assert await notes(live) == [("Clues", "Corvin confessed, and fled.")]


async def test_a_merge_that_is_too_long_comes_back_whole(live, editors):
    anns, bos = editors
    wax, rope = "w" * (NOTE_LIMIT // 2), "r" * (NOTE_LIMIT // 2)
    await anns.save({"text": f"Corvin lied.\n{wax}"})
    assert "keep it to" in (await bos.save({"text": f"Corvin lied.\n{rope}"})).text
    assert bos.fields["text"] == [f"Corvin lied.\n{wax}\n{rope}"]


async def test_any_long_text_is_merged(live):
    editor = await Editor.open(live.gm, "edit-scene")
    await live.gm.do("edit-scene", notes="It rains.")
    await editor.save({"notes": "Corvin is armed."})
    assert first_scene((await live.gm.room()).world).notes == "It rains.\nCorvin is armed."


async def test_two_first_notes_on_one_page_of_the_casebook_are_merged(live):
    world = (await live.gm.room()).world
    gm = Viewer(Seat("", "gm", id=""))
    subject = known_subjects(world, gm)[0].id
    anns, bos = [await Editor.open(p, "edit-case-notes", subject) for p in (live.ann, live.bo)]
    await anns.save({"text": "Limps."})
    await bos.save({"text": "Owes money."})
    assert notes_on((await live.gm.room()).world, gm, subject) == "Limps.\nOwes money."


async def test_a_sentence_added_after_a_lost_answer_is_saved(live, editors):
    anns, bos = editors
    await anns.save({"text": "Corvin lied. Twice."})
    await bos.save({"text": "Wax!\nCorvin lied."})
    assert (await anns.save({"text": "Corvin lied. Twice. Badly."})).status_code == SAVED
    assert await notes(live) == [("Clues", "Wax!\nCorvin lied. Twice. Badly.")]


async def test_a_change_taken_back_after_a_lost_answer_is_taken_back(live, editors):
    anns, _ = editors
    first = {"title": "Lies", "text": "Corvin lied.", "seen_by": "everyone"}
    await anns.save(first)
    await anns.save({"x_tried": urlencode(first)})
    assert await notes(live) == [("Clues", "Corvin lied.")]


async def test_a_second_try_repeats_nothing_that_the_first_one_did(live):
    await live.gm.do("prepare-scene", title="The mill")
    editor = await Editor.open(live.gm, "edit-scene", "The mill")
    first = editor.fields | {"newcomers": "A clerk", "notes": "Rain."}
    await editor.save(first)
    again = first | {"notes": "Rain. Wind.", "x_tried": urlencode(first, doseq=True)}
    assert (await editor.save(again)).status_code == SAVED
    world = (await live.gm.room()).world
    assert [scene.notes for scene in world.filed(Scene, "prepared")] == ["Rain. Wind."]
    assert sum("clerk" in actor.name for actor in world.filed(Actor)) == 1


async def test_a_new_note_that_is_saved_again_is_still_one_note(live):
    editor = await Editor.open(live.ann, "add-note")
    for text in ("Wax.", "Wax.", "Wax. Rope."):
        assert (await editor.save({"title": "Clues", "text": text})).status_code == SAVED
    assert await notes(live) == [("Clues", "Wax. Rope.")]


async def test_what_cannot_be_amended_says_so_and_is_not_done_twice_unasked(live):
    editor = await Editor.open(live.gm, "pass-time")
    tried = {"x_tried": urlencode(editor.fields, doseq=True)}
    await editor.save()
    assert (await editor.save(tried)).status_code == SAVED
    assert "earlier try did go through" in (await editor.save(tried | {"amount": 20})).text
    await live.ann.news()
    assert "08:10" in live.ann.regions["bar"]
    await editor.save()
    await live.ann.news()
    assert "08:30" in live.ann.regions["bar"]


async def test_an_editor_asks_when_what_it_edits_has_been_shared_meanwhile(live):
    await live.ann.do("add-note", title="Plans", text="Steal it.")
    editor = await Editor.open(live.ann, "edit-note")
    await live.ann.do("edit-note", seen_by="Everyone")
    for _ in range(2):
        response = await editor.save({"text": "Steal it from Bo."})
        assert "began this for Ann only" in response.text
    assert await notes(live) == [("Plans", "Steal it.")]
    await editor.save({"x_meant_for": [*editor.fields["x_meant_for"], '{"everyone": true}']})
    assert await notes(live) == [("Plans", "Steal it from Bo.")]


@pytest.mark.parametrize("command", [c for c in RULEBOOK.commands.values() if c.edited_by])
def test_an_editor_has_every_field_of_the_command_that_it_amends(command):
    editor = RULEBOOK.command(command.edited_by)
    assert set(command.__struct_fields__) <= set(editor.__struct_fields__)


async def test_a_form_that_may_have_outlived_its_step_asks_before_it_saves(live):
    editor = await Editor.open(live.ann, "add-note")
    random, _, opened = editor.fields["x_id"][0].rpartition("-")
    editor.fields["x_id"] = [f"{random}-{int(opened) - RESEND_FOR - 1}"]
    assert "open for too long" in (await editor.save({"title": "Clues", "text": "Wax."})).text
    assert await notes(live) == []
    assert (await editor.save()).status_code == SAVED
    assert await notes(live) == [("Clues", "Wax.")]
