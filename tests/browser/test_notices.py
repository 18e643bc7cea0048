"""Notices through a real server, under a path prefix. No browser calls its own push service."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.pared_demo import pare_down
from tests.browser.playing import behind_the_screen, button, dock, open_menu, playing
from tests.server import SEEDED_PARLEY, Server, free_port
from tests.stand_ins import WEBHOOK_TOKEN, StandIns
from tests.tables.notices.turning_on import ANNS_ID

pytestmark = pytest.mark.slow

STAND_IN_PUSH_MANAGER = """
    Object.defineProperty(Notification, "permission", { get: () => "default" });
    Notification.requestPermission = async () => "granted";
    const kept = ({ key, endpoint, ...keys }) => ({
        endpoint,
        options: { applicationServerKey: Uint8Array.from(
            atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt()) },
        toJSON: () => ({ endpoint, keys }),
    });
    PushManager.prototype.getSubscription = async () =>
        localStorage.pushed ? kept(JSON.parse(localStorage.pushed)) : null;
    PushManager.prototype.subscribe = async function ({ applicationServerKey: key }) {
        localStorage.pushed ??= JSON.stringify({ key, ...await subscribeAtStandIn(key) });
        return this.getSubscription();
    };
"""
NOTE_WHAT_IS_SHOWN = """() => {
    self.shown = new Promise((resolve) => {
        registration.showNotification = async (title, options) => resolve({ title, ...options });
    });
    clients.openWindow = async (address) => address;
}"""
AS_AN_APP = "Object.defineProperty(navigator, 'standalone', { value: true })"
IPHONE_TAB = """
    delete window.PushManager;
    Object.defineProperty(navigator, "standalone", { value: false });
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""


@pytest.fixture
def server(chromium, staged_data, tmp_path):
    data, port = shutil.copytree(staged_data, tmp_path / "data"), free_port()
    pare_down(data)
    env = {
        "PARLEY_PUBLIC_URL": f"http://127.0.0.1:{port}/rpg/",
        "PARLEY_NOTICE_STAND_INS": "1",
        "PARLEY_NOTICE_DELAY": "3",
    }
    with Server(data, port=port, program=SEEDED_PARLEY, env=env) as server:
        yield server
    assert "Traceback" not in server.output, server.output
    assert WEBHOOK_TOKEN not in server.output


@pytest.fixture
def stand_ins():
    with StandIns() as running:
        yield running


def open_notices(page):
    open_menu(page)
    page.get_by_role("link", name="Notices").click()
    expect(page.get_by_role("heading", name="This device")).to_be_visible()


def test_with_every_page_closed_a_turn_reaches_a_phone_and_discord(people, stand_ins):
    gm, ann = people.gm(), playing(people, "Ann", "Isaude", phone=True)
    table, phone = ann.url, ann.context
    phone.expose_function("subscribeAtStandIn", lambda k: stand_ins.push.subscribe(k).subscription)
    phone.add_init_script(STAND_IN_PUSH_MANAGER)
    open_notices(gm)
    gm.get_by_label("Webhook address").fill(stand_ins.discord.webhook)
    button(gm, "Save channel").click()
    expect(gm.get_by_text("One is saved")).to_be_visible()
    open_notices(ann)
    ann.get_by_label("Your Discord user ID").fill(ANNS_ID)
    button(ann, "Save ID").click()
    expect(ann.get_by_text("Discord will mention you")).to_be_visible()
    button(ann, "Turn on notices").click()
    button(ann, "Send a test").click()
    expect(ann.get_by_text("The test is sent")).to_be_visible()
    expect(ann.get_by_role("alert")).to_have_count(0)
    [device] = stand_ins.push.devices.values()
    assert "This is a test" in device.shown.get_nowait()["body"]
    ann.close()

    gm.goto(table)
    behind_the_screen(gm, "Up next")
    button(gm, "Start: Trouble in the reeds").click()
    button(gm, "Keep it waiting").click()
    expect(dock(gm)).to_contain_text("Isaude")
    gm.close()
    message = device.shown.get(timeout=20)
    assert message["body"] == "It is your move."
    while (post := stand_ins.discord.posted.get(timeout=20))["pinged"] != {ANNS_ID}:
        continue
    assert f"It is Ann's move.\n[Go to the table](<{table}>)" in post["content"]

    # The push service hands what the browser has decrypted to the service worker.
    [worker] = phone.service_workers
    worker.evaluate(NOTE_WHAT_IS_SHOWN)
    devtools = phone.new_cdp_session(phone.new_page())
    devtools.send("ServiceWorker.enable")
    origin = people.server.url.removesuffix("/rpg/")
    push = {"origin": origin, "registrationId": "0", "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", push)
    shown = worker.evaluate("Promise.race([shown, new Promise((end) => setTimeout(end, 10000))])")
    assert (shown["title"], shown["body"]) == (message["title"], "It is your move.")
    assert worker.evaluate("(address) => openTable(address)", shown["data"]) == table


def test_an_iphone_is_told_to_install_and_its_app_takes_the_seat_once(people):
    ann = people.player("Ann", phone=True)
    table = ann.url
    ann.add_init_script(IPHONE_TAB)
    open_notices(ann)
    expect(ann.get_by_role("alert")).to_contain_text("only from its Home Screen")
    expect(button(ann, "Turn on notices")).to_have_count(0)
    button(ann, "Add to an iPhone").click()
    expect(ann.get_by_label("If the app asks for a link")).not_to_have_value("")
    start = ann.url

    def launched():
        app = people.page(phone=True)
        app.add_init_script(AS_AN_APP)
        app.goto(start)
        return app

    app = launched()
    app.wait_for_url(table)
    app.goto(start)  # as at each later launch
    app.wait_for_url(table)
    expect(launched().get_by_role("alert")).to_contain_text("has been used")
