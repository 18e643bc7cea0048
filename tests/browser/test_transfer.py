import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_gm_exports_an_adventure_and_adds_it_again_after_a_fault(people):
    gm = people.gm(phone=True)
    gm.goto(f"{gm.url.replace('/t/', '/c/')}files/")
    with gm.expect_download() as download:
        gm.get_by_role("button", name="Export as an adventure").click()
    assert download.value.suggested_filename == "The Bell at Harrow Ford.toml"
    tale = download.value.path().read_bytes()

    def add(data):
        file = {"name": "tale.toml", "mimeType": "text/plain", "buffer": data}
        gm.get_by_label("Files").set_input_files(file)
        gm.get_by_role("button", name="Import").click()

    add(tale + b"\n[actor.typo]\nnmae = 'X'")
    expect(gm.get_by_role("alert")).to_contain_text("[actor.typo]: there is no “nmae”")
    add(tale)
    gm.get_by_role("link", name="Go to the table").click()
    expect(gm.get_by_role("log", include_hidden=True)).to_contain_text("adds an adventure")
