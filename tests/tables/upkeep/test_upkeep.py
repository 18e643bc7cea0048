import sqlite3
from contextlib import closing

import pytest
from asgiref.sync import async_to_sync
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from tables.backups.create import back_up
from tables.backups.folder import dated
from tables.backups.staged import staged_backup
from tables.upkeep.control import Control, server
from tests.conftest import PASSWORD

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has its own tools."),
]


@pytest.fixture(autouse=True)
def serving(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
    for name, value in vars(Control(can_stop=True, can_restart=True)).items():
        monkeypatch.setattr(server, name, value)


@pytest.fixture
def admin(site_admin):
    site_admin.client.defaults["HTTP_HOST"] = "localhost"
    return site_admin.client


@pytest.fixture
def backup(admin):
    return back_up(dated("manual"))


@pytest.fixture
def guarded(backup):
    own = f"/upkeep/backups/{backup.stem}"
    return [f"{own}/download/", f"{own}/restore/", "/upkeep/restore/", "/upkeep/stop/"]


@pytest.fixture
def staged(tmp_path):
    return staged_backup(tmp_path)


def send(client, url, headers=None, **fields):
    return client.post(url, {"password": PASSWORD, "run": server.run} | fields, headers=headers)


@async_to_sync
async def body(response):
    return b"".join([chunk async for chunk in response.streaming_content])


def test_the_admin_finds_the_page_and_downloads_a_backup(admin, backup, guarded):
    assert 'href="/upkeep/"' in admin.get("/").text
    assert all(url in admin.get("/upkeep/").text for url in guarded)
    response = send(admin, guarded[0])
    assert body(response) == backup.read_bytes()
    assert backup.name in response["Content-Disposition"]
    assert "no-store" in response["Cache-Control"]


def test_wrong_passwords_do_nothing_and_end_in_the_lockout(admin, guarded, settings):
    settings.AXES_FAILURE_LIMIT = len(guarded) + 1
    for url in guarded:
        assert "That is not your password" in send(admin, url, password="a guess").text
    send(admin, guarded[0], password="another")
    assert [send(admin, url).status_code for url in guarded] == [429] * 4
    assert not server.is_stopping


def test_they_work_only_for_the_admin_at_this_computer(admin, guarded, outsider, settings):
    outsider.client.defaults["HTTP_HOST"] = "localhost"
    proxied = {"X-Forwarded-For": "192.0.2.1"}
    for url in guarded:
        assert send(outsider.client, url).status_code == 403
        assert send(admin, url, proxied).status_code == 403
    page = admin.get("/upkeep/", headers=proxied).text
    assert "only on the computer that runs it" in page
    assert [url for url in guarded if url in page] == []
    settings.PUBLIC_ORIGIN = "http://parley.example"
    assert "whoever hosts it" in send(admin, "/upkeep/stop/").text
    assert not server.is_stopping


def test_another_asgi_server_offers_only_downloads(admin, guarded):
    server.can_stop = False
    page = admin.get("/upkeep/").text
    assert [url for url in guarded if url in page] == guarded[:1]
    assert [admin.get(url).status_code for url in guarded] == [200, 403, 403, 403]


def test_postgresql_is_offered_nothing(admin, guarded, monkeypatch):
    monkeypatch.setattr("tables.upkeep.access.connection", type("", (), {"vendor": "postgresql"}))
    page = admin.get("/upkeep/").text
    assert ("kept in PostgreSQL" in page, "Back up now" in page) == (True, False)
    assert {send(admin, url).status_code for url in [*guarded, "/upkeep/back-up/"]} == {403}


def test_only_a_listed_name_is_a_backup(admin, backup):
    backup.with_name("notes.sqlite3").write_text("private")
    for name in ("notes", "..%2Fparley", "daily-2001-01-01-000000"):
        assert send(admin, f"/upkeep/backups/{name}/download/").status_code == 404


def test_a_restore_warns_and_happens_once(admin, guarded, staged):
    assert "Removed seats and old links come back" in admin.get(guarded[1]).text
    assert "nothing was done" in send(admin, guarded[1], run="an earlier one").text
    assert not staged.exists()
    assert "Restoring the backup" in send(admin, guarded[1]).text
    first = staged.stat().st_ino
    for again in (guarded[1], "/upkeep/stop/"):
        assert "Restoring the backup" in send(admin, again).text
    assert (staged.stat().st_ino, server.is_stopping) == (first, True)
    assert admin.head("/upkeep/restored/").status_code == 202


def test_where_parley_cannot_restart_the_admin_is_told_to(admin, guarded):
    server.can_restart = False
    assert "Start Parley to finish" in send(admin, guarded[1]).text


def test_a_bad_file_is_refused_and_parley_runs_on(admin, backup, staged):
    whole = backup.read_bytes()
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("INSERT INTO django_migrations VALUES (NULL, 'tables', '9999_x', '2030-01-01')")
    for content, reason in (
        (b"some notes" * 100, "mine.sqlite3 is damaged"),
        (whole[: len(whole) // 2], "mine.sqlite3 is damaged"),
        (backup.read_bytes(), "mine.sqlite3 was made by a newer release"),
    ):
        file = SimpleUploadedFile("mine.sqlite3", content)
        assert reason in send(admin, "/upkeep/restore/", file=file).text
    assert (staged.exists(), server.is_stopping) == (False, False)


def test_why_a_restore_failed_is_told_only_to_the_admin(admin, client):
    server.began_with_restore, server.restore_failure = True, "The disk is full."
    assert "The disk is full." in admin.get("/upkeep/restored/").text
    page = client.get("/upkeep/restored/").text
    assert ("was not restored" in page, "disk" in page) == (True, False)
