import pytest

from tests.tables.transfer.notes.readers.samples import cells, read, reasons

CLEAN = (
    "---\ntype: npc\nWits: 3\nseen: 21:40\nally: [[Tam]]\ntags: [no, mill]\n---\nZoë’s “mill”.\n"
)
VARIANTS = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "blank lines": "\n" + CLEAN.replace("\n", " \n\n"),
    "quoted": CLEAN.replace("[[Tam]]", '"[[Tam]]"').replace("3", "'3.0'"),
    "tabs": CLEAN.replace(" [no, mill]", "\n\t- no\n\t- mill"),
    "no space": CLEAN.replace("Wits: ", "Wits:"),
    **{encoding: CLEAN.encode(encoding) for encoding in ("cp1252", "utf_16", "utf_8_sig")},
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_note_reads_the_same_however_it_was_saved(variant):
    (note,) = read({"NPCs/Zoë.MD": VARIANTS[variant]}).records
    assert (note.name, note.folders, note.text) == ("Zoë", ("NPCs",), "Zoë’s “mill”.")
    assert cells(note) == [
        *[("type", "npc"), ("Wits", "3"), ("seen", "21:40"), ("ally", "[[Tam]]")],
        *[("tags", "no"), ("tags", "mill")],
    ]


@pytest.mark.parametrize(
    "value",
    [
        "Act 2: the mill",
        "Room #3",
        "*very* bad",
        '"Red" Tam',
        "[[A]], [[B]]",
        "[&a [x, x], *a, *a]",
    ],
)
def test_a_value_that_yaml_would_refuse_cut_or_multiply_is_taken_as_typed(value):
    (note,) = read({"a.md": f"---\nsecret: {value}\n---"}).records
    assert cells(note) == [("secret", value)]


@pytest.mark.parametrize("text", ["---\ntype: npc\nText", "---\ntype: npc\nstray\n---\nText"])
def test_broken_front_matter_stays_in_the_text_and_is_named(text):
    reading = read({"a.md": text})
    assert reading.records[0].text == text
    assert "left in its text" in reasons(reading)["a.md"]


LINKS = {
    "[[NPCs/Zoë Marsh.md]]": "[[Zoë Marsh]]",
    "![[Zoë Marsh#Debts]] [[Zoë Marsh#^a1|her]]": "[[Zoë Marsh]] › Debts [[Zoë Marsh|her]]",
    "[[the miller]]": "[[Zoë Marsh|the miller]]",
    "| [[The miller]] |": "| [[Zoë Marsh\\|The miller]] |",
    "[her](../NPCs/Zo%C3%AB%20Marsh.md)": "[[Zoë Marsh|her]]",
    "[[Nobody]] [[Clue #3]] `[[NPCs/x]]` [a](https://example.com/a.md) ![[lost.png]]": None,
    "```\n[[NPCs/x]]\n```": None,
}


@pytest.mark.parametrize("typed", LINKS)
def test_each_way_of_linking_becomes_a_link_by_name(typed):
    files = {"Clues/a.md": typed, "NPCs/Zoë Marsh.md": "---\naliases: [The miller]\n---"}
    assert read(files).records[0].text == (LINKS[typed] or typed)


def test_pictures_are_known_by_their_bytes_and_the_missing_are_named():
    text = "---\nimage: Zoe.png\n---\n![[zoe.png|300]] ![At work](art/zoe.png) ![[lost.png]]"
    reading = read({"a.md": text, "art/zoe.png": b"1", "art/spare.png": b"2"})
    ((key, path),) = reading.pictures.items()
    (note,) = reading.records
    assert (path, cells(note)) == ("art/zoe.png", [("image", f"![](picture:{key})")])
    assert note.text == f"![](picture:{key}) ![At work](picture:{key}) ![[lost.png]]"
    assert list(reasons(reading)) == ["a.md", "art/spare.png"]


def test_two_notes_with_one_name_are_both_kept_and_a_link_to_them_is_named():
    reading = read({"NPCs/Rook.md": "[[Places/Rook]]", "Places/Rook.md": "An inn"})
    assert [note.name for note in reading.records] == ["Rook", "Rook"]
    assert "Rename one" in reasons(reading)["Links to “Rook”"]
