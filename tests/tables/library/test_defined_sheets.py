import json

import pytest
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.urls import reverse

from characters.files import exported, imported
from rules.core.cast.actors import Actor
from rules.sets.free.sheet.values import FreeSheet
from tests.pictures import do, parts, post

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def sheet(gm, ann):
    do(gm, "choose-rules", rule_sets=["free"])
    do(gm, "choose-preset", preset="2d6 in three bands")
    do(ann, "make-character", name="Isaude")
    id = f"{parts(ann, Actor)[0].id}:free.sheet"
    do(ann, "edit-sheet", id, **{"values.Nerve": 3, "values.Wits": 2, "values.Notes": "7"})
    return id


@pytest.fixture
def isaude(ann, sheet):
    ann.client.post(reverse("copy-back", args=[ann.seat.campaign_id, sheet.partition(":")[0]]))
    return ann.user.characters.get()


def test_a_copy_keeps_its_definition_in_the_library_and_in_a_file(ann, isaude):
    url = reverse("character-sheet", args=[isaude.id, "free"])
    assert "Approaches" in ann.client.get(url).text
    ann.client.post(url, {"Nerve": 1})
    isaude.refresh_from_db()
    assert isaude.sheets["free"].items() >= {("Nerve", 1), ("Notes", "7")}
    text = exported(isaude)
    again = imported(ContentFile(text.encode()))
    assert (again.sheets, again.definitions) == (isaude.sheets, isaude.definitions)
    with pytest.raises(ValidationError, match=r"definitions\.free.*start it with a letter"):
        imported(ContentFile(text.replace('name = "Nerve"', 'name = "@"').encode()))


def test_bringing_it_in_matches_by_name_and_says_what_does_not_fit(gm, ann, isaude):
    do(gm, "edit-sheet-line", "Nerve", name="NERVE", high=2)
    do(gm, "edit-sheet-line", "Wits", name="Cunning")
    url = reverse("bring-in", args=[ann.seat.campaign_id, isaude.id])
    page = ann.client.get(url).text
    assert "Your library has 3" in page
    assert "<bdi>Wits</bdi>" in page
    post(ann, url)
    brought = parts(ann, FreeSheet)[-1]
    assert (brought.values["NERVE"], brought.texts["Notes"]) == (2, "7")


def test_a_sheet_in_the_library_starts_from_a_preset(ann):
    character = ann.user.characters.create(name="Mira")
    url = reverse("character-sheet", args=[character.id, "free"])
    ann.client.post(f"{url}?from=Counted successes", {"Body": 5})
    assert ann.user.characters.get().sheets["free"]["Body"] == 5
    ann.client.post(f"{url}?remove")
    assert ann.user.characters.get().definitions == {}


def test_a_player_who_was_editing_a_renamed_rating_is_told(gm, ann, sheet):
    do(gm, "edit-sheet-line", "Nerve", name="Grit")
    sent = do(
        ann, "edit-sheet", sheet, x_was=json.dumps({"values.Nerve": 3}), **{"values.Nerve": 1}
    )
    assert "“Nerve” was renamed or removed while you were editing. You had put “1”" in sent.text
    assert parts(ann, FreeSheet)[0].values["Grit"] == 3
