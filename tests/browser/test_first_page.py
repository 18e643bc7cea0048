import pytest
from playwright.sync_api import expect

from tests.browser.playing import button
from tests.conftest import PASSWORD
from tests.launching import Computer

pytestmark = pytest.mark.slow


def test_from_the_launcher_through_the_demo_to_choosing_who_can_join(chromium, tmp_path):
    with Computer(tmp_path) as computer, chromium.new_context() as context:
        computer.launch()
        gm = context.new_page()
        gm.goto(computer.opened()[0], wait_until="commit")
        button(gm, "Try the demo").click()
        gm.wait_for_url("**/t/*/")
        gm.goto(computer.url)
        gm.get_by_role("link", name="Settings of").click()
        gm.locator("#invitation").get_by_role("link", name="Create my account").click()
        gm.get_by_label("Username").fill("gwen")
        for label in ("Password", "Repeat it"):
            gm.get_by_label(label).fill(PASSWORD)
        button(gm, "Create account").click()
        expect(button(gm, "This computer")).to_have_attribute(
            "aria-pressed", "true", timeout=15_000
        )
        expect(gm.locator("h1")).to_contain_text("Harrow Ford")
