"""One table, with its seats in two processes."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from rules.codec import ENTRIES
from tables.live.messages import Close
from tests.cluster.site import close_code, hears, pushed
from tests.hosting.remote import message

pytestmark = pytest.mark.cluster

LINES = 25
LINE = re.compile(r"Line \d+ of \d+\.")


def talk(pages, halfway=lambda: None):
    """Everyone says their lines at once. Returns them all."""

    def lines_of(seat):
        lines = [f"Line {number} of {seat}." for number in range(LINES)]
        for number, line in enumerate(lines):
            if (seat, number) == (0, LINES // 2):
                halfway()
            assert "refusal" not in pages[seat].say(line)
        return lines

    with ThreadPoolExecutor(len(pages)) as threads:
        return [line for lines in threads.map(lines_of, range(len(pages))) for line in lines]


def stored_lines(cluster):
    rows = cluster.rows("SELECT data FROM tables_entryrecord ORDER BY id")
    return LINE.findall(" ".join(ENTRIES.decode(data).tellings[0].body.words() for [data] in rows))


def shows(page, name, state):
    pushed(
        page, lambda: re.search(f"{name}</bdi> <small[^>]*>{state}", "".join(page.regions.values()))
    )


def post(page, path, **fields):
    [token] = [cookie.value for cookie in page.visitor.jar if cookie.name.endswith("csrf")]
    form = urlencode(fields | {"csrfmiddlewaretoken": token}).encode()
    page.visitor.opener.open(path, form, timeout=30).close()


def test_seats_that_all_act_at_once_see_one_order_with_nothing_lost_or_doubled(unwatched):
    gm = unwatched.gm(on=0)
    pages = [gm, *(unwatched.player(f"P{n}", on=n % 2) for n in range(1, 6))]
    other_gm = unwatched.another_tab(gm, on=1)
    said = talk(pages)

    def pass_an_hour_and_a_half(page):
        """Each reads the clock and writes it back, so one played on a stale world would be lost."""
        for _ in range(9):
            page.ask(message({"command": "pass-time"}))

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(pass_an_hour_and_a_half, (gm, other_gm)))
    gm.say("That is all.")

    order = stored_lines(unwatched)
    assert sorted(order) == sorted(said)
    for page in pages:
        hears(page, "That is all.")
        assert LINE.findall(page.log) == order
        assert not page.doubled
        assert "Day 2, 00:40" in page.regions["bar"]
        assert not page.differences_from_a_fresh_load()


def test_the_players_of_a_killed_process_play_on_in_the_other(cluster):
    pages = [cluster.player(f"P{n}", on=n % 2) for n in range(4)]
    said = talk(pages, halfway=cluster.processes[0].kill)
    pages[0].say("That is all.")

    assert sorted(stored_lines(cluster)) == sorted(said)
    stored = {f"e-{key}" for [key] in cluster.rows("SELECT key FROM tables_entryrecord")}
    for page in pages:
        hears(page, "That is all.")
        assert cluster.process_of(page) == 1
        assert page.ever_shown <= stored
        assert not page.doubled
        assert not page.differences_from_a_fresh_load()


def test_people_come_and_go_in_every_process(unwatched):
    ann = unwatched.player("Ann", on=0)
    bo = unwatched.player("Bo", on=1)
    shows(ann, "Bo", "online")
    shows(bo, "Ann", "online")
    bo.close()
    shows(ann, "Bo", "away")


def test_those_who_went_with_a_killed_process_are_shown_away(cluster):
    ann = cluster.player("Ann", on=0)
    cluster.player("Bo", on=1)
    shows(ann, "Bo", "online")
    cluster.processes[1].kill()
    shows(ann, "Bo", "away")


def test_a_removed_seat_or_a_sign_out_closes_sockets_in_every_process(unwatched):
    gm, ann, bo = unwatched.gm(on=0), unwatched.player("Ann", on=0), unwatched.player("Bo", on=0)
    anns, bos = ([page, unwatched.another_tab(page, on=1)] for page in (ann, bo))

    [[seat]] = unwatched.rows("SELECT id FROM tables_seat WHERE name = 'Ann'")
    post(gm, f"{gm.url.replace('/t/', '/c/')}seats/{seat}/remove/")
    assert [close_code(page) for page in anns] == [Close.NO_SEAT] * 2

    post(bo, f"{unwatched.url}sign-out/", warned="yes")
    assert [close_code(page) for page in bos] == [Close.RECONNECT] * 2
    bo.socket = bo.new_socket()
    assert close_code(bo) == Close.SIGNED_OUT


def test_typing_is_shown_in_the_other_process(unwatched):
    gm, ann = unwatched.gm(on=0), unwatched.player("Ann", on=1)
    ann.say("Here I am.")
    hears(gm, "Here I am.")
    ann.socket.send(json.dumps(message(None) | {"typing": True}))
    signal = next(frame for frame in iter(lambda: gm.socket.recv(10), None) if '"typing"' in frame)
    assert json.loads(signal)["typing"]["name"] == "Ann"
