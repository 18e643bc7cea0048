"""Views as HTML."""

from collections.abc import Iterable
from functools import cache
from typing import Any, cast

from django.template import engines
from django.template.backends.jinja2 import Jinja2
from jinja2 import Environment, Template
from markupsafe import Markup

from rules.codec import encode
from rules.core.views.log import Line
from rules.core.views.open_panel import OpenPanel
from rules.engine.forms.offers import Forecast
from rules.registry import RULEBOOK

# The regions that a scene's kind draws, and how their templates' names end.
BY_KIND = {
    "board": "",
    "sideboard": "-sideboard",
    "gm_column": "-gm",
    "hand": "-hand",
    "moves": "-moves",
}


@cache
def _jinja() -> Environment:
    return cast("Jinja2", engines["jinja2"]).env


@cache
def _kind_template(kind: str, region: str) -> Template:
    """A kind need not draw its own moves, and between scenes there is no kind."""
    own = [RULEBOOK.kind_template(kind, BY_KIND[region])] if kind else []
    return _jinja().select_template([*own, f"table/regions/{region}.html"])


@cache
def _template(name: str) -> Template:
    return _jinja().get_template(name)


def _render(view: object, template: str) -> str:
    """There is no request here, so nothing rendered can depend on more than its view."""
    return _template(template).render(view=view)


def region_html(name: str, view: Any) -> str:
    if name not in BY_KIND:
        return _render(view, f"table/regions/{name}.html")
    return _kind_template(view.kind, name).render(view=view) if view else ""


def panel_html(shown: OpenPanel, campaign: str) -> str:
    template, address = _template("table/panel.html"), shown.address
    own = {"view": shown.view, "query": address.query, "campaign_id": campaign}
    return template.render(own, shown=shown, address=encode(address))


def line_html(line: Line) -> str:
    return _render(line, "table/line.html")


def lines_html(lines: Iterable[Line]) -> Markup:
    return for_page("".join(map(line_html, lines)))


def forecast_html(forecast: Forecast | None) -> str:
    return _render(forecast, "table/forecast.html")


def notice_fault_html(campaign: str) -> str:
    return _template("table/notice_fault.html").render(campaign_id=campaign)


def for_page(html: str) -> Markup:
    """Marks rendered HTML as safe, for another template to include."""
    return Markup(html)  # noqa: S704 - autoescaped
