"""A whole campaign, out and in again."""

from contextlib import suppress
from io import BytesIO
from threading import Thread
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db import OperationalError, connection

from rules.core.cast.actors import Actor
from tables.campaigns.admission import admit, ask_for_seat_back
from tables.campaigns.lifecycle import clear_deleted, rename
from tables.models import Campaign, EntryRecord, PartRecord, Seat
from tables.transfer.exports.writer import pack
from tables.transfer.imports import import_as_new
from tables.transfer.snapshots import Snapshot
from tests.tables.transfer.release import facts, world_of
from tests.tables.transfer.sample import SECRET, contents, exported, imported

# By model: the columns that `contents` compares, and those that an import makes afresh.
EXPORTED = {
    "Campaign": ("name archived ask_first formats", "id owner created invitation demo deleted"),
    "Seat": ("name role", "id campaign user created"),
    "Bookmark": ("entry", "seat"),
    "PartRecord": ("key data", "id campaign"),
    "EntryRecord": ("key readers search data", "id campaign"),
    "ImageRecord": ("key webp", "id campaign"),
}
LEFT_OUT = {
    "StepRecord": "it orders the changes made on one site",
    "UndoRecord": "Undo starts afresh",
    "ImageStatus": "it is about uploads and drafts on one site",
    "Recipient": "its address is a secret",
    "PushSubscription": "it belongs to a browser",
    "DiscordId": "it names a user",
    "OutboxRow": "it is for a recipient",
    "Admission": "it names a user",
    "User": "it belongs to the site",
    "Recovery": "it is a key to a user",
    "Link": "it belongs to the site",
    "Site": "it belongs to the site",
    "Character": "it belongs to its user, who exports it from their library",
}


def test_every_model_and_column_is_exported_or_listed_as_left_out():
    ours = [
        model for app in ("tables", "characters") for model in apps.get_app_config(app).get_models()
    ]
    columns = {
        m.__name__: {f.name for f in m._meta.fields} for m in ours if m.__name__ not in LEFT_OUT
    }
    assert columns == {name: set(" ".join(lists).split()) for name, lists in EXPORTED.items()}


def test_a_copy_on_the_same_site_is_equal_and_shares_no_seat_or_invitation(sample, outsider):
    before = contents(sample)
    copy = imported(exported(sample), outsider.user)
    assert contents(copy) == before == contents(sample)
    assert copy.invitation != sample.invitation
    assert not {seat.id for seat in copy.seats.all()} & {seat.id for seat in sample.seats.all()}
    claimed = copy.seats.exclude(user=None).values_list("name", "role", "user")
    assert list(claimed) == [("Gwen", "gm", outsider.user.pk)]


def test_a_webhook_is_in_no_export(sample):
    sample.recipients.create(service="discord", address="https://discord.com/api/webhooks/1/s3cret")
    with ZipFile(BytesIO(exported(sample))) as archive:
        assert b"s3cret" not in b"".join(map(archive.read, archive.namelist()))


def test_a_seat_is_handed_back_with_its_characters(sample, owner):
    copy = imported(exported(sample), owner)
    played = world_of(copy).filed(Actor, copy.seats.get(name="Ann").id)
    guest = ask_for_seat_back(copy, None, "Ann")
    assert not guest.seats.exists()
    admit(copy.admissions.get())
    handed = world_of(copy).filed(Actor, guest.seats.get().id)
    assert [actor.id for actor in handed] == [actor.id for actor in played] != []


def test_a_gms_export_has_all_that_the_gm_reads_and_says_what_it_lacks(sample, owner):
    data = exported(sample, sample.seats.get(user=owner).id)
    with ZipFile(BytesIO(data)) as archive:
        unpacked = b"".join(map(archive.read, archive.namelist())).decode(errors="replace")
    assert SECRET not in unpacked
    assert "whispers, private rolls and private notes" in unpacked
    assert "Corvin did it." in unpacked
    copy, news = import_as_new(BytesIO(data), owner, lambda *progress: None)
    assert facts(copy)["logs"]["Gwen"] == facts(sample)["logs"]["Gwen"]
    assert "It was a GM's export" in news[-1]


def test_an_export_is_of_one_moment_and_keeps_nobody_from_writing(sample, owner):
    def change():
        with suppress(OperationalError):
            rename(sample, "Changed meanwhile")
        connection.close()

    before = contents(sample)
    with Snapshot.of(sample.id) as snapshot:
        (writer := Thread(target=change)).start()
        writer.join()
        pack(snapshot, file := BytesIO(), lambda *progress: None)
    assert Campaign.objects.get().name == "Changed meanwhile"
    assert contents(imported(file.getvalue(), owner)) == before


def test_an_import_is_unseen_until_it_is_whole_and_leaves_nothing_if_it_stops(sample, outsider):
    def counts():
        return [model.objects.count() for model in (Campaign, Seat, PartRecord, EntryRecord)]

    def stop_near_the_end(stage, done, *_):
        if stage == "Storing the pictures":
            clear_deleted()  # The site's upkeep must let it be.
            assert EntryRecord.objects.count() == 2 * sample.entryrecord_set.count()
            assert not outsider.user.seats.exists()
            raise KeyboardInterrupt

    before = counts()
    with pytest.raises(KeyboardInterrupt):
        import_as_new(BytesIO(exported(sample)), outsider.user, stop_near_the_end)
    assert counts() == before
