import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from characters import models
from characters.sheets import SHEETS, usual_fields
from tests.conftest import PASSWORD
from tests.pictures import opened, upload


@pytest.fixture
def isaude(ann):
    return ann.user.characters.create(name="Isaude", sheets={"dialog": {"Sailing": 2}})


def test_a_guest_makes_a_character_with_a_portrait_and_later_removes_it(ann):
    face = upload(Image.new("RGB", (1024, 600)))
    page = ann.client.post(reverse("new-character"), {"name": "<b>炎", "image": face}, follow=True)
    assert "&lt;b&gt;炎" in page.text
    id = ann.user.characters.get().id
    edit, portrait = (reverse(name, args=[id]) for name in ("edit-character", "character-portrait"))
    ann.client.post(edit, {"name": "Renamed"})
    assert opened(ann.client.get(portrait).content).size == (512, 300)
    ann.client.post(edit, {"name": "Renamed", "image-clear": "on"})
    assert ann.client.get(portrait).status_code == 404


def test_a_refused_form_keeps_what_was_typed_and_asks_for_the_picture_again(ann):
    values = {"name": "GM", "title": "Ferryman", "image": upload()}
    page = ann.client.post(reverse("new-character"), values).text
    assert all(words in page for words in ("mistaken for", "Ferryman", "Choose the picture again"))
    assert not ann.user.characters.exists()


@pytest.mark.parametrize("key", [key for key, kind in SHEETS.items() if not kind.defined_by])
def test_each_rule_sets_sheet_can_be_added_and_removed(ann, key):
    character = ann.user.characters.create(name="Isaude")
    url = reverse("character-sheet", args=[character.id, key])
    defaults = {name: field.default for name, field in usual_fields(key).items()}
    assert ann.client.get(url).status_code == 200
    assert "Remove sheet" in ann.client.post(url, defaults, follow=True).text
    assert ann.user.characters.get().sheets == {key: defaults}
    ann.client.post(f"{url}?remove")
    assert ann.user.characters.get().sheets == {}


def test_a_new_sheet_can_start_from_a_ready_made_one(ann):
    character = ann.user.characters.create(name="Isaude")
    name, values = next(iter(SHEETS["dialog"].ready_made.items()))
    ann.client.post(reverse("character-sheet", args=[character.id, "dialog"], query={"from": name}))
    assert ann.user.characters.get().sheets["dialog"].items() >= values.items()


def test_what_a_campaign_added_to_a_sheet_survives_an_edit(ann, isaude):
    url = reverse("character-sheet", args=[isaude.id, "dialog"])
    assert 'name="Sailing" value="2"' in ann.client.get(url).text
    ann.client.post(url, {"Charisma": "15"})
    assert ann.user.characters.get().sheets["dialog"].items() >= {("Charisma", 15), ("Sailing", 2)}


def test_an_export_imports_into_another_library(ann, bo, isaude):
    response = ann.client.get(reverse("export-character", args=[isaude.id]))
    assert response["Content-Disposition"] == 'attachment; filename="Isaude.toml"'
    file = SimpleUploadedFile("a.toml", response.content)
    page = bo.client.post(reverse("import-character"), {"file": file}, follow=True)
    assert "not on the usual Kingsmark sheet: Sailing" in page.text
    assert bo.user.characters.get().sheets == isaude.sheets


def test_a_full_library_takes_no_more_but_can_be_edited(ann, isaude, monkeypatch):
    monkeypatch.setattr(models, "MOST_CHARACTERS", 1)
    assert "Delete one first" in ann.client.post(reverse("new-character"), {"name": "Mira"}).text
    ann.client.post(reverse("edit-character", args=[isaude.id]), {"name": "Renamed"})
    assert ann.user.characters.get().name == "Renamed"


def test_a_guest_with_no_seat_left_is_warned_before_losing_their_library(ann, isaude):
    ann.seat.delete()
    assert "You would lose your" in ann.client.post(reverse("sign-out")).text


def test_a_guests_library_goes_with_their_seats_to_an_account(ann, outsider, isaude):
    values = {"username": "otto", "password": PASSWORD, "bring_seats": "on"}
    ann.client.post(reverse("sign-in"), values)
    assert outsider.user.characters.get() == isaude


def test_an_editor_left_open_merges_with_what_was_saved_meanwhile(ann, isaude):
    edit = reverse("edit-character", args=[isaude.id])
    was = '{"name": "Isaude", "title": "", "bio": "Born at the ford."}'
    ann.user.characters.update(title="Clerk", bio="Born at the ford.\nOwes Tam.")
    opened_with = {"x_was": was, "name": "Isaude", "title": ""}
    ann.client.post(edit, opened_with | {"bio": "Born at the ford.\r\nFears bells."})
    isaude.refresh_from_db()
    assert (isaude.title, isaude.bio) == ("Clerk", "Born at the ford.\nOwes Tam.\nFears bells.")
    page = ann.client.post(edit, opened_with | {"title": "Spy", "bio": "Born at the ford."})
    assert "Someone changed this to “Clerk”" in page.text
