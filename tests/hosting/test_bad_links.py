"""A browser on a link that is cut, or slow."""

import gzip
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.people import OFFLINE, People
from tests.browser.playing import composer, log, wait_until_live
from tests.hosting.link import Link
from tests.hosting.mid_move import LOST, play_through_two_cuts
from tests.hosting.remote import UNTHROTTLED, RemotePage
from tests.hosting.test_deployment import SELF_SIGNED, behind_nginx
from tests.server import Server

pytestmark = pytest.mark.slow


def test_a_move_that_is_cut_off_behind_nginx_happens_once(chromium, data, tmp_path):
    with behind_nginx(data, tmp_path) as server, People(chromium, server) as people:
        play_through_two_cuts(people, **SELF_SIGNED)
    assert "Traceback" not in server.output


def fill_the_log(gm):
    for number in range(50):
        assert "refusal" not in gm.say(f"Speech {number}: " + "и так далее " * 160)


def test_a_page_of_180_kb_gets_through_160_kbit_a_second_on_one_socket(chromium, data):
    with (
        Server(data, env=UNTHROTTLED) as server,
        Link(server.url) as link,
        People(chromium, server) as people,
    ):
        people.expect_errors(*OFFLINE)
        gm, ann = RemotePage.joining(server.gm_link), people.player("Ann", proxy=link.proxy)
        ann.add_init_script("delete window.DecompressionStream")  # or the page would be far smaller
        ann.reload()
        wait_until_live(ann)
        link.cut()
        expect(ann.get_by_text(LOST)).to_be_visible()
        fill_the_log(gm)
        gm.close()
        composer(ann).fill("What did I miss?")
        composer(ann).press("Enter")

        sockets, sizes = [], []

        def watch(socket):
            sockets.append(socket)
            socket.on("framereceived", lambda frame: sizes.append(len(frame.encode())))

        ann.on("websocket", watch)
        link.bytes_a_second = 160_000 / 8
        link.mend()
        expect(log(ann)).to_contain_text("What did I miss?", timeout=60_000)
        assert sizes[0] > 180_000
        assert len(sockets) == 1


def test_a_long_page_comes_zipped_and_what_follows_it_keeps_its_place(chromium, data):
    with Server(data, env=UNTHROTTLED) as server, People(chromium, server) as people:
        gm, ann = RemotePage.joining(server.gm_link), people.player("Ann")
        fill_the_log(gm)
        frames = []
        ann.on("websocket", lambda socket: socket.on("framereceived", partial(list.append, frames)))
        ann.reload(wait_until="commit")
        for number in range(10):
            assert "refusal" not in gm.say(f"Afterword {number}")
        gm.close()
        wait_until_live(ann)
        afterwords = log(ann).get_by_text("Afterword")
        expect(afterwords).to_have_text([f"Afterword {number}" for number in range(10)])
        assert len(frames[0]) < 20_000 < len(gzip.decompress(frames[0])) / 5
