import pytest

from rules.core.casebook.conclusions import Conclusion
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.kinds.lookup import kind_of
from rules.core.pictures import Picture
from rules.core.scenes.passages import Passage
from rules.core.scenes.scene import Scene
from rules.engine.decide import decide
from rules.engine.forms.offers import Submission
from rules.engine.refusal import Refusal
from rules.engine.text.inline_notes import source_of
from rules.files.notes import plan
from rules.testing.table import Table
from tests.rules.files.notes.importing import imported, previewed, ratings, row, the, work
from tests.rules.files.notes.mystery import CLUES, PEOPLE, picture, vault


def places(table, title):
    scene = the(table, Scene, title)
    return [place.label for place in kind_of(table.world, scene).places(table.world, scene)]


def test_a_mystery_arrives_whole_and_unknown_to_players(table):
    before = table.ann.knows
    preview = imported(table, vault())
    assert [*preview.summary()] == ["New: 6 NPCs, 8 clues, 4 statements, 3 scenes and 2 handouts."]
    assert not preview.skipped
    assert all("Its links put" in remark for remark in preview.remarks)
    assert table.ann.knows == before
    for name, secret in PEOPLE.items():
        npc = table.actor(name)
        assert (npc.notes, npc.description) == (secret, "A stranger to the party.")
        assert Picture.of(table.world, npc.id).image
        assert set(ratings(table, name, "Deceit")) == {3}
    scenes = [the(table, Scene, title) for title in CLUES]
    kinds = [kind_of(table.world, scene).name for scene in scenes]
    assert kinds == ["Dialog Scene", "Zone Scene", "Crime Scene"]
    assert [len(scene.cast) for scene in scenes] == [3, 2, 1]
    for scene, names in zip(scenes, CLUES.values(), strict=True):
        assert {clue.name for clue in table.world.filed(Evidence, scene.id)} == set(names)
    assert places(table, "The market") == ["Gate", "Stalls", "Well", "Alley", "Quay"]
    lie = the(table, Statement, "I was asleep.")
    assert (lie.speaker, lie.intent) == (table.actor("Odile Marsh").id, "lie")
    assert [link.target for link in table.world.filed(Link)] == [lie.id]
    assert str(the(table, Handout, "A summons").text) == "Come to the mill at *ten*."


@pytest.mark.parametrize("title", CLUES)
def test_its_scenes_start_and_keep_their_secrets(table, title):
    imported(table, vault())
    table.gm.cut_to(title)
    assert table.scene.title == title
    assert not any(secret[:14] in table.ann.knows for secret in PEOPLE.values())


@pytest.mark.parametrize(
    ("path", "text", "sort"),
    [
        ("People/X.md", "", "npc"),
        ("02 minor npcs/X.md", "", "npc"),
        ("PLACES/Town/X.md", "", "place"),
        ("NPCs/X.md", "---\nType: Clue\n---", "clue"),
        ("NPCs/X.md", "---\ntype: ghost\n---", "npc"),
        ("X.md", "---\ntags: [act-1, handout]\n---", "handout"),
        ("Revelations/X.md", "", "conclusion"),
        ("Player characters/X.md", "", "note"),
        ("The People of the Marsh/X.md", "", "note"),
        ("Sheet1.csv", "Name,Occupation,Deceit\nX,Cook,2", "npc"),
        ("Sheet1.csv", "Clue,Found in\nX,", "clue"),
        ("Sheet1.csv", "Who,Says\nCorvin,X", "statement"),
        ("Clues.csv", "Thing,Weight\nX,2", "clue"),
    ],
)
def test_what_it_becomes(table, path, text, sort):
    assert row(previewed(table, {path: text}), "X").sort == sort


CAST = 'Name,Title,Secret,Deceit\nZoë Marsh,Cook,"Owes; and\nlies",2\nTam,Boy,,\n'
NOTE = "---\ntype: npc\nDeceit: 2\n---\nZoë owes [[Nobody]].\n\n%%She lies.%%\n"


