"""Sets up the browser's benchmarks, and runs them."""

import asyncio
from collections.abc import Sequence
from importlib import import_module

from playwright.async_api import async_playwright

from benchmarks.browser import joining, pushes
from benchmarks.browser.chromium import NO_BROWSER, QUIET, find_chromium
from benchmarks.scratch import Seed
from benchmarks.site import Campaign, serving
from benchmarks.timing import scene_named


def report(data: str, seed: Seed, scenes: Sequence[str], joins: int, server: str) -> None:
    if not (chromium := find_chromium()):
        raise SystemExit(NO_BROWSER)
    invitation = import_module("benchmarks.browser.invitation").to_the_adventure()
    campaigns = {scene: seed(scene_named(scene).SCRIPT) for scene in scenes}
    with serving(data, server) as site:
        asyncio.run(_in_browser(chromium, site.url, invitation, joins, campaigns))


async def _in_browser(
    chromium: str, site: str, invitation: str, joins: int, campaigns: dict[str, Campaign]
) -> None:
    async with (
        async_playwright() as driver,
        await driver.chromium.launch(executable_path=chromium, args=QUIET) as browser,
    ):
        if joins:
            await joining.report(browser, site.rstrip("/") + invitation, joins)
        if campaigns:
            await pushes.report(browser, site, campaigns)
