import json
import re
from contextlib import contextmanager
from io import BytesIO

import pytest
from django.core.files.base import ContentFile
from django.urls import reverse

from rules.files.faults import BadFile
from rules.files.notes.plan import Answers
from tables.models import Campaign, ImageRecord, PartRecord
from tables.transfer import tasks
from tables.transfer.imports import import_as_new
from tables.transfer.notes.imports import import_notes, preview_notes
from tables.transfer.notes.readers.reading import read_files
from tables.transfer.progress import Abandoned, unwatched
from tests.rules.files.notes.mystery import picture, vault
from tests.tables.transfer.notes.readers.samples import as_bytes, zipped
from tests.tables.transfer.sample import exported

pytestmark = pytest.mark.usefixtures("transactional_db")

IVY = {"NPCs/Ivy.md": "![[ivy.png]]", "ivy.png": picture()}


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    """It takes a second to start another. The tests of the command and in a browser do."""
    monkeypatch.setattr(tasks, "in_own_process", lambda work, report: work(report))


def source(files):
    @contextmanager
    def opened(report):
        uploads = [(name, BytesIO(as_bytes(content))) for name, content in files.items()]
        with read_files(uploads, report) as notes:
            yield notes

    return opened


def send(gm, url="", *, file=None, **form):
    url = url or reverse("campaign-files", args=[gm.seat.campaign_id])
    form |= {k: ContentFile(json.dumps(v), k) for k, v in form.items() if not isinstance(v, str)}
    return gm.client.post(url, form | ({"file": ContentFile(*file)} if file else {})).text


def stored(tag):
    parts = map(json.loads, PartRecord.objects.values_list("data", flat=True))
    return [part for part in parts if part["type"] == tag]


def test_a_preview_stores_nothing_and_its_choices_are_imported(gm):
    file = ("Tall. <b>", "<i>Ivy.md")
    page = send(gm, file=file)
    assert "&lt;i&gt;Ivy" in page
    assert not PartRecord.objects.exists()
    key = re.search(r'<select id="([\w-]+)"', page)[1]
    page = send(gm, file=file, do="import", answers={"choices": {key: "npc"}, "shown": []})
    assert "New: 1 NPC." in page
    assert [(npc["name"], npc["notes"]) for npc in stored("actor")] == [("<i>Ivy", "Tall. <b>")]


def test_a_folder_and_pasted_rows_come_together(gm):
    listing = [["V/NPCs/Ivy.md", 2], ["V/song.mp3", 0], ["V/NPCs/Oak.md", 3]]
    page = send(
        gm, file=("ABCDE", "f"), listing=listing, rows="Name\tTitle\nZoë\tCook", do="import"
    )
    assert "V/song.mp3" in page
    assert {a["name"]: a["notes"] for a in stored("actor")} == {
        "Ivy": "AB",
        "Oak": "CDE",
        "Zoë": "",
    }


@pytest.mark.parametrize(
    ("form", "fault"),
    [
        ({}, "Choose a file or a folder"),
        ({"file": ("", "blob"), "listing": []}, "Choose a file or a folder"),
        ({"file": ("x", "f"), "listing": [["a.md", 2]]}, "did not arrive whole"),
        ({"file": ("x", "a.md"), "answers": [1]}, "did not arrive whole"),
        ({"file": ("x", "a.docx")}, "Save it as Markdown"),
    ],
)
def test_a_fault_is_named(gm, form, fault):
    assert fault in send(gm, **form)


def test_notes_make_a_new_campaign_which_can_be_exported(gm):
    url, file = reverse("import-campaign"), (zipped(vault()), "vault.zip")
    assert 'value="The drowned clerk"' in send(gm, url, file=file)
    assert Campaign.objects.count() == 1
    assert "“Mill” is a new campaign" in send(gm, url, file=file, do="import", name="Mill")
    copy = import_as_new(BytesIO(exported(Campaign.objects.get(name="Mill"))), gm.user, unwatched)
    assert ImageRecord.objects.filter(campaign=copy.campaign).count() == 6
    again = import_notes(source(vault()), copy.campaign.seats.get(), Answers(), unwatched)
    assert {row.status for row in again.preview.rows} == {"unchanged"}


def test_a_file_that_is_no_picture_is_named_and_the_rest_arrives(gm):
    files = {"NPCs/Ivy.md": "Tall. ![Her face](ivy.png)", "ivy.png": b"no picture"}
    for step in (preview_notes, import_notes, preview_notes):
        preview = step(source(files), gm.seat, Answers(), unwatched).preview
        (skipped,) = preview.skipped
        assert skipped.startswith("ivy.png: That file is not a")
    assert not preview.tally("updated")
    assert [npc["notes"] for npc in stored("actor")] == ["Tall. Her face"]
    assert not stored("picture")


def test_one_that_is_stopped_leaves_nothing(gm):
    def leave_once_a_picture_is_stored(stage, done):
        if stage == "Storing the pictures":
            raise Abandoned

    for to in (gm.seat, gm.user):
        with pytest.raises(Abandoned):
            import_notes(source(IVY), to, Answers(), leave_once_a_picture_is_stored)
    assert Campaign.objects.count() == 1
    assert PartRecord.objects.count() == ImageRecord.objects.count() == 0


def test_a_full_or_archived_campaign_takes_none(gm, settings):
    Campaign.objects.update(archived=True)
    with pytest.raises(BadFile, match="archived"):
        import_notes(source(IVY), gm.seat, Answers(), unwatched)
    settings.CAMPAIGN_MEGABYTES = 0
    with pytest.raises(BadFile, match="more than its 0 MB"):
        import_notes(source(IVY), gm.seat, Answers(), unwatched)
    assert PartRecord.objects.count() == ImageRecord.objects.count() == 0