def stored_after(name, content):
    table = Table()
    imported(table, {name: content})
    assert set(ratings(table, "Zoë Marsh", "Deceit")) == {2}
    return [(a.name, a.title, a.description, a.notes) for a in table.world.filed(Actor)[3:]]


@pytest.mark.parametrize(
    "content",
    [
        CAST,
        f"The cast,,,\n,,,\n{CAST}\n,,,\n",
        CAST.replace(",", ";").encode("cp1252"),
        CAST.replace(",", "\t").replace("\n", "\r\n").encode("utf_16"),
        CAST.encode("utf_8_sig"),
        CAST.replace("Name,Title", " NAME , title:").replace("Deceit", "deceit"),
        CAST.replace(",2", ",2.0"),
        f"Who,,Hidden,\n{CAST}",
    ],
    ids=["clean", "title", "windows", "tabs", "bom", "case", "decimal", "groups"],
)
def test_variants_of_a_spreadsheet(content):
    assert stored_after("Cast.CSV", content) == [
        ("Zoë Marsh", "Cook", "", "**Secret:**\nOwes; and\nlies"),
        ("Tam", "Boy", "", ""),
    ]


@pytest.mark.parametrize(
    "content",
    [
        NOTE,
        NOTE.replace("\n", "\r\n").encode("cp1252"),
        f"\n{NOTE}\n\n".encode("utf_8_sig"),
        NOTE.replace("type: npc", 'Type: "NPC"').replace("Deceit", "DECEIT"),
        NOTE.replace("[[Nobody]]", "[Nobody](Nobody.md)"),
    ],
    ids=["clean", "windows", "bom", "case", "markdown link"],
)
def test_variants_of_a_note(content):
    ((*public, notes),) = stored_after("Zoë Marsh.MD", content)
    assert public == ["Zoë Marsh", "", ""]
    assert source_of(notes) == "Zoë owes [[Nobody]].\n\n%%She lies.%%"


def test_the_gm_changes_any_guess_and_it_lasts(table):
    files = {"Lore/Ivy.md": "Tall.", "Lore/Oak.md": "Old.", "Lore/Elm.md": "", "Cast.csv": CAST}
    first = previewed(table, files)
    secret = next(column for column in first.columns if column.heading == "Secret")
    choices = {
        next(group for group in first.groups if group.name == "Lore").becomes.key: "npc",
        row(first, "Oak").becomes.key: "place",
        row(first, "Elm").becomes.key: "skip",
        secret.key: "description",
    }
    choices[row(previewed(table, files, choices=choices), "Ivy").text.key] = "players"
    assert imported(table, files, choices=choices).skipped == ["Lore/Elm.md: You chose to skip it."]
    assert (table.actor("Ivy").description, table.actor("Ivy").notes) == ("Tall.", "")
    assert the(table, Location, "Oak").notes == "Old."
    assert table.actor("Zoë Marsh").description == "Owes; and\nlies"
    assert [*imported(table, files).summary()] == ["Unchanged: 3 NPCs and 1 place."]


@pytest.mark.parametrize(
    ("path", "heading", "value"),
    [
        ("NPCs/X.md", "Deceit", "very high"),
        ("NPCs/X.md", "Title", "word " * 20 + "end"),
        ("NPCs/X.md", "Description", "word " * 900 + "end"),
        ("NPCs/X.md", "Portrait", "a painting"),
        ("NPCs/X.md", "Scenes", "Nowhere"),
        ("Scenes/X.md", "Kind", "Brawl"),
        ("Scenes/X.md", "Starting time", "whenever"),
        ("Scenes/X.md", "Zones", ", ".join(f"Room {n}" for n in range(40))),
    ],
    ids=lambda each: each[:14],
)
def test_a_value_that_does_not_fit_is_named_and_kept(table, path, heading, value):
    (remark,) = imported(table, {path: f"---\n{heading}: {value}\n---"}).remarks
    assert remark.endswith("It is kept in the GM's notes.")
    assert value in the(table, Actor if "NPC" in path else Scene, "X").notes


