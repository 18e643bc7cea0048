"""What a form makes is named and opened, and "Add another" makes nothing twice."""

import json
from urllib.parse import urlencode

import pytest

from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor
from rules.registry import RULEBOOK
from tests.tables.play.editor import Editor


async def test_add_another_says_what_was_saved_and_a_lost_answer_doubles_nothing(live):
    editor = await Editor.open(live.gm, "add-npc")
    first = editor.fields | {"name": "Odile <Quill>", "x_another": "on"}
    for tried in ([], [urlencode(first, doseq=True)]):
        fresh = await editor.save(first | {"x_tried": tried})
        assert "Saved: <b><bdi>Odile &lt;Quill&gt;" in fresh.text
        assert 'name="name" value=""' in fresh.text
        assert first["x_id"][0] not in fresh.text
    world = (await live.gm.room()).world
    assert sum("Odile" in actor.name for actor in world.filed(Actor)) == 1


async def test_the_next_statement_has_the_same_speaker_and_nothing_else(live):
    editor = await Editor.open(live.gm, "prepare-statement")
    world = (await live.gm.room()).world
    speaker = next(actor.id for actor in world.filed(Actor) if actor.name == "Isaude")
    typed = {"actor": speaker, "text": "I slept.", "intent": "lie", "x_another": "on"}
    fresh = (await editor.save(typed)).text
    assert f'value="{speaker}" checked' in fresh
    assert 'value="lie" checked' not in fresh
    assert "I slept." in [each.text for each in (await live.gm.room()).world.filed(Statement)]


async def test_the_last_save_names_the_panel_to_open(live):
    editor = await Editor.open(live.gm, "write-handout")
    saved = json.loads((await editor.save({"title": "A letter"}))["HX-Trigger"])["saved"]
    assert (saved["made"]["name"], saved["made"]["panel"]) == ("A letter", "handouts")


@pytest.mark.parametrize("command", [c for c in RULEBOOK.commands.values() if c.in_series])
def test_a_series_says_what_it_makes(command):
    assert any(command.makes in panel.shows for panel in RULEBOOK.panels.values())
