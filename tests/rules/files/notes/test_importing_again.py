import pytest

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.pictures import Picture
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import Scene
from rules.engine.refusal import Refusal
from tests.rules.files.notes.importing import agreed, imported, previewed, ratings, row, the
from tests.rules.files.notes.mystery import picture, vault

LONG = "She keeps the books of the harbour, and wears gloves."


def test_the_same_notes_change_nothing(table):
    imported(table, vault())
    before, log = table.stored(), table.gm.log
    assert {row.status for row in imported(table, vault()).rows} == {"unchanged"}
    assert (table.stored(), table.gm.log) == (before, log)


@pytest.mark.parametrize(
    ("again", "name", "notes"),
    [
        ({"Vault/NPCs/Ivy.md": "Short."}, "Ivy", "Short."),
        ({"Ivy.md": "Short."}, "Ivy", "Short."),
        ({"Copy/People/IVY.md": LONG}, "IVY", LONG),
        ({"Vault/NPCs/Oak.md": "", "Vault/NPCs/Holly.md": LONG}, "Holly", LONG),
    ],
    ids=["edited", "by itself", "moved", "renamed"],
)
def test_a_note_updates_what_it_made(table, again, name, notes):
    imported(table, {"Vault/NPCs/Ivy.md": LONG, "Vault/NPCs/Oak.md": ""})
    id = table.actor("Ivy").id
    assert not imported(table, again).questions
    assert len(table.world.filed(Actor)) == 5
    assert (table.actor(name).id, table.actor(name).notes) == (id, notes)


def test_a_reworded_row_is_the_same_and_a_missing_column_clears_nothing(table):
    imported(table, {"Cast.csv": "Name,Title,Deceit\nIvy Marsh,Cook,2\nOak,Boy,1"})
    imported(table, {"Cast.csv": "Name,Deceit\nIvy Marshe,\nOak,3"})
    assert [actor.title for actor in table.world.filed(Actor)[3:]] == ["Cook", "Boy"]
    assert set(ratings(table, "Oak", "Deceit")) == {3}
    assert ratings(table, "Ivy Marshe", "Deceit") == ratings(table, "Corvin", "Deceit")


def test_what_a_note_no_longer_says_is_taken_back(table):
    files = {"Clues/Ash.md": "Supports: [[Fire]]", "Conclusions/Fire.md": "", "a.png": picture()}
    scene = "---\nread aloud: Dust.\npicture: a.png\ncast: Corvin\nclues: Ash\nzones: A, B\n---"
    imported(table, files | {"Scenes/Loft.md": scene})
    imported(table, files | {"Scenes/Loft.md": "", "Clues/Ash.md": ""})
    assert the(table, Scene, "Loft").cast == the(table, Evidence, "Ash").scenes == ()
    assert not any(map(table.world.filed, (Passage, Picture, Link)))


def test_an_edit_in_parley_stays_unless_the_gm_agrees(table):
    imported(table, {"NPCs/Ivy.md": "Tall."})
    table.gm.edit_actor("Ivy", notes="Tall, and armed.")
    assert not imported(table, {"NPCs/Ivy.md": "Tall."}).questions
    changed = {"NPCs/Ivy.md": "---\ntitle: Cook\n---\nShort."}
    assert imported(table, changed).declined == [
        "NPCs/Ivy.md: GM's notes. This was written or edited in Parley."
    ]
    assert (table.actor("Ivy").title, table.actor("Ivy").notes) == ("Cook", "Tall, and armed.")
    agreed(table, changed)
    assert table.actor("Ivy").notes == "Short."


@pytest.mark.parametrize(
    "changed",
    [
        {"NPCs/Corvin.md": "---\ndescription: A murderer.\n---"},
        {"NPCs/Corvin.md": "![[a.png]]", "a.png": picture()},
        {"NPCs/Isaude.md": "---\ntitle: The traitor\n---"},
        {"Handouts/Map.md": "South is up."},
    ],
    ids=["description", "portrait", "a player's character", "handout"],
)
def test_what_players_see_changes_only_if_the_gm_agrees(table, changed):
    imported(table, {"Handouts/Map.md": "North is up."})
    table.start("Dialog Scene")
    table.gm.show_handout("Map")

    def seen():
        return table.ann.knows, table.ann.panel("handouts", the(table, Handout, "Map").id)

    before = seen()
    (question,) = imported(table, changed).questions
    assert "Players can see this." in question.differences[0].reason
    assert seen() == before
    agreed(table, changed)
    assert seen() != before


