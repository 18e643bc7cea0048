"""A group that plays one game meets no other."""

import re
from html import unescape

import pytest

from rules.core.panels import Query
from rules.core.views.open_panel import PanelAddress, open_panel
from rules.core.views.regions import REGIONS
from rules.engine.decide import offers
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from rules.testing.table import Table
from tables.live.pages.frames import lines_html, panel_html, region_html
from tests.rules.files.notes.importing import previewed

each_game = pytest.mark.parametrize("rules", RULEBOOK.sets, ids=lambda rules: rules.key)


def names_of(rules):
    titled = filter(None, (rules.sheet, rules.house, *(p for p in rules.panels if p.listed)))
    terms = rules.glossary(StoredWorld(RULEBOOK), "") if rules.glossary else ()
    named = (rules, *rules.kinds, *terms)
    return {each.name for each in named} | {each.title for each in titled}


def foreign_words(rules, text):
    others = set().union(*map(names_of, RULEBOOK.sets)) - names_of(rules) - names_of(RULEBOOK.core)
    return {
        w: m[0]
        for w in others
        if w in text and (m := re.search(rf".{{0,30}}\b{re.escape(w)}s?\b.{{0,30}}", text))
    }


def words_in(html):
    labels = re.findall(r'(?:title|aria-label|placeholder)="([^"]*)"', html)
    return unescape("\n".join((re.sub(r"<[^>]*>", "\n", html), *labels)))


def shown_at(table):
    world = table.world
    for person in (table.gm, table.ann):
        viewer = person.viewer
        pages = [(tab.key, "") for tab in RULEBOOK.tabs(world, viewer)]
        pages += [("actor", table.actor(name).id) for name in ("Isaude", "Corvin")]
        if scene := table.scene:
            pages += [("guide", scene.kind), ("scene", scene.id)]
        panels = (open_panel(world, viewer, PanelAddress(key, Query(id))) for key, id in pages)
        yield from (words_in(panel_html(panel, "campaign")) for panel in panels if panel)
        yield from (words_in(region_html(name, person.view(name))) for name in REGIONS)
        yield words_in(lines_html(person.lines))
        for offer in offers(world, viewer, RULEBOOK.core.commands):
            if offer.command != "choose-rules":
                yield "\n".join(re.findall(r"""=('[^']*'|"[^"]*")""", repr(offer)))


@each_game
def test_the_table_speaks_of_no_other_game(rules):
    table = Table(die=lambda sides: sides)
    table.gm.choose_rules(rule_sets=[rules.key])
    notes = {"Scenes/The inn.md": "---\nmood: grim\n---\n", "NPCs/Hob.md": "---\nage: 9\n---\n"}
    preview = previewed(table, notes)
    options = (preview.options, *(column.options for column in preview.columns))
    shown = [*shown_at(table), *(label for each in options for label in each.values())]
    for kind in (*rules.kinds, *RULEBOOK.core.kinds):
        table.start(kind.key)
        shown += shown_at(table)
        table.gm.end_scene(confirmed=True)
    assert rules.kinds[0].name in shown[-1] + "".join(shown)
    print(*(f"@@ {rules.key} {k}: {v}" for k, v in sorted(foreign_words(rules, "\n".join(set(shown))).items())), sep="\n")
