import pytest
from playwright.sync_api import expect

from tests.browser.playing import composer
from tests.pictures import upload

pytestmark = pytest.mark.slow


def test_a_withdrawn_handout_leaves_an_open_screen_and_stays_away(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    gm.get_by_role("button", name="Handouts").click()
    gm.get_by_role("button", name="New handout").click()
    gm.get_by_label("Title").fill("MARKER map")
    gm.get_by_label("Text", exact=True).fill("**MARKER** ![ford](https://example.com/a.png)")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": upload().read()}
    gm.get_by_role("dialog").get_by_label("Picture").set_input_files(file)
    gm.get_by_role("button", name="Save").click()
    composer(ann).fill("Half a thou")
    gm.get_by_role("button", name="Show MARKER map").click()
    gm.get_by_role("button", name="Show", exact=True).click()
    expect(ann.get_by_role("region", name="A handout")).to_contain_text("MARKER map")
    expect(composer(ann)).to_be_focused()
    expect(composer(ann)).to_have_value("Half a thou")
    expect(gm.get_by_role("region", name="A handout")).to_have_count(0)

    gm.get_by_role("button", name="Withdraw MARKER map").click()
    expect(ann.get_by_role("region", name="A handout")).to_have_count(0)
    assert "MARKER" not in ann.content()

    gm.get_by_role("button", name="Show MARKER map").click()
    gm.get_by_role("button", name="Show", exact=True).click()
    ann.get_by_role("region", name="A handout").get_by_role("button", name="Close").click()
    ann.get_by_role("radio", name="Log").check()
    ann.get_by_role("log").get_by_role("button", name="Open").click()
    expect(ann.locator(".handout strong")).to_have_text("MARKER")
    expect(ann.locator(".handout img")).to_have_js_property("naturalWidth", 40)

    gm.get_by_role("button", name="Withdraw MARKER map").click()
    expect(ann.get_by_text("The GM has withdrawn that handout.")).to_be_visible()
    assert "MARKER" not in ann.content()
    ann.reload()
    expect(ann.locator("#log")).to_contain_text("Ann joined")
    assert "MARKER" not in ann.content()


FROM_AN_EDITOR = """\
---
forged_by: MARKER
---
# To the harbourmaster
Come at nine. %%MARKER had the lamp put out.%% Bring 2*d6 men, then 3*d8.

> [!secret] Her hands
> Burned on the MARKER.

1890. The lamp was lit.
1912. It went out. <!-- MARKER
"""


def test_an_editors_notes_are_marked_for_the_gm_and_reach_no_player(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    gm.get_by_role("button", name="Handouts").click()
    gm.get_by_role("button", name="New handout").click()
    gm.get_by_label("Title").fill("A letter")
    gm.get_by_label("Text", exact=True).fill(FROM_AN_EDITOR)
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("button", name="Show A letter").click()
    gm.get_by_role("button", name="Show", exact=True).click()
    expect(gm.locator(".handout .gm-note")).to_contain_text(["GM only"] * 4)

    gm.locator(".handout").get_by_role("button", name="Edit").click()
    text = gm.get_by_role("textbox", name="Text", exact=True)
    expect(text).to_have_value(FROM_AN_EDITOR.strip())
    text.fill(FROM_AN_EDITOR.replace("nine", "ten"))
    gm.get_by_role("button", name="Save").click()
    expect(gm.locator(".handout")).to_contain_text("Come at ten. GM only: MARKER had the lamp")

    expect(ann.locator(".handout .prose")).to_have_text(
        "To the harbourmaster Come at ten. Bring 2*d6 men, then 3*d8. "
        "1890. The lamp was lit. 1912. It went out."
    )
    assert "MARKER" not in ann.content()
