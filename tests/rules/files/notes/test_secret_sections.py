import pytest

from rules.core.journal.handouts import Handout
from rules.core.scenes.scene import Scene
from rules.engine.text.inline_notes import source_of
from rules.files.notes.markup import public
from tests.rules.files.notes.importing import imported, the


@pytest.mark.parametrize("heading", ["GM notes", "**DM's Notes:**", "Secrets", "For the GM only"])
def test_a_handout_keeps_its_gm_section_from_players(table, heading):
    text = f"Dear M,\n\n## {heading}\nIt is forged.\n\n### By\nOdile\n\n## Postscript\nBurn this."
    imported(table, {"Handouts/Letter.md": text})
    letter = the(table, Handout, "Letter")
    assert str(letter.text).split() == ["Dear", "M,", "##", "Postscript", "Burn", "this."]
    assert "It is forged." in source_of(letter.text)
    assert "Odile" in source_of(letter.text)


def test_someone_in_the_secrets_of_a_scene_is_not_in_its_cast(table):
    scene = "[[Marta]] waits.\n\n## Secrets\n[[Jory]] did it."
    imported(table, {"NPCs/Marta.md": "Tall.", "NPCs/Jory.md": "Thin.", "Scenes/Quay.md": scene})
    assert the(table, Scene, "Quay").cast == (table.actor("Marta").id,)


def test_a_heading_inside_an_inline_note_does_not_end_the_section():
    assert public("Hello.\n## Secrets\n%%\n## Draft\nShe lied.\n%%") == "Hello."


def test_a_heading_that_only_mentions_a_secret_is_public():
    assert public("## The secret garden\nRoses.") == "## The secret garden\nRoses."
