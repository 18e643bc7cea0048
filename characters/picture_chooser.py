"""The inside of the control that uses a picture again, at a table or in the library."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.core.panels import Query

PER_PAGE = 12  # Each is fetched at its full size.


class Choice(NamedTuple):
    key: str
    name: str


def chooser(
    request: HttpRequest, choices: Iterable[Choice], address_of: Callable[[str], str]
) -> HttpResponse:
    query = Query(text=request.GET.get("q", ""))
    found = [choice for choice in choices if query.matches(choice.name)]
    page = Paginator(found, PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "searched": query.text, "address_of": address_of}
    return render(request, "table/dialogs/pictures.html", context)
