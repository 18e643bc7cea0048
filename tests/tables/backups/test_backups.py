import os
import sqlite3
import stat
import time
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from itertools import product

import pytest
from django.db import connection
from django.utils import timezone

from config.site import maintenance
from tables.backups import automatic
from tables.backups.create import BackupError, back_up
from tables.backups.folder import backups, dated
from tables.backups.partial_files import partial_file
from tables.backups.restore import restore
from tables.models import Campaign

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has its own tools."),
]


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(automatic.LastAttempt, "failure", "")
    automatic.episode_ended.clear()
    settings.BACKUP_DIR = tmp_path / "backups"
    return settings.BACKUP_DIR


@pytest.fixture
def backup(campaign, tmp_path):
    return back_up(tmp_path / "good.sqlite3")


@pytest.fixture
def other_site(backup, settings, tmp_path, monkeypatch):
    """A site to restore into, so that the tests' own database is left alone."""
    settings.SECRET_KEY_FILE = tmp_path / "secret-key"
    (database := tmp_path / "parley.sqlite3").write_bytes(backup.read_bytes())
    run(database, "DROP TABLE backup_secret_key")
    run(database, "UPDATE tables_campaign SET name = 'Later'")
    monkeypatch.setitem(settings.DATABASES["default"], "NAME", database)
    return database


def run(database, statement):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement).fetchall()


def campaigns_in(database):
    return [name for [name] in run(database, "SELECT name FROM tables_campaign")]


def test_a_backup_is_one_private_file_and_never_overwrites(backup):
    assert list(backup.parent.iterdir()) == [backup]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert campaigns_in(backup) == ["The Salt Road"]
    with pytest.raises(BackupError, match="never overwrites"):
        back_up(backup)


@pytest.fixture
def clock(monkeypatch):
    def set_to(*moment):
        monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=UTC))

    return set_to


def made(kind):
    return [(backup.made.day, backup.made.hour) for backup in backups(kind)]


def wait_for(kind):
    for _ in range(600):
        if backups(kind):
            break
        time.sleep(0.05)
    [backup] = backups(kind)
    return backup.path


def test_one_is_made_each_day_and_only_old_dailies_go_whatever_their_file_times(
    settings, folder, clock
):
    settings.BACKUPS_KEPT = 3
    clock(2030, 1, 1)
    manual = back_up(dated("manual"))
    for day, hour in product(range(1, 6), (6, 18)):
        clock(2030, 1, day, hour)
        automatic.back_up_if_due()
        for age, file in enumerate(sorted(folder.iterdir())):
            os.utime(file, (10**9 - age,) * 2)
    assert made("daily") == [(3, 6), (4, 6), (5, 6)]
    assert manual.exists()


def test_backups_after_play_push_out_none_of_an_earlier_day(settings, clock):
    settings.BACKUPS_KEPT = 1
    clock(2030, 1, 1, 19)
    automatic.back_up_if_due()
    for day, hour in ((1, 23), *product([2], range(6))):
        clock(2030, 1, day, hour)
        automatic.back_up_after_play()
    assert made("daily") == [(1, 19)]
    assert made("after-play") == [(1, 23), (2, 3), (2, 4), (2, 5)]
    clock(2030, 1, 9, 19)
    automatic.back_up_if_due()
    assert made("after-play") == [(2, 3), (2, 4), (2, 5)]


def test_a_backup_from_a_wrong_clock_is_not_taken_for_the_latest(clock):
    for year in (2032, 2030):
        clock(year, 1, 1)
        latest = automatic.back_up_if_due()
    assert backups()[-1].path == latest


def test_a_running_site_backs_itself_up_and_the_admin_sees_it(site_admin, monkeypatch):
    assert "No backup yet" in site_admin.client.get("/upkeep/").text
    monkeypatch.setattr(maintenance, "FIRST_AFTER", 0)
    with maintenance.site_maintenance():
        path = wait_for("daily")
    page = site_admin.client.get("/upkeep/").text
    assert ("Daily" in page, str(path.parent) in page) == (True, True)


