"""Pictures that stand in a text, and pictures that are used again."""

import re
import tomllib
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.urls import reverse

from characters.images import reencoded
from characters.models import new_id
from rules.core.cast.actors import Actor
from rules.core.journal.handouts import Handout
from rules.core.journal.notes import JournalNote
from rules.core.pictures import Picture
from rules.core.text_pictures import picture_keys
from rules.engine.forms.offers import Submission
from rules.engine.text.inline_notes import noted
from rules.engine.text.plain_text import plain_text
from rules.files.faults import BadFile
from tables.campaigns.names import tidy
from tables.live.access import perform
from tables.live.known_pictures import UNKNOWN
from tables.models import ImageRecord, ImageStatus, UndoRecord
from tables.storage.images import KEPT_UNUSED, delete_unused_images, store_images
from tests.pictures import do, parts, post, upload
from tests.tables import acting
from tests.tables.transfer.sample import adventure_of, exported, imported

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(scope="module")
def webp():
    return reencoded(upload(), 40)


@pytest.fixture
def shown(webp):
    """Uploads a picture, without the wait for its decoding, and gives the words that show it."""

    def words(person, key):
        store_images(person.seat.campaign_id, [(key, webp)], person.seat.id)
        return f"![The {key}](picture:{key})"

    return words


def served(key, *people):
    return [
        person.client.get(reverse("picture", args=[person.seat.campaign_id, key])).status_code
        == 200
        for person in people
    ]


def offered(person, **query):
    page = person.client.get(reverse("choose-picture", args=[person.seat.campaign_id]), query)
    return re.findall(r'data-key="(\w+)"', page.text)


def send_upload(person, **files):
    url = reverse("upload-picture", args=[person.seat.campaign_id])
    return person.client.post(url, files).json()


def stored():
    return set(ImageRecord.objects.values_list("key", flat=True))


def a_week_passes(campaign):
    delete_unused_images(campaign.id)
    ImageStatus.objects.update(unused_since=F("unused_since") - KEPT_UNUSED)
    delete_unused_images(campaign.id)


def test_an_upload_is_its_writers_alone_until_a_text_shares_it(gm, ann, bo):
    key = send_upload(ann, image=upload())["key"]
    assert served(key, gm, ann, bo) == [False, True, False]
    do(ann, "add-note", title="Mine", text=f"![](picture:{key})", seen_by="keeper")
    assert served(key, gm, ann, bo) == [False, True, False]
    assert [offered(each) for each in (gm, ann, bo)] == [[], [key], []]
    do(ann, "edit-note", parts(ann, JournalNote)[0].id, seen_by="everyone")
    assert served(key, gm, ann, bo) == [True, True, True]


def test_a_bad_or_unwanted_upload_is_refused_in_words(gm, ann, spectator, settings):
    assert "not a JPEG" in send_upload(ann, image=SimpleUploadedFile("a.png", b"no"))["refusal"]
    assert "Choose a picture" in send_upload(ann)["refusal"]
    assert "Only players" in send_upload(spectator, image=upload())["refusal"]
    settings.CAMPAIGN_MEGABYTES = -1
    assert "is full" in send_upload(gm, image=upload())["refusal"]
    assert not stored()


def test_one_player_cannot_fill_the_campaign(campaign, ann, settings):
    settings.CAMPAIGN_MEGABYTES = 1
    store_images(campaign.id, [("large", bytes(2**17))], ann.seat.id)
    assert "0.1 MB" in send_upload(ann, image=upload())["refusal"]


def test_players_get_no_picture_from_the_gms_notes_or_a_withdrawn_handout(gm, ann, bo, shown):
    text = f"{shown(gm, 'seal')} %%{shown(gm, 'forger')}%%\n\n> [!secret]\n> {shown(gm, 'den')}"
    do(gm, "write-handout", title="A letter", text=text)
    letter = parts(gm, Handout)[0].id
    assert served("seal", gm, ann) == [True, False]
    do(gm, "show-handout", letter, to="some", seats=[ann.seat.id])
    assert served("seal", gm, ann, bo) == [True, True, False]
    assert served("forger", gm, ann) == served("den", gm, ann) == [True, False]
    assert [offered(each) for each in (gm, ann, bo)] == [["den", "forger", "seal"], ["seal"], []]
    assert offered(gm, q="FORG") == ["forger"]
    assert offered(ann, q="forg") == []
    do(gm, "withdraw-handout", letter)
    assert served("seal", ann) == [False]


def test_an_npcs_description_is_served_once_met_and_its_secrets_never(gm, ann, shown):
    acting.do(gm, "add-actor", name="Isaude", played_by="Ann")
    do(gm, "add-actor", name="Odile", description=shown(gm, "coat"), notes=shown(gm, "knife"))
    assert offered(ann) == []
    acting.do(gm, "improvise", kind="travel", cast=["Isaude", "Odile"])
    assert offered(ann) == ["coat"]
    assert served("knife", gm, ann) == [True, False]


@pytest.mark.parametrize("key", ["seal", "nothing"])
def test_typing_a_key_gains_nothing_and_tells_nothing(gm, ann, shown, key):
    acting.do(gm, "add-actor", name="Isaude", played_by="Ann")
    do(gm, "write-handout", title="A letter", text=shown(gm, "seal"))
    sent = [Submission("set-portrait", parts(gm, Actor)[0].id, {"image": key})]
    for start in ("![](picture:", "](pic\x00ture:", "](PICTURE:", "]%%%%(picture:"):
        sent += [
            Submission("add-note", values={"title": "Mine", "text": f"{start}{key})"}),
            Submission("say", values={"text": f"{start}{key})"}),
        ]
        assert not picture_keys(str(noted(tidy(start + key))))
    assert {perform(ann.seat, new_id(), each).refusal for each in sent} == {UNKNOWN}
    assert served("seal", ann) == [False]


