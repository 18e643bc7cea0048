"""A group that plays one game meets no other."""

import re
from html import unescape
from io import BytesIO

import pytest
from django.test import Client
from django.urls import reverse

from characters.models import Character
from rules.codec import decode_part, encode
from rules.core.panels import Query
from rules.core.rulebook import Rulebook, RuleSet
from rules.core.scenes.scene import Scene
from rules.core.table_rules import TableRules
from rules.core.views.open_panel import PanelAddress, open_panel
from rules.core.views.regions import REGIONS
from rules.engine.decide import offers
from rules.engine.formats import Records
from rules.engine.world import StoredWorld
from rules.registry import RULEBOOK
from rules.testing.table import Table
from tables.live.pages.frames import lines_html, panel_html, region_html
from tables.models import Campaign
from tables.storage.reading import campaign_parts
from tables.transfer.imports import import_as_new, import_into
from tables.transfer.progress import unwatched
from tests.rules.files.notes.importing import imported, previewed
from tests.tables.transfer.release import world_of

FIVE = ["dialog", "maneuvers", "debate", "zones", "mystery"]

each_game = pytest.mark.parametrize("rules", RULEBOOK.sets, ids=lambda rules: rules.key)


# A term of one word may be anyone's. These are the core's too, or a Stage in a debate.
SHARED = {"Hidden truth", "Honest mistake", "Sheet", "The floor"}


def names_of(rules):
    titled = filter(None, (rules.sheet, rules.house, *(p for p in rules.panels if p.listed)))
    terms = rules.glossary(StoredWorld(RULEBOOK), "") if rules.glossary else ()
    named = (rules, *rules.kinds, *(term for term in terms if " " in term.name))
    return {each.name for each in named} | {each.title for each in titled}


def foreign_words(rules, text):
    others = set().union(*map(names_of, RULEBOOK.sets))
    others -= names_of(rules) | names_of(RULEBOOK.core) | SHARED
    return {words for words in others if re.search(rf"\b{re.escape(words)}s?\b", text)}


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


@pytest.mark.slow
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
    text = "\n".join(set(shown))
    assert all(kind.name in text for kind in rules.kinds)
    assert not foreign_words(rules, text)
    tabs = RULEBOOK.tabs(table.world, table.gm.viewer)
    assert {RULEBOOK.owner_of(tab).key for tab in tabs} <= {rules.key, RULEBOOK.core.key}
    assert "chase" not in text or "chase" in [kind.key for kind in rules.kinds]


def created(person, *keys):
    fields = {"name": "Night Ferry", "gm_name": "Gwen", "rule_sets": keys}
    person.client.post(reverse("new-campaign"), fields)
    return Campaign.objects.filter(name="Night Ferry").first()


def in_use(campaign):
    return [s.key for s in RULEBOOK.in_use(StoredWorld(RULEBOOK, campaign_parts(campaign.id)))]


@each_game
def test_the_site_speaks_of_no_other_game_and_leads_to_a_first_scene(rules, gm, transactional_db):
    gm.seat.delete()
    campaign = created(gm, rules.key)
    character = Character.objects.create(owner=gm.user, name="Isaude")
    table = reverse("table", args=[campaign.id])
    paths = (table, f"{table}do/improvise/", character.get_absolute_url())
    page, form, library = (gm.client.get(path).text for path in paths)
    join = Client().get(campaign.invitation_path).text
    assert not foreign_words(rules, words_in(page + form + library + join))
    assert "Start a scene" in page
    assert re.search(rf'value="{rules.kinds[0].key}"[^>]* (checked|selected)', form)
    assert not rules.sheet or rules.sheet.title in words_in(library)
    loaded = re.sub(r"<template[^>]* data-of=.*?</template>", "", page, flags=re.DOTALL)
    assert not [other.key for other in RULEBOOK.sets if f"/static/{other.key}/" in loaded]
    assert set(re.findall(r'data-rule-sets="([^"]*)"', page)) == {rules.key}


@pytest.mark.parametrize(
    ("ticked", "expected"), [((), ["free"]), (("zones", "mystery"), ["zones", "mystery"])]
)
def test_a_new_campaign_has_what_was_ticked(gm, ticked, expected):
    assert in_use(created(gm, *ticked)) == expected


def test_an_unknown_rule_set_makes_no_campaign(gm):
    assert created(gm, "chess") is None


def test_unticking_everything_leaves_the_rule_set_for_any_game():
    table = Table()
    table.gm.choose_rules(rule_sets=[])
    assert TableRules.of(table.world).rule_sets == ("free",)


def test_a_later_install_stays_off():
    table, later = Table(), RuleSet("toasts", "Toasts", (), (), ())
    table.gm.choose_rules(rule_sets=[rules.key for rules in RULEBOOK.sets])
    assert Rulebook(RULEBOOK.core, *RULEBOOK.sets, later).in_use(table.world) == RULEBOOK.sets


@pytest.mark.parametrize("off", [None, ["debate"], FIVE])
def test_a_campaign_of_format_1_keeps_its_rule_sets_and_gains_none(off):
    stored = [{"type": "table-rules", "id": ":table-rules", "switched_off": off}] if off else []
    records = Records(stored, str)
    records.upgrade(RULEBOOK.upgrades_from({}))
    expected = [key for key in FIVE if off != [key]]
    assert decode_part(encode(records.find(":table-rules"))).rule_sets == tuple(expected)


ADVENTURE = b"""
format = "parley-adventure"
version = 1
title = "Low tide"
scene.market = {title = "The market", kind = "zones"}
scene.brawl = {title = "The brawl", kind = "action"}
"""


def test_an_adventure_turns_on_what_it_needs_and_says_so(gm, transactional_db):
    campaign = created(gm, "mystery")
    news = import_into(BytesIO(ADVENTURE), campaign.seats.get(), unwatched).news
    assert news[-1] == "This turns on the rule set “Zones”."
    assert in_use(campaign) == ["mystery", "zones"]
    assert [scene.system for scene in world_of(campaign).filed(Scene)] == ["zones", "mystery"]
    assert in_use(import_as_new(BytesIO(ADVENTURE), gm.user, unwatched).campaign) == ["zones"]


def test_notes_turn_on_the_kinds_that_they_name_and_say_so():
    table = Table()
    table.gm.choose_rules(rule_sets=["free"])
    notes = {
        "Scenes/1 The chase.md": "Nobody runs.",
        "Scenes/2 The inn.md": "Kind: interview",
        "Scenes/3 The market.md": "---\nkind: Zone Scene\n---\n",
    }
    preview = previewed(table, notes)
    assert preview.turned_on == "This turns on the rule set “Zones”."
    assert not previewed(
        table, notes, choices={preview.rows[2].becomes.key: "scene:free"}
    ).turned_on
    imported(table, notes)
    assert TableRules.of(table.world).rule_sets == ("free", "zones")
    assert [scene.kind for scene in table.world.filed(Scene)] == ["free", "free", "zones"]
    assert preview.turned_on in table.gm.log
