"""The modules that the table page loads: see static/js/table/main.js."""

from functools import cache

from django.conf import settings


def _modules_in(folder: str) -> list[str]:
    scripts = (settings.BASE_DIR / "static" / folder).glob("*.js")
    return sorted(f"{folder}/{script.name}" for script in scripts if script.name != "early.js")


@cache
def first_modules() -> list[str]:
    """Those that the table needs to go live."""
    return [*_modules_in("js/table"), "js/drafts.js"]


@cache
def later_modules() -> list[str]:
    return [*_modules_in("js/table/later"), "js/editor-drafts.js", "core/casebook.js"]
