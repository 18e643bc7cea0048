from io import BytesIO

import pytest

from rules.files.faults import BadFile
from tables.transfer.notes.readers.detection import is_notes
from tables.transfer.notes.readers.reading import read_path
from tables.transfer.progress import unwatched
from tests.tables.transfer.notes.readers.samples import cells, read, reasons, zipped

VAULT = {
    "Mill/.obsidian/templates.json": '{"folder": "Blanks"}',
    "Mill/.trash/Old.md": "Gone",
    "Mill/Blanks/NPC.md": "{{title}}",
    "Mill/NPCs/Zoë.md": "![[zoe.png]]",
    "Mill/map.pdf": "%PDF",
    "Mill/zoe.png": "pixels",
}


def test_a_vault_reads_the_same_as_a_folder_an_upload_or_a_zip(tmp_path):
    for name, content in VAULT.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    with read_path(tmp_path / "Mill", unwatched) as notes:
        reading = notes.reading
        assert [notes.picture(key) for key in reading.pictures] == [b"pixels"]
    assert [note.source for note in reading.records] == ["Mill/NPCs/Zoë.md"]
    assert list(reasons(reading)) == ["Mill/Blanks/NPC.md", "Mill/map.pdf"]
    assert read(VAULT) == reading
    # Neither system marks a name as UTF-8.
    mac = zipped({n.replace("ë", "???"): c for n, c in VAULT.items()} | {"__MACOSX/._a.md": ""})
    assert read({"a.zip": mac.replace(b"???", "e\u0308".encode())}) == reading
    windows = zipped({n.replace("ë.", "??").replace("/", "\\"): c for n, c in VAULT.items()})
    assert read({"a.zip": windows.replace(b"o??", "oë.".encode("cp850"))}) == reading


def test_a_link_out_of_a_folder_is_not_followed(tmp_path):
    (tmp_path / "private.md").write_text("Private")
    (vault := tmp_path / "vault").mkdir()
    (vault / "a.md").symlink_to(tmp_path / "private.md")
    with pytest.raises(BadFile, match="symbolic link"), read_path(vault, unwatched):
        pass


def test_a_notion_export_gives_each_page_once():
    base, zoe, tam = (letter * 32 for letter in "abc")
    table = (
        f'Name,Ally,Secret\nZoë: miller,Tam (NPCs/Tam%20{tam}.md),"Owes\n\nLies"\nTam,,\nUna,,\n'
    )
    part = {
        f"NPCs {base}.csv": "Name\nTam\n",
        f"NPCs {base}_all.csv": table,
        f"NPCs/Zoë miller {zoe}.md": (
            f"# Zoë: miller\n\nAlly: Tam (Tam%20{tam}.md)\nSecret: Owes\n\nLies\n\n"
            f"<aside>\nAsk [Tam](Tam%20{tam}.md)\n\n</aside>"
        ),
        f"NPCs/Tam {tam}.md": "# Tam\n\nWarning: he bites",
    }
    reading = read({"Export.zip": zipped({"Export-Part-1.zip": zipped(part)})})
    assert [(r.name, r.folders, cells(r), r.text) for r in reading.records] == [
        ("", ("NPCs",), [("Name", "Una"), ("Ally", ""), ("Secret", "")], ""),
        ("Tam", ("NPCs",), [], "Warning: he bites"),
        (
            "Zoë: miller",
            ("NPCs",),
            [("Ally", "[[Tam]]"), ("Secret", "Owes\n\nLies")],
            "> [!note]\n> Ask [[Tam]]",
        ),
    ]
    assert not reading.skipped


def test_too_much_is_refused(settings):
    nested = zipped({"a.md": "x"})
    for _ in range(3):
        nested = zipped({"a.zip": nested})
    with pytest.raises(BadFile, match="inside 3 other zips"):
        read({"a.zip": nested})
    assert reasons(read({"a.md": "x", "b.md": "x" * 2**22})) == {"b.md": "It is larger than 2 MB."}
    settings.CAMPAIGN_MEGABYTES = 1
    inner = zipped({"a.md": "x" * 2**20})
    with pytest.raises(BadFile, match="Unpacked"):
        read({"a.zip": zipped({"a.zip": inner, "b.zip": inner})})


def test_notes_are_told_from_adventures_and_exports():
    assert is_notes("Cast.XLSX", BytesIO())
    assert is_notes("a.zip", BytesIO(zipped(VAULT | {"Mill/site.toml": ""})))
    assert not is_notes("a.toml.txt", BytesIO())
    assert not is_notes("a.zip", BytesIO(zipped({"a.toml": "", "README.md": ""})))
    assert not is_notes("a.zip", BytesIO(zipped({"campaign.json": "", "parts.jsonl": ""})))
