import os
import sqlite3
import stat
import time
from contextlib import closing, nullcontext
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from config import upkeep
from tables.backups import daily
from tables.backups.copying import BackupError, back_up
from tables.backups.restoring import restore

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has its own tools."),
]


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(daily.LastAttempt, "failure", "")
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


def test_one_is_made_each_day_and_only_old_dailies_go(settings, folder, monkeypatch):
    settings.BACKUPS_KEPT = 3
    manual, start = back_up(folder / "manual-1.sqlite3"), timezone.now()
    for hours in range(0, 5 * 24, 12):
        now = start + timedelta(hours=hours, minutes=hours)
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        before = set(folder.iterdir())
        daily.back_up_if_due()
        made = set(folder.iterdir()) - before
        assert len(made) == (hours % 24 == 0)
        for file in made:
            os.utime(file, (now.timestamp(),) * 2)
    assert [(made - start).days for made, _ in daily.dailies()] == [2, 3, 4]
    assert manual.exists()


def test_a_running_site_backs_itself_up_and_the_admin_sees_it(site_admin, monkeypatch):
    assert "No daily backup yet" in site_admin.client.get("/admin/").text
    monkeypatch.setattr(upkeep, "FIRST_AFTER", 0)
    with upkeep.upkeep():
        for _ in range(600):
            if daily.dailies():
                break
            time.sleep(0.05)
    [(_, path)] = daily.dailies()
    page = site_admin.client.get("/admin/").text
    assert ("Last good backup" in page, str(path) in page) == (True, True)


def test_a_failure_is_shown_to_the_admin(site_admin, folder):
    folder.write_text("a file, where the folder should be")
    daily.back_up_if_due()
    assert "The daily backup failed" in site_admin.client.get("/admin/").text


def test_they_can_be_switched_off(settings, site_admin, folder):
    settings.BACKUPS_KEPT = 0
    daily.back_up_if_due()
    assert not folder.exists()
    assert "switched off" in site_admin.client.get("/admin/").text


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


FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (NULL, 'tables', '9999', '2100-01-01')"


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file.write_text("some notes" * 100), "not a database"),
        (lambda file: file.write_bytes(b""), "not a backup of a Parley site"),
        (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "malformed|damaged"),
        (lambda file: run(file, FROM_THE_FUTURE), "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(backup, other_site, spoil, complaint):
    spoil(backup)
    with pytest.raises(BackupError, match=complaint):
        restore(backup, nullcontext())
    assert campaigns_in(other_site) == ["Later"]
    assert set(backup.parent.iterdir()) == {backup, other_site}
