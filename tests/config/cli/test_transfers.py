import subprocess

import pytest
from click.testing import CliRunner
from django.db import connection

from config.cli.main import parley
from config.site.data_directory import DATABASE
from tables.backups.create import back_up
from tables.backups.temporary_database import opened_backup
from tables.campaigns.lifecycle import delete_campaign
from tables.models import Campaign
from tests.server import CHECKOUT, PARLEY, clean_environment
from tests.tables.transfer.sample import NAME, contents, sample_campaign
from tests.tables.transfer.test_adventures import TALE


@pytest.fixture
def sample(transactional_db, outsider):
    return sample_campaign(outsider.user)


@pytest.fixture
def run(monkeypatch, tmp_path):
    """`parley`, on the test database."""
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(parley, words, catch_exceptions=False).output


def test_a_campaign_exported_and_imported_into_an_empty_site_is_equal(sample, run, tmp_path):
    assert f"{sample.id}  {NAME} (otto)" in run("export")
    assert "Packing the pictures" in run("export", NAME.upper(), "all.parley")
    assert "Cannot write all.parley: File exists" in run("export", sample.id, "all.parley")
    assert (tmp_path / "all.parley").stat().st_mode & 0o077 == 0
    command = [*PARLEY, "import", tmp_path / "all.parley", "--data", tmp_path / "empty"]
    printed = subprocess.check_output(command, cwd=CHECKOUT, env=clean_environment(), text=True)
    assert "Reset link: http" in printed
    with opened_backup(tmp_path / "empty" / DATABASE) as database:
        assert contents(Campaign.objects.using(database).get()) == contents(sample)


def test_adventures_go_in_and_out(transactional_db, gm, outsider, run, tmp_path):
    (tmp_path / "tale.toml").write_text(TALE, encoding="utf-8")
    assert "Name its GM with --owner. Accounts:" in run("import", "tale.toml")
    assert "1 scene, 1 actor and 1 handout" in run("import", "tale.toml", "--into", "the salt road")
    run("export", "The Salt Road", "--adventure")
    assert "is a new campaign, with 1 scene" in run(
        "import", "The Salt Road.toml", "--owner", "Otto"
    )
    assert outsider.user.campaigns.get().name == "The Salt Road"


@pytest.mark.slow
def test_notes_go_in_and_what_would_be_asked_is_listed(transactional_db, gm, run, tmp_path):
    (tmp_path / "NPCs").mkdir()
    (tmp_path / "NPCs" / "Ivy.md").write_text("Tall.")
    (tmp_path / "cast.csv").write_text("NPC,Notes\nIvy,Short.\nOak,Old.")
    assert "New: 1 NPC." in run("import", "NPCs", "--into", "the salt road")
    assert run("import", "cast.csv", "--into", "the salt road").endswith(
        "New: 1 NPC.\nUnchanged: 1 NPC.\nLeft as it is in Parley:\n"
        "  cast.csv, row 2: GM's notes. This was written or edited in Parley.\n"
    )
    assert "“cast” is a new campaign" in run("import", "cast.csv")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="a backup is a SQLite file")
def test_a_deleted_campaign_is_restored_from_a_backup_as_a_copy(sample, gm, run, tmp_path):
    before, owner = contents(sample), sample.owner
    backup = back_up(tmp_path / "site.sqlite3").read_bytes()
    delete_campaign(sample)
    assert "The copy is called" in run("restore-campaign", "site.sqlite3", NAME)
    copy = owner.campaigns.get()
    after = contents(copy)
    assert copy.name == f"{NAME} (restored)"
    assert after | {"campaign": before["campaign"], "log": after["log"][:-1]} == before
    assert (tmp_path / "site.sqlite3").read_bytes() == backup
    (tmp_path / "notes.txt").write_text("Not a database")
    assert "Cannot read notes.txt" in run("restore-campaign", "notes.txt", NAME)
