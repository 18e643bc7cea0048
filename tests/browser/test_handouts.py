from playwright.sync_api import expect

from tests.pictures import upload


def test_a_withdrawn_handout_leaves_an_open_screen_and_stays_away(people):
    gm, ann = people.gm(), people.player("Ann", phone=True)
    gm.get_by_role("button", name="Handouts").click()
    gm.get_by_role("button", name="New handout").click()
    gm.get_by_label("Title").fill("MARKER map")
    gm.get_by_label("Text", exact=True).fill("**MARKER** ![ford](https://example.com/a.png)")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": upload().read()}
    gm.get_by_role("dialog").get_by_label("Picture").set_input_files(file)
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("button", name="Show MARKER map").click()
    gm.get_by_role("button", name="Show", exact=True).click()

    ann.get_by_role("log").get_by_role("button", name="Open").click()
    expect(ann.locator(".handout strong")).to_have_text("MARKER")
    expect(ann.locator(".handout img")).to_have_js_property("naturalWidth", 40)

    gm.get_by_role("button", name="Withdraw MARKER map").click()
    expect(ann.get_by_text("The GM has withdrawn that handout.")).to_be_visible()
    assert "MARKER" not in ann.content()
    ann.reload()
    expect(ann.get_by_role("log")).to_contain_text("Ann joined")
    assert "MARKER" not in ann.content()