def test_no_text_is_cut(table):
    words, name = [f"word{number}" for number in range(14_000)], "Sir " + "Very " * 15 + "Long"
    imported(table, {f"NPCs/{name}.md": " ".join(words)})
    npc = table.world.filed(Actor)[-1]
    whole = " ".join((npc.notes, *(note.text for note in table.world.filed(JournalNote))))
    assert whole.split() == [*words, "**Name:**", *name.split()]
    assert npc.name.endswith("…")


def test_a_secret_stays_one_when_a_long_text_is_split(table):
    imported(table, {"Handouts/Tome.md": "Read me. " * 3000 + "%%Cursed.%%"})
    assert the(table, Handout, "Tome").text == ""
    assert source_of(table.world.filed(JournalNote)[0].text).endswith("%%Cursed.%%")


def test_what_has_no_field_for_notes_keeps_them_from_players(table):
    files = {
        "Handouts/Map.md": "---\nForged by: Odile\n---\nNorth is up.",
        "Statements.csv": "Speaker,Words,Truth,Why\nCorvin,I slept.,He rowed.,Fear",
    }
    imported(table, files)
    text, truth = the(table, Handout, "Map").text, the(table, Statement, "I slept.").truth
    assert (str(text), text.notes) == ("North is up.", ("**Forged by:** Odile",))
    assert (str(truth), truth.notes) == ("He rowed.", ("**Why:** Fear",))


def test_a_picture_among_the_secrets_is_no_portrait(table):
    imported(table, {"NPCs/Ivy.md": "> [!secret]\n> ![[wolf.png]]", "wolf.png": picture()})
    assert not Picture.of(table.world, table.actor("Ivy").id).image
    assert "](picture:" in source_of(table.actor("Ivy").notes)


def test_statements_find_their_speakers(table):
    files = {
        "Statements/Alibi.md": "> “I never left.”\n\nSo says [[Corvin]].",
        "Statements/Rumour.md": "They say so.",
        "Said.csv": "Speaker,Statement,Rehearsed,Intent\nNan,It rained.,yes,sly\nNan,,,",
    }
    preview = imported(table, files)
    assert the(table, Statement, "I never left.").speaker == table.actor("Corvin").id
    rained = the(table, Statement, "It rained.")
    assert (rained.speaker, rained.rehearsed) == (table.actor("Nan").id, True)
    assert preview.skipped == [
        "Said.csv, row 3: It has nothing under Words.",
        "Statements/Rumour.md: A statement needs a speaker, and it names none.",
    ]


def test_a_scene_has_its_passage_places_and_conclusions(table):
    files = {
        "Scenes/Loft.md": "---\nkind: crime\nread aloud: Dust.\nplaces: Bed, Desk\nclues: Ash\n---",
        "Clues/Ash.md": "Supports: [[He burned it]]",
        "Conclusions/He burned it.md": "",
    }
    imported(table, files)
    assert [passage.text for passage in table.world.filed(Passage)] == ["Dust."]
    assert places(table, "Loft") == ["Bed", "Desk"]
    assert table.world.filed(Link)[0].target == the(table, Conclusion, "He burned it").id


def test_scenes_are_in_the_order_of_their_numbers(table):
    imported(table, {f"Scenes/Act {number}.md": "" for number in (10, 2, 1)})
    assert [scene.title for scene in table.world.filed(Scene)] == ["Act 1", "Act 2", "Act 10"]


def test_a_gm_is_asked_before_sharing_a_note_that_has_secrets(table):
    imported(table, {"Plans.md": "Rain. %%The dam breaks.%%"})
    with pytest.raises(Refusal, match="Players would read"):
        table.gm.edit_note("Plans", seen_by="everyone")
    table.gm.edit_note("Plans", seen_by="everyone", confirmed=True)
    assert the(table, JournalNote, "Plans").shared