@pytest.mark.parametrize("typed", [r"]\(picture:seal)", "]**(picture:**seal", "]&#40;picture:seal"])
def test_a_text_without_its_markup_names_no_picture(typed):
    assert not picture_keys(plain_text(typed))


def test_a_known_picture_is_used_again_and_outlasts_its_first_use(gm, ann, shown):
    acting.do(gm, "add-actor", name="Isaude", played_by="Ann")
    shown(gm, "face")
    do(gm, "write-handout", title="Wanted", **{"image-chosen": "face"})
    poster, isaude = parts(gm, Handout)[0].id, parts(gm, Actor)[0].id
    assert UNKNOWN in do(ann, "set-portrait", isaude, **{"image-chosen": "face"}).text
    do(gm, "show-handout", poster)
    do(ann, "set-portrait", isaude, **{"image-chosen": "face"})
    assert [picture.image for picture in parts(gm, Picture)] == ["face", "face"]
    do(gm, "edit-handout", poster, **{"image-clear": "on"})
    assert stored() == {"face"}
    do(ann, "set-portrait", isaude, **{"image-clear": "on"})
    assert not stored()


def test_a_picture_is_kept_while_a_text_the_log_or_undo_holds_it(campaign, gm, ann, bo, shown):
    do(gm, "write-handout", title="A letter", text=f"%%{shown(gm, 'noted')}%% {shown(gm, 'cut')}")
    acting.do(ann, "say", text=shown(ann, "said"))
    UndoRecord.objects.create(campaign=campaign, version=0, key="old", data=shown(gm, "undone"))
    shown(ann, "draft")
    do(gm, "edit-handout", parts(gm, Handout)[0].id, text="%%![](picture:noted)%%")
    assert stored() == {"noted", "cut", "said", "undone", "draft"}
    a_week_passes(campaign)
    assert stored() == {"noted", "said", "undone"}
    assert served("said", bo) == [True]
    acting.do_to_latest_entry(gm, "hide-line")
    assert served("said", gm, bo) == [True, False]


def test_taking_a_picture_out_frees_a_full_campaign_at_once(gm, shown, settings):
    do(gm, "write-handout", title="A letter", text=shown(gm, "seal"))
    settings.CAMPAIGN_MEGABYTES = -1
    assert do(gm, "edit-handout", parts(gm, Handout)[0].id, text="Words").status_code == 302
    assert not stored()


def test_exports_carry_the_pictures_that_their_reader_may_see(campaign, gm, ann, shown, webp):
    do(gm, "write-handout", title="A letter", text=f"%%{shown(gm, 'noted')}%%")
    do(ann, "add-note", title="Mine", text=shown(ann, "private"), seen_by="keeper")
    acting.do(ann, "say", text=shown(ann, "said"))
    shown(gm, "draft")
    names = ZipFile(BytesIO(exported(campaign, gm.seat.id))).namelist()
    assert [name for name in names if "/" in name] == ["images/noted.webp", "images/said.webp"]
    images = imported(exported(campaign), gm.user).imagerecord_set.all()
    assert {i.key: bytes(i.webp) for i in images} == dict.fromkeys(
        ("noted", "private", "said"), webp
    )


def test_an_adventure_holds_each_picture_once_and_gives_it_a_new_key(campaign, gm, shown):
    text = f"{shown(gm, 'seal')} ![Lost](picture:lost) %%{shown(gm, 'noted')}%%"
    shown(gm, "lost")
    do(gm, "write-handout", title="A letter", text=text, **{"image-chosen": "seal"})
    ImageRecord.objects.filter(key="lost").delete()
    file = adventure_of(campaign, party=False)
    assert list(tomllib.loads(file.decode())["upload"]) == ["1", "2"]

    copy = imported(file, gm.user)
    gm.seat = copy.seats.get()
    (letter,), (picture,) = parts(gm, Handout), parts(gm, Picture)
    seal, secret = picture_keys(letter.text)
    assert (
        letter.text.source == f"![The seal](picture:{seal}) Lost %%![The noted](picture:{secret})%%"
    )
    assert picture.image == seal != "seal"
    assert served(seal, gm) == served(secret, gm) == [True]
    with pytest.raises(BadFile, match=r"the file has no \[upload\.2\]"):
        imported(file.partition(b"[upload.2]")[0], gm.user)


def test_a_copy_in_the_library_leaves_the_campaigns_pictures_behind(campaign, ann, shown):
    hero = ann.user.characters.create(name="Isaude", bio="![Elsewhere](picture:other)")
    post(ann, reverse("bring-in", args=[campaign.id, hero.id]))
    (actor,) = parts(ann, Actor)
    assert actor.bio == "Elsewhere"
    acting.do(ann, "edit-actor", "Isaude", bio=shown(ann, "ring"))
    assert served("ring", ann) == [True]
    post(ann, reverse("copy-back", args=[campaign.id, actor.id]), to=hero.id)
    assert ann.user.characters.get().bio == "The ring"


def test_the_library_uses_its_owners_portraits_again_and_nobody_elses(ann, bo, webp):
    own = ann.user.characters.create(name="Isaude", portrait=webp)
    other = bo.user.characters.create(name="Mira", portrait=webp)
    page = ann.client.get(reverse("choose-portrait")).text
    assert re.findall(r'data-key="(\w+)"', page) == [own.id]
    url = reverse("new-character")
    assert "no longer" in post(ann, url, name="Twin", **{"image-chosen": other.id}).text
    post(ann, url, name="Twin", **{"image-chosen": own.id})
    assert bytes(ann.user.characters.get(name="Twin").portrait) == webp
