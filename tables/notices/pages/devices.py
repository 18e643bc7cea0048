"""What to call a browser, in its owner's list of devices."""

# A browser's User-Agent also names those that it descends from, so the first match counts.
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome"}
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Mac": "Mac",
    "CrOS": "Chromebook",
    "Linux": "Linux",
}


def device_name(user_agent: str) -> str:
    found = (
        next((name for mark, name in names.items() if mark in user_agent), "")
        for names in (BROWSERS, SYSTEMS)
    )
    return " on ".join(filter(None, found)) or "A browser"
