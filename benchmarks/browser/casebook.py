"""How long a crowded board takes to open, and the page's own work when a card is moved."""

import asyncio
import statistics
from collections.abc import Awaitable, Callable

from playwright.async_api import async_playwright

from benchmarks.browser.chromium import DESKTOP, QUIET
from benchmarks.browser.pushes import ACTIONS, PACE, open_table
from benchmarks.browser.traces import pushes_in, summary, tracing
from benchmarks.client import Table
from benchmarks.site import Campaign

OPEN_THE_BOARD = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const started = performance.now();
    document.querySelector("#bar [data-opens=casebook]").click();
    while (!document.querySelector("#cork-threads path[d]")) await frame();
    await frame();
    await frame();
    return performance.now() - started;
}"""


async def report(
    chromium: str,
    site: str,
    campaign: Campaign,
    table: Table,
    move: Callable[[Table], Awaitable[None]],
    runs: int,
) -> None:
    async with (
        async_playwright() as driver,
        await driver.chromium.launch(executable_path=chromium, args=QUIET) as browser,
    ):
        context, openings = await browser.new_context(**DESKTOP), []
        page = await open_table(context, "board", site, campaign.id, campaign.cookies[1])
        for _ in range(runs):
            await page.reload(wait_until="networkidle")
            openings.append(await page.evaluate(OPEN_THE_BOARD))
        await asyncio.sleep(1)
        table.pace = PACE
        async with tracing(browser) as events:
            for _ in range(ACTIONS):
                await move(table)
                table.plays += 1
    median, p95, *_ = summary(list(pushes_in(events, "board")))
    print(
        f"casebook, in a browser: opens in {statistics.median(openings):.0f} ms; "
        f"a move takes a median of {median} ms, p95 {p95}"
    )
