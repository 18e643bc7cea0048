import os
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.hosting.remote import UNTHROTTLED, RemotePage, message, rows
from tests.server import CHECKOUT, PARLEY, Server, clean_environment

pytestmark = pytest.mark.slow


def parley(*arguments):
    options = {"cwd": CHECKOUT, "env": clean_environment(), "text": True, "timeout": 60}
    done = subprocess.run([*PARLEY, *arguments], capture_output=True, check=False, **options)
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


def test_a_backup_made_during_play_moves_the_site_with_its_guests(data, tmp_path):
    backup, elsewhere = tmp_path / "my backup #1.sqlite3", tmp_path / "elsewhere"
    with Server(data, env=UNTHROTTLED) as server, ThreadPoolExecutor() as meanwhile:
        ann = RemotePage.joining(server.player_link, name="Ann")
        ann.say("Before.")
        backing_up = meanwhile.submit(parley, "backup", backup, "--data", data)
        while not backing_up.done():
            assert "refusal" not in ann.say("During.")
        assert "is backed up" in backing_up.result()
        ann.say("After.")
        assert "is restored" in parley("restore", backup, "--data", elsewhere)

    with Server(elsewhere, port=server.port):
        ann.catch_up()
        assert ("During." in ann.log, "After." in ann.log) == (True, False)
        assert "refusal" not in ann.say("Moved.")
        ann.close()

    # The first server was killed, so its write-ahead log still holds later play.
    kept = parley("restore", backup, "--data", data).splitlines()[0].split(" as ")[1]
    query = "SELECT count(*) FROM tables_entryrecord WHERE instr(data, 'After.')"
    assert rows(data / "parley.sqlite3", query) == [(0,)]
    assert rows(data / kept, query) == [(1,)]


def test_a_site_is_restored_while_people_play_and_the_restore_can_be_taken_back(data, tmp_path):
    backup = tmp_path / "backup.sqlite3"
    with Server(data, env=UNTHROTTLED) as server, ThreadPoolExecutor() as meanwhile:
        gm = RemotePage.joining(server.gm_link)
        ann = RemotePage.joining(server.player_link, name="Ann")
        ann.say("Before.")
        parley("backup", backup, "--data", data)
        bo = RemotePage.joining(server.player_link, name="Bo")
        bo.say("After.")
        gm.ask(message({"command": "improvise", "values": {"title": "A later scene"}}))
        assert "A later scene" in "".join(gm.regions.values())

        said = []
        restoring = meanwhile.submit(parley, "restore", backup, "--data", data)
        while not restoring.done() or len(said) < 3:
            said.append(f"Line {len(said)}.")
            assert "refusal" not in ann.say(said[-1])
        kept = Path(restoring.result().splitlines()[0].split(" as ")[1])

        gm.catch_up()
        assert not gm.differences_from_a_fresh_load()
        assert not ann.differences_from_a_fresh_load()
        assert ("Before." in ann.log, "After." in ann.log) == (True, False)
        assert "A later scene" not in "".join(gm.regions.values())
        with bo.new_socket() as socket, pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(30)
        # Every line that was answered is in one site or the other, and once.
        query = "SELECT data FROM tables_entryrecord WHERE instr(data, 'Line ')"
        stored = str(rows(kept, query) + rows(data / "parley.sqlite3", query))
        assert re.findall(r"Line \d+\.", stored) == said

        assert "is restored" in parley("restore", kept, "--data", data)
        assert "refusal" not in bo.say("Back again.")
        assert "A later scene" in "".join(bo.regions.values())
        for page in (gm, ann, bo):
            page.catch_up()
            assert not page.differences_from_a_fresh_load()
            page.close()
        assert server.process.poll() is None
    assert "Traceback" not in server.output


def test_a_running_site_takes_on_another_sites_key(server, tmp_path):
    with Server(tmp_path / "other") as other:
        ann = RemotePage.joining(other.player_link, name="Ann")
        parley("backup", tmp_path / "other.sqlite3", "--data", other.data)
    assert "is restored" in parley("restore", tmp_path / "other.sqlite3", "--data", server.data)
    ann.url = ann.url.replace(other.url, server.url)
    assert "refusal" not in ann.say("Moved.")
    ann.close()


def test_a_bad_backup_does_not_interrupt_play(server, tmp_path):
    ann = RemotePage.joining(server.player_link, name="Ann")
    ann.catch_up()
    first_socket = ann.socket
    (notes := tmp_path / "notes").write_text("some notes" * 100)
    assert "Nothing was changed" in parley("restore", notes, "--data", server.data)
    assert "refusal" not in ann.say("Still here.")
    assert ann.socket is first_socket
    ann.close()


def test_a_restore_that_fails_at_the_start_leaves_the_site_running_and_is_not_tried_again(data):
    (staged := data / "to-restore.sqlite3").write_text("some notes" * 100)
    with Server(data) as server:
        assert "Nothing was changed" in server.log.read_text()
    assert not staged.exists()
    assert rows(data / "parley.sqlite3", "SELECT count(*) FROM tables_campaign") == [(1,)]


@pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="Only root can give a file away.")
def test_root_leaves_no_file_that_the_site_could_not_use(data):
    os.chown(data / "parley.sqlite3", 12345, 12345)
    assert "Run this as the user who owns" in parley("backup", "--data", data)
    assert not (data / "backups").exists()


def test_a_site_that_has_lost_its_database_is_not_started_afresh(data):
    backup = data / "backups" / "daily-2030-01-01-000000.sqlite3"
    parley("backup", backup, "--data", data)
    for file in data.glob("parley.sqlite3*"):
        file.unlink()
    advice = re.search(r"run: parley (.*) \(", parley("serve", "--port", "0", "--data", data))[1]
    assert shlex.split(advice) == ["restore", str(backup), "--data", str(data)]
    assert "is restored" in parley(*shlex.split(advice))
    assert rows(data / "parley.sqlite3", "SELECT count(*) FROM tables_campaign") == [(1,)]
