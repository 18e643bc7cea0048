"""From an invitation to a live table, on a slow phone with an empty cache."""

import asyncio
from typing import Any

from playwright.async_api import Browser, Page

from benchmarks.browser.chromium import PHONE
from benchmarks.timing import spread

SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4
TYPING = (0, 3)  # seconds spent on the join page
# The page's own clock starts at the click that asked for it, so the driver's delays do not count.
STOPWATCH = """
    const drawn = (done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    window.usable = new Promise((done) => addEventListener("DOMContentLoaded", () => {
        const table = document.getElementById("table");
        if (!table) return drawn(done);
        new MutationObserver(() => table.dataset.connection === "live" && drawn(done))
            .observe(table, { attributeFilter: ["data-connection"] });
    }));
"""
ROW = "{:<12}{:>20}{:>22}{:>20}{:>16}{:>14}"


async def report(browser: Browser, invitation: str, runs: int) -> None:
    await _join(browser, invitation, "First", 0)  # The server compiles its templates.
    joins = [
        [await _join(browser, invitation, f"Guest {run} {typing}", typing) for typing in TYPING]
        for run in range(runs)
    ]
    print(
        ROW.format(
            "typing", "link to form, ms", "Join to playable, ms", "both, ms", "KB", "requests"
        )
    )
    for typing, each in zip(TYPING, zip(*joins, strict=True), strict=True):
        print(ROW.format(f"{typing} s", *map(spread, zip(*each, strict=True))))


async def _join(browser: Browser, invitation: str, name: str, typing: float) -> list[float]:
    async with await browser.new_context(**PHONE) as context:
        await context.add_init_script(STOPWATCH)
        page = await context.new_page()
        sizes = await _throttle(page)
        await page.goto(invitation, wait_until="commit")
        form: float = await page.evaluate("usable")
        await page.get_by_label("Your name").fill(name)
        await asyncio.sleep(typing)
        await page.keyboard.press("Enter")
        await page.wait_for_url("**/t/*/", wait_until="commit")
        table: float = await page.evaluate("usable")
        await page.wait_for_load_state("networkidle")
        return [form, table, form + table, sum(sizes) / 1000, len(sizes)]


async def _throttle(page: Page) -> list[int]:
    """Returns a list that gathers the bytes of each response and frame that crosses the line."""
    sizes: list[int] = []

    def on_response(event: dict[str, Any]) -> None:
        if event["encodedDataLength"]:
            sizes.append(event["encodedDataLength"])

    def on_frame(event: dict[str, Any]) -> None:
        sizes.append(len(event["response"]["payloadData"].encode()))

    devtools = await page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", on_response)
    devtools.on("Network.webSocketFrameReceived", on_frame)
    await devtools.send("Network.enable")
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return sizes
