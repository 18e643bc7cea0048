from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import faults
from tests.browser.test_dashboard import press, save

pytestmark = pytest.mark.slow


def add(gm, name, *, secret=False, size=6, ends=(), **texts):
    press(gm, "Add a clock", ".side")
    gm.get_by_role("spinbutton", name="Segments").fill(str(size))
    gm.get_by_role("checkbox", name="Keep it secret").set_checked(secret)
    if ends:
        gm.get_by_text("Make it a track").click()
        texts |= dict(zip(("Low end", "High end"), ends, strict=True))
    save(gm, "Add", Name=name, **texts)


def reading(page, name):
    return page.locator(".gauge", has_text=name).locator(".reading")


def frames_of(page):
    """Everything that its socket is sent, from a fresh load on."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", partial(list.append, frames)))
    page.reload()
    return frames


def test_clocks_tick_fill_and_stay_secret(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    frames = frames_of(ann)
    add(gm, "The sexton flees", secret=True, size=2)
    for _ in range(2):
        press(gm, "Tick: The sexton flees")
    expect(reading(gm, "The sexton flees")).to_have_text("Full")
    press(gm, "Undo")
    expect(reading(gm, "The sexton flees")).to_have_text("1 of 2")
    assert "gauges.css" not in ann.content()

    add(gm, "The tide", size=3, **{"Read out when it fills": "Water closes over the ford."})
    expect(reading(ann, "The tide")).to_have_text("0 of 3")
    gm.get_by_role("button", name="Tick: The tide").dblclick()
    expect(reading(ann, "The tide")).to_have_text("1 of 3")
    press(gm, "Tick: The tide")
    expect(reading(ann, "The tide")).to_have_text("2 of 3")
    assert len(frames[-1].encode()) < 400
    for secret in ("sexton flees", "Water closes", "takes back"):
        assert secret not in "".join(frames) + ann.content()

    press(gm, "Tick: The tide")
    expect(reading(ann, "The tide")).to_have_text("Full")
    expect(ann.get_by_role("log")).to_contain_text("Water closes over the ford.")
    press(gm, "Tick: The tide")
    expect(gm.locator("#toast")).to_have_text("The tide is already full.")
    press(gm, "Reveal The sexton flees")
    expect(reading(ann, "The sexton flees")).to_have_text("1 of 2")
    press(gm, "Edit The sexton flees")
    gm.get_by_role("checkbox", name="Keep it secret").check()
    save(gm, "Save")
    expect(reading(ann, "The sexton flees")).to_have_count(0)


def test_two_pages_that_press_at_once_give_two_ticks(people):
    gm = people.gm()
    add(gm, "The tide")
    other = gm.context.new_page()
    other.goto(gm.url)
    moment = gm.evaluate("Date.now() + 500")
    for page in (gm, other):
        tick = page.get_by_role("button", name="Tick: The tide")
        tick.evaluate("(button, at) => setTimeout(() => button.click(), at - Date.now())", moment)
    for page in (gm, other):
        expect(reading(page, "The tide")).to_have_text("2 of 6")


def test_a_phone_shows_five_at_once(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    add(gm, "The town's mood", ends=("Hostile", "Friendly"))
    for name in ("The tide turns", "Suspicion of the watch", "Dawn", "Corvin loses patience"):
        add(gm, name)
    for number in range(5):
        expect(ann.locator(".gauge").nth(number)).to_be_in_viewport(ratio=0.99)


def test_a_dozen_leave_room_for_the_scene_and_can_be_read_and_reached(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    add(gm, "The town's mood", ends=("Hostile", "Friendly"))
    add(gm, "His patience", secret=True, ends=("Spent", "Endless"))
    add(gm, "W" * 60, size=24)
    for number in range(10):
        add(gm, f"Clock {number}", size=number + 1)
    press(gm, "Toward Friendly: The town's mood")
    expect(reading(ann, "The town's mood")).to_have_text("4 of 6")
    scene = ann.locator(".scene").bounding_box()
    assert ann.locator("#gauges").bounding_box()["height"] < scene["height"] / 3
    assert not faults(ann, "#gauges") + faults(gm, "#gauges") + faults(gm, "#secret_gauges")