@pytest.mark.parametrize("was_asked", [False, True])
def test_a_change_after_the_preview_is_asked_about_first(table, was_asked):
    imported(table, {"Handouts/Map.md": "North is up."})
    if was_asked:
        table.gm.edit_handout("Map", text="East is up.")
    files = {"Handouts/Map.md": "South is up.", "NPCs/Ivy.md": ""}
    tokens = frozenset(question.token for question in previewed(table, files).questions)
    table.gm.edit_handout("Map", text="West is up.")
    before = table.stored()
    with pytest.raises(Refusal, match="something new to decide"):
        imported(table, files, agreed=tokens, shown=tokens)
    assert table.stored() == before
    assert the(table, Handout, "Map").text == "West is up."


def test_a_scene_that_has_started_keeps_its_kind_and_cast(table):
    imported(table, {"Scenes/Loft.md": "---\nkind: Dialog\ncast: Corvin\n---"})
    table.gm.cut_to("Loft")
    scene = table.scene
    files = {
        "Scenes/Loft.md": "---\nkind: Chase\ncast: Ivy\nclues: Ash\n---",
        "NPCs/Ivy.md": "",
        "Clues/Ash.md": "",
    }
    preview = imported(table, files)
    assert table.scene == scene
    assert all("has started" in remark for remark in preview.remarks)
    assert preview.declined == ["Scenes/Loft.md: “Ash” is in “Loft”. Players may notice this."]


def test_what_was_deleted_stays_so_unless_the_gm_agrees(table):
    files = {"Plans.md": "Rain."}
    imported(table, files)
    table.gm.edit_note("Plans", deleted=True)
    assert imported(table, files).skipped == ["Plans.md: It was deleted in Parley."]
    agreed(table, files)
    assert the(table, JournalNote, "Plans").text == "Rain."


def test_a_players_note_of_the_same_name_is_not_touched_or_mentioned(table):
    table.ann.add_note(title="Plans", text="Betray the GM.")
    assert "Betray" not in repr(imported(table, {"Plans.md": "Rain."}))
    assert [note.text for note in table.world.filed(JournalNote)] == ["Betray the GM.", "Rain."]


def test_a_note_from_another_vault_does_not_replace_its_namesake(table):
    imported(table, {"Salt/Plans.md": "Rain."})
    assert imported(table, {"Ford/Plans.md": "Snow."}).questions
    assert the(table, JournalNote, "Plans").text == "Rain."


def test_a_wrong_guess_can_be_put_right_afterwards(table):
    files = {"Lore/Ivy.md": "Tall."}
    key = row(imported(table, files), "Ivy").becomes.key
    imported(table, files, choices={key: "npc"})
    assert (table.actor("Ivy").notes, table.world.filed(JournalNote)) == ("Tall.", ())
    assert "stays in the campaign" in imported(table, files, choices={key: "clue"}).remarks[0]


def test_a_row_with_the_name_of_a_player_character_changes_it_only_if_agreed(table):
    files = {"NPCs.csv": "Name,Notes\nIsaude,Owes the ferryman\n"}
    (question,) = imported(table, files).questions
    assert question.differences[0].reason == "This is a player character."
    assert table.actor("Isaude").notes == ""
    agreed(table, files)
    assert "Owes the ferryman" in table.actor("Isaude").notes


def test_the_preview_says_whom_a_link_puts_on_stage(table):
    files = {"Scenes/Quay.md": "[[Jory]] did it, and is far away.", "NPCs/Jory.md": "A lighterman."}
    remarks = row(previewed(table, files), "Quay").remarks
    assert remarks == ("Its links put Jory in its cast, whom players will see.",)
