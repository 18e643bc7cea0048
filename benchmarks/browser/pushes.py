"""The time that a page's main thread spends on a push, from the frame to the finished paint."""

import asyncio
from collections.abc import Iterable
from contextlib import AsyncExitStack
from typing import Any

from playwright.async_api import Browser, BrowserContext, Page

from benchmarks.browser.chromium import DESKTOP, PHONE
from benchmarks.browser.traces import HEADINGS, MARK_PUSHES, pushes_in, summary, tracing
from benchmarks.client import Table
from benchmarks.site import Campaign
from benchmarks.timing import opened, scene_named

ACTIONS = 40
PACE = 0.25  # seconds, so that each push is drawn by itself
LONG_LOG = 200  # entries, which is what a page trims its log to
DEVICES: dict[str, dict[str, Any]] = {"GM": DESKTOP, "phone": PHONE}
ROW = "{:<12}{:<8}{:>8}{:>11}{:>7}{:>9}{:>7}{:>12}"


async def open_table(context: BrowserContext, name: str, site: str, id: str, cookie: str) -> Page:
    """A page whose pushes are marked with this name in a trace."""
    key, value = cookie.split("=")
    await context.add_cookies([{"name": key, "value": value, "url": site}])
    await context.add_init_script(MARK_PUSHES % {"name": name})
    page = await context.new_page()
    await page.goto(f"{site}t/{id}/", wait_until="networkidle")
    await page.keyboard.press("Shift")  # Some styles and scripts wait until someone is there.
    return page


async def _entries(page: Page) -> int:
    return int(await page.evaluate("document.getElementById('log').childElementCount"))


async def _catch_up(table: Table, pages: Iterable[Page]) -> None:
    """Play at full speed outruns a page. Frames come in order, so this line follows them all."""
    words = f"That was action {len(table.times)}."
    await table.players[0].do("say", text=words)
    for page in pages:
        await page.locator("#log").get_by_text(words).wait_for(state="attached")


async def report(browser: Browser, site: str, campaigns: dict[str, Campaign]) -> None:
    print(ROW.format("play", "screen", "entries", *HEADINGS))
    for scene, campaign in campaigns.items():
        async with AsyncExitStack() as stack:
            await _watch(browser, stack, site, scene, campaign)


async def _watch(
    browser: Browser, stack: AsyncExitStack, site: str, scene: str, campaign: Campaign
) -> None:
    """A GM's desktop and a player's phone look on, as second pages of seats that are played."""
    (table,) = await opened(site, [campaign])
    stack.push_async_callback(table.close)
    pages = {}
    for (name, device), cookie in zip(DEVICES.items(), campaign.cookies, strict=False):
        context = await stack.enter_async_context(await browser.new_context(**device))
        pages[name] = await open_table(context, name, site, campaign.id, cookie)

    async def play(actions: int, pace: float) -> None:
        table.pace, enough = pace, len(table.times) + actions
        while len(table.times) < enough:
            await scene_named(scene).play(table)
            table.plays += 1

    while await _entries(pages["phone"]) < LONG_LOG:
        await play(ACTIONS, 0)
        await _catch_up(table, pages.values())
    await asyncio.sleep(1)
    async with tracing(browser) as events:
        await play(ACTIONS, PACE)
    for name, page in pages.items():
        figures = summary(list(pushes_in(events, name)))
        print(ROW.format(scene, name, await _entries(page), *figures))
