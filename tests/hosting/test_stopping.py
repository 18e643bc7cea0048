"""What a real server leaves behind, and what it does about a wrong clock and a full disk."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.hosting.remote import RemotePage, message, rows
from tests.hosting.test_backup_commands import parley
from tests.server import Server

pytestmark = pytest.mark.slow

LAST_WORDS = "SELECT count(*) FROM tables_entryrecord WHERE instr(data, 'Last words.')"
WITH_A_CLOCK_TO_SET = """
import os, time
from pathlib import Path
real, hour_back = time.time, Path(os.environ["HOUR_BACK"])
time.time = lambda: real() - 3600 * hour_back.exists()
from config.cli.main import parley
parley()
"""


def play(server):
    ann = RemotePage.joining(server.player_link, name="Ann")
    ann.say("Last words.")
    return ann


def stop(server, by=signal.SIGTERM):
    server.process.send_signal(by)
    assert server.process.wait(30) == 0


@pytest.mark.parametrize("by", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stop_leaves_a_whole_file_and_a_backup_of_the_evening(data, tmp_path, by):
    usual = signal.signal(number := getattr(signal, by), signal.default_int_handler)
    try:  # A signal that the tests' own process ignores would be ignored by the server too.
        with Server(data) as server:
            play(server).close()
            stop(server, number)
    finally:
        signal.signal(number, usual)
    [backup] = (data / "backups").glob("after-play-*")
    assert str(backup) in server.output
    shutil.copy(data / "parley.sqlite3", copy := tmp_path / "copy.sqlite3")
    assert rows(copy, LAST_WORDS) == rows(backup, LAST_WORDS) == [(1,)]


def test_a_second_server_on_one_folder_is_refused(server):
    assert "Another Parley is using" in parley("serve", "--port", "0", "--data", server.data)
    gm = RemotePage.joining(server.gm_link)  # A second start would have replaced this link.
    assert "refusal" not in gm.ask(message({"command": "pass-time"}))
    gm.close()


def test_a_name_that_ends_in_a_slash_is_a_folder(data, tmp_path):
    parley("backup", f"{tmp_path}/some/backups/", "--data", data)
    parley("export", "The Bell at Harrow Ford", f"{tmp_path}/some/exports/", "--data", data)
    assert sorted(file.suffix for file in tmp_path.glob("some/*/*")) == [".parley", ".sqlite3"]


def test_a_restore_works_after_the_clock_has_gone_back(data, tmp_path):
    parley("backup", backup := tmp_path / "backup.sqlite3", "--data", data)
    program, env = (sys.executable, "-c", WITH_A_CLOCK_TO_SET), {"HOUR_BACK": str(tmp_path / "set")}
    with Server(data, program=program, env=env) as server:
        play(server).close()
        (tmp_path / "set").touch()
        assert "is restored" in parley("restore", backup, "--data", data)
    assert rows(data / "parley.sqlite3", LAST_WORDS) == [(0,)]


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", disk]
    if sys.platform != "linux" or os.geteuid() or subprocess.call(mount):
        pytest.skip("Only root on Linux can mount a small disk.")
    yield disk
    subprocess.check_call(["umount", "--lazy", disk])


def fill(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).total))


def test_a_site_on_a_full_disk_can_be_rescued_and_the_disk_is_named(data, small_disk, tmp_path):
    data = shutil.copytree(data, small_disk / "data")
    with Server(data) as server:
        play(server).close()
        stop(server)
    fill(small_disk)

    assert "is backed up" in parley("backup", tmp_path / "rescued.sqlite3", "--data", data)
    assert rows(tmp_path / "rescued.sqlite3", LAST_WORDS) == [(1,)]
    assert "is exported" in parley("export", "The Bell at Harrow Ford", tmp_path, "--data", data)
    assert f"disk that holds {data} is full" in parley("serve", "--port", "0", "--data", data)
    assert f"disk that holds {data / 'backups'} is full" in parley("backup", "--data", data)
    assert not list(data.glob("**/*partial*"))
