import pytest
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.urls import reverse

from characters.files import exported, imported
from characters.images import reencoded
from characters.models import Character
from characters.sheets import SHEETS, usual_fields
from rules.core.cast.actors import Actor
from rules.core.cast.sheets import Sheet
from rules.engine.forms.offers import Submission
from rules.sets.dialog.sheet import DialogSheet
from tables.live.access import perform
from tables.models import ImageRecord, StepRecord
from tests.pictures import do, parts, post, upload

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def isaude(ann):
    sheets = {"dialog": {"Charisma": 15, "Deceit": 2, "Sailing": 4}}
    return ann.user.characters.create(name="Isaude", sheets=sheets, portrait=reencoded(upload(), 9))


def way_in(person, character):
    return reverse("bring-in", args=[person.seat.campaign_id, character.id])


def way_back(person):
    return reverse("copy-back", args=[person.seat.campaign_id, parts(person, Actor)[0].id])


def test_what_does_not_fit_the_house_values_is_named_and_changed(ann, isaude):
    page = ann.client.get(way_in(ann, isaude)).text
    assert "Your library has 15" in page
    assert "<bdi>Sailing</bdi>" in page
    too_high = post(ann, way_in(ann, isaude), **{"values.dialog.Charisma": 15})
    assert "from -5 to 10" in too_high.text
    assert not parts(ann, Actor)

    post(ann, way_in(ann, isaude), **{"values.dialog.Charisma": 9})
    (actor,), (sheet,) = parts(ann, Actor), parts(ann, Sheet)
    assert (actor.name, actor.pc, actor.seat) == ("Isaude", True, ann.seat.id)
    assert sheet.values.items() >= {("Charisma", 9), ("Deceit", 2)}
    assert ImageRecord.objects.get().webp == isaude.portrait
    assert StepRecord.objects.count() == 1
    assert ann.user.characters.get().sheets == isaude.sheets


def test_the_command_itself_checks_the_house_values(ann):
    values = {"name": "Isaude", "sheets": ["dialog"], "values.dialog.Charisma": 15}
    answer = perform(ann.seat, "sent-by-hand", Submission("bring-in", "", values))
    assert answer.refusal == "Charisma: give a whole number from -5 to 10."


def test_wider_house_values_take_the_character_whole(gm, ann, isaude):
    do(gm, "edit-house", "dialog.house", **{"values.highest": 20, "values.skills": "sailing"})
    post(ann, way_in(ann, isaude))
    assert parts(ann, DialogSheet)[0].values.items() >= {("Charisma", 15), ("sailing", 4)}


def every_sheet():
    """For each rule set, the last of its ready-made sheets."""
    sheets = {key: usual_fields(key, ["", *kind.ready_made][-1]) for key, kind in SHEETS.items()}
    return {
        key: {n: f.default for n, f in fields.items()} for key, fields in sheets.items() if fields
    }


def test_every_sheet_makes_the_round_trip(ann):
    post(ann, way_in(ann, ann.user.characters.create(name="Isaude", sheets=every_sheet())))
    ann.client.post(way_back(ann), {"to": "new"})
    assert [character.sheets for character in ann.user.characters.all()] == [every_sheet()] * 2


def test_a_gm_brings_in_an_npc_or_a_character_to_claim(gm, ann):
    url = way_in(gm, gm.user.characters.create(name="Corvin", sheets=every_sheet()))
    post(gm, url)
    post(gm, f"{url}?party")
    assert [(actor.pc, actor.seat) for actor in parts(gm, Actor)] == [(False, ""), (True, "")]
    answer = perform(ann.seat, "sent-by-hand", Submission("bring-in", "npc", {"name": "Spy"}))
    assert answer.refusal == "Only the GM can bring in an NPC."


def test_copying_back_updates_the_namesake_and_takes_no_gm_note(gm, ann, isaude):
    post(ann, way_in(ann, isaude))
    actor = parts(ann, Actor)[0].id
    do(gm, "edit-actor", actor, notes="MARKER", title="Sergeant", bio="Born at sea.")
    do(ann, "edit-sheet", f"{actor}:dialog.sheet", **{"values.Deceit": 5})
    assert "is saved" in ann.client.post(way_back(ann)).text
    copy = ann.user.characters.get()
    assert (copy.title, copy.bio) == ("Sergeant", "Born at sea.")
    assert copy.sheets["dialog"].items() >= {("Deceit", 5), ("Sailing", 4)}
    assert "MARKER" not in ann.client.get(reverse("export-character", args=[copy.id])).text


def test_nobody_copies_what_is_not_theirs(campaign, ann, bo, spectator, isaude):
    assert post(bo, way_in(bo, isaude)).status_code == 404
    watcher = spectator.user.characters.create(name="Sam")
    assert post(spectator, way_in(spectator, watcher)).status_code == 403
    post(ann, way_in(ann, isaude))
    assert bo.client.post(way_back(bo)).status_code == 403
    assert ann.client.post(way_back(ann), {"to": watcher.id}).status_code == 422


def test_a_chosen_emblem_goes_through_a_file_into_a_campaign_and_back(ann):
    file = exported(Character(name="Isaude", emblem="lorc/owl")).encode()
    character = imported(ContentFile(file))
    character.owner = ann.user
    character.save()
    post(ann, way_in(ann, character))
    post(ann, way_back(ann), to="new")
    assert [each.emblem for each in ann.user.characters.all()] == ["lorc/owl"] * 2
    with pytest.raises(ValidationError, match="no emblem of that name"):
        imported(ContentFile(file.replace(b"owl", b"unheard-of")))
