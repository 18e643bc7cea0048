"""Emblems are the same for everyone. They come from one file, and are served one at a time."""

import json
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rules.core.emblems.catalogue import EMBLEMS
from rules.core.emblems.matcher import search_words

YEAR = 365 * 24 * 60 * 60
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path id="e" d="{}"/></svg>'


@cache
def shapes() -> dict[str, str]:
    paths: dict[str, str] = json.loads(
        (settings.BASE_DIR / "static/vendor/game-icons.json").read_bytes()
    )
    return paths


@require_safe
@cache_control(public=True, max_age=YEAR, immutable=True)
def emblem(request: HttpRequest, name: str) -> HttpResponse:
    if name not in shapes():
        raise Http404
    return HttpResponse(SVG.format(shapes()[name]), content_type="image/svg+xml")


@require_safe
def choices(request: HttpRequest) -> HttpResponse:
    """What the picker lists, once it is opened."""
    emblems = [(name, search_words(name)) for name in EMBLEMS]
    authors = sorted({name.partition("/")[0].replace("-", " ").title() for name in EMBLEMS})
    return render(request, "table/dialogs/emblems.html", {"emblems": emblems, "authors": authors})