def test_a_table_with_no_names_waits_to_be_told_where_they_are(table):
    files = {"NPCs.csv": "#,Title,Secret,Called\n1,Cook,A spy,Ivy"}
    preview = previewed(table, files)
    assert preview.skipped == ["NPCs.csv, row 2: It has nothing under Name."]
    imported(table, files, choices={preview.columns[-1].key: "name"})
    assert table.actor("Ivy").title == "Cook"


def test_a_row_and_a_note_of_one_name_are_one_thing(table):
    imported(table, {"NPCs.csv": "Name,Title\nIvy,Cook", "NPCs/Ivy.md": "Tall."})
    assert (the(table, Actor, "Ivy").title, table.actor("Ivy").notes) == ("Cook", "Tall.")


def test_too_many_actors_stop_it_all(table, monkeypatch):
    monkeypatch.setattr(plan, "MOST_ACTORS", 4)
    before = table.stored()
    with pytest.raises(Refusal, match="up to 4 actors"):
        imported(table, vault())
    assert table.stored() == before


def test_no_form_can_send_one(table):
    with pytest.raises(Refusal, match="upload their files"):
        table.gm.send(Submission("import-notes", values={"notes": "x"}))


def test_it_is_planned_again_only_if_what_it_read_has_changed(table):
    stages = []
    notes = work(table, {"NPCs/Ivy.md": ""}, lambda stage, done: stages.append(stage))

    def plans():
        decide(table.world, table.gm.seat, notes.submission, table.chance)
        return stages.count("Sorting the notes")

    assert plans() == 1
    table.ann.say(text="Are we starting?")
    assert plans() == 1
    table.gm.add_actor(name="Ivy")
    assert plans() == 2


@pytest.mark.parametrize(
    ("text", "passages", "notes"),
    [
        (
            "## Read aloud\nFog.\n\nRain.\n## Then\nHob hides.",
            ["Fog.\n\nRain."],
            "## Then\nHob hides.",
        ),
        ("## Boxed text\n\n> Fog.\n\nHob hides.", ["Fog."], "Hob hides."),
        ("> [!read-aloud]\n> Fog.\n> Rain.\n\nHob hides.", ["Fog.\nRain."], "Hob hides."),
        ("Hob hides.\n\n**Read aloud:** Fog.", ["Fog."], "Hob hides."),
        ("## Read aloud\nFog. %%Hob hides.%%", ["Fog."], ""),
        (
            "## Read aloud\n> [!secret]\n> Hob hides.",
            [],
            "## Read aloud\n> [!secret]\n> Hob hides.",
        ),
        ("%%\n## Read aloud\nFog.\n%%", [], "%%\n## Read aloud\nFog.\n%%"),
        ("# Secrets\n## Read aloud\nFog.", [], "# Secrets\n## Read aloud\nFog."),
    ],
)
def test_what_a_scenes_note_marks_to_be_read_aloud_is_a_passage(table, text, passages, notes):
    imported(table, {"Scenes/The quay.md": text})
    assert [str(each.text).strip() for each in table.world.filed(Passage)] == passages
    assert source_of(the(table, Scene, "The quay").notes) == notes


def test_the_clues_that_a_conclusion_links_to_support_it(table):
    notes = {
        "Clues/A rope.md": "Wet.",
        "Clues/A wick.md": "Cut.",
        "Conclusions/Hob did it.md": "See [[A rope]], and ask [[Corvin]].",
    }
    imported(table, notes)
    ends = the(table, Evidence, "A rope").id, the(table, Conclusion, "Hob did it").id
    links = [(link.source, link.target, link.relation) for link in table.world.filed(Link)]
    assert links == [(*ends, "supports")]