def test_an_episodes_end_and_a_stop_each_back_up_only_what_has_changed(campaign):
    with maintenance.site_maintenance():
        pass
    assert not backups()
    with maintenance.site_maintenance():
        Campaign.objects.update(name="At the episode's end")
        automatic.episode_ended.set()
        assert campaigns_in(wait_for("after-play")) == ["At the episode's end"]
    assert len(backups()) == 1
    with maintenance.site_maintenance():
        Campaign.objects.update(name="At the stop")
    assert campaigns_in(backups()[-1].path) == ["At the stop"]


def test_the_admin_makes_one_with_a_button_even_twice_at_once(site_admin, outsider, clock):
    clock(*timezone.now().timetuple()[:6])
    outsider.client.post("/upkeep/back-up/")
    assert not backups()
    for _ in range(2):
        page = site_admin.client.post("/upkeep/back-up/", follow=True).text
    assert len(backups("manual")) == page.count("Made by hand") == 2


def test_a_failure_is_shown_to_the_admin(site_admin, folder):
    folder.write_text("a file, where the folder should be")
    automatic.back_up_if_due()
    assert "The last automatic backup failed" in site_admin.client.get("/upkeep/").text
    assert "Cannot back up" in site_admin.client.post("/upkeep/back-up/", follow=True).text


def test_they_can_be_switched_off(settings, site_admin, folder):
    settings.BACKUPS_KEPT = 0
    automatic.back_up_if_due()
    automatic.back_up_after_play()
    assert not folder.exists()
    assert "switched off" in site_admin.client.get("/upkeep/").text


def test_what_was_deleted_is_in_no_backup_even_if_the_database_still_holds_it(other_site):
    with closing(sqlite3.connect(other_site, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete=OFF")
        db.execute("CREATE TABLE chat AS SELECT ? AS line", ["She forged it. " * 1000])
        db.execute("DELETE FROM chat")
    assert b"forged" in other_site.read_bytes()
    assert b"forged" not in back_up(other_site.with_name("later")).read_bytes()


def test_partial_files_are_swept_unless_they_are_being_written(folder):
    (killed := folder / "a1.parley-partial").mkdir(parents=True)
    (killed / "file").write_text("half a site")
    (folder / "manual-2030-01-01-000000.sqlite3.k3x9.partial").touch()
    (users_own := folder / "notes.partial").touch()
    with partial_file(folder) as being_written:
        made = back_up(dated("manual"))
        assert set(folder.iterdir()) == {being_written.parent, made, users_own}


def test_restoring_brings_back_the_key_and_keeps_what_it_replaces(backup, other_site, settings):
    assert campaigns_in(restore(backup, nullcontext())) == ["Later"]
    assert campaigns_in(other_site) == ["The Salt Road"]
    assert settings.SECRET_KEY_FILE.read_text() == settings.SECRET_KEY
    assert campaigns_in(back_up(other_site.with_name("again"))) == ["The Salt Road"]


def test_a_damaged_site_can_be_restored_and_is_kept_too(backup, other_site):
    other_site.write_text("rubble" * 1000)
    assert restore(backup, nullcontext()).read_text() == "rubble" * 1000
    assert campaigns_in(other_site) == ["The Salt Road"]


def test_a_site_that_cannot_be_kept_is_not_replaced(backup, other_site, folder, settings):
    settings.SECRET_KEY_FILE.write_text("its own")
    folder.write_text("a file, where the folder should be")
    before = set(other_site.parent.iterdir())
    with pytest.raises(BackupError, match="Cannot back up"):
        restore(backup, nullcontext())
    assert (campaigns_in(other_site), settings.SECRET_KEY_FILE.read_text()) == (
        ["Later"],
        "its own",
    )
    assert set(other_site.parent.iterdir()) == before


A_LATER_RULE_SET = "UPDATE tables_campaign SET formats = json_set(formats, '$.zones', 999)"
FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (NULL, 'tables', '9999', '2100-01-01')"


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file.write_text("some notes" * 100), "not a database"),
        (lambda file: file.write_bytes(b""), "not a backup of a Parley site"),
        (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "malformed|damaged"),
        (lambda file: run(file, FROM_THE_FUTURE), "newer release"),
        (lambda file: run(file, A_LATER_RULE_SET), "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(backup, other_site, spoil, complaint):
    spoil(backup)
    with pytest.raises(BackupError, match=complaint):
        restore(backup, nullcontext())
    assert campaigns_in(other_site) == ["Later"]
    assert set(backup.parent.iterdir()) == {backup, other_site}
