import operator
from collections.abc import Callable, Iterable, MutableMapping
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.urls import get_script_prefix, reverse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from rules.registry import PACKAGES, RULEBOOK
from tables.library.games import rule_sets_played
from tables.live.pages.frames import for_page
from tables.play.assets import first_modules, later_modules
from tables.play.markdown import FILTERS
from tables.play.recaps import plain_words

REMEMBERED = 5000  # results of all macros together, or about 15 MB


def url(name: str, *args: object) -> str:
    """Django learns the site's path from each request, and a push is drawn without one."""
    return f"{settings.PATH_PREFIX}/{reverse(name, args=args).removeprefix(get_script_prefix())}"


def _cache(results: int) -> Callable[[Any], Callable[..., str]]:
    """A typed cache, so that a plain string never matches an equal, unescaped `Markup`."""
    return lru_cache(maxsize=results, typed=True)


_recall = _cache(REMEMBERED)(operator.call)


def remembered(macro: Callable[..., str], results: int = 0) -> Callable[..., str]:
    """For a macro whose arguments are frozen: most of a redrawn region is as it was before.

    One whose results are soon stale keeps a few of its own, and crowds out no others.
    """
    return _cache(results)(macro) if results else partial(_recall, macro)


def filled(html: Markup, contents: Callable[[Any], Markup], keys: Iterable[object]) -> Markup:
    """Puts a macro's result for each key in the next `<slot>` of some remembered HTML."""
    first, *rest = str(html).split("<slot>")
    pairs = zip(map(contents, keys), rest, strict=True)
    return for_page("".join(chain([first], *pairs)))


class FixedGlobals(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """A copy, since every render and import walks Jinja's own `ChainMap` key by key."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    options["cache_size"] = -1  # keep every template, in a plain dict
    own = {p.rule_set.key: FileSystemLoader(str(p.folder / "templates")) for p in PACKAGES}
    options["loader"] = ChoiceLoader([options["loader"], PrefixLoader(own)])
    jinja = FixedGlobals(**options)  # Django turns autoescape on.
    jinja.globals.update(remembered=remembered, url=url, static=static, zip=zip)
    jinja.globals.update(rulebook=RULEBOOK)
    jinja.globals.update(rule_sets_played=rule_sets_played)
    jinja.globals.update(first_modules=first_modules, later_modules=later_modules)
    jinja.globals.update(panel_template=RULEBOOK.panel_template)
    jinja.filters.update(FILTERS, filled=filled, plain_words=plain_words)
    return jinja
