"""The modules that the table page loads."""

from functools import cache

from django.conf import settings


@cache
def table_modules() -> list[str]:
    scripts = (settings.BASE_DIR / "static/js/table").glob("*.js")
    shared = ("js/drafts.js", "js/editor-drafts.js")  # with the library's pages
    own = (f"js/table/{script.name}" for script in scripts if script.name != "early.js")
    return [*sorted(own), *shared]
