"""The installed Chromium, and the two screens that it stands in for."""

import os
import shutil
from typing import Any

# Each context would draw an address bar of its own, in two more processes. This list replaces
# Playwright's, so it repeats those that matter here.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect"
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--disable-features={UNWANTED}",
]
# The first has no windows, and so is the quickest.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
NO_BROWSER = (
    "This needs Chromium: install it (`apt install chromium`, `brew install chromium`) "
    "or set PARLEY_CHROMIUM to a Chrome or Chromium program."
)
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 860}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "is_mobile": True,
    "has_touch": True,
}


def find_chromium() -> str | None:
    names = (os.environ.get("PARLEY_CHROMIUM", ""), *PROGRAMS)
    return next(filter(None, map(shutil.which, names)), None)
