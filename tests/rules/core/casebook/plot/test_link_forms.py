import tomllib
from random import Random

import pytest

from rules.core.casebook.links import Link
from rules.core.casebook.places import Location
from rules.core.casebook.plot.link_forms import cited
from rules.core.casebook.plot.members import plot_parts
from rules.core.casebook.subjects import known_links
from rules.core.panels import Query
from rules.core.views.open_panel import PanelAddress, open_panel
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE
from rules.engine.world import StoredWorld
from rules.files import adventures
from rules.files.adventure_checks import checked_parts
from rules.files.contents import prepared
from rules.files.faults import BadFile
from rules.registry import RULEBOOK
from rules.testing.secrecy import assert_kept
from rules.testing.secrets.plot import PLOT_SECRETS
from rules.testing.table import counting_ids
from tables.live.pages.frames import region_html

LIE = "Corvin: “I was in bed”"


def links(world):
    return [
        (cited(world, link.source), link.label or link.relation, cited(world, link.target))
        for link in world.filed(Link)
    ]


def imported(text):
    adventure = adventures.read(tomllib.loads(text), RULEBOOK, counting_ids(10**6), lambda: None)
    houses = adventure.houses_in(StoredWorld(RULEBOOK))
    parts = checked_parts(adventure, RULEBOOK, houses, region_html, lambda *progress: None)
    return StoredWorld(RULEBOOK, parts)


def as_adventure(table):
    return "".join(adventures.written("A tale", prepared(table.world, party=False), RULEBOOK, str))


def test_a_link_takes_its_likely_relation_and_direction_from_either_end(table):
    table.gm.add_link("I was in bed", reaction="He goes pale.")
    table.gm.add_link("He crossed")
    table.gm.add_link("The ford", to="A watch")
    table.gm.add_link("The ford", to="Mira", label="was home to")
    table.gm.add_link("Isaude", to="He crossed", relation="contradicts")
    assert links(table.world) == [
        ("A watch", "contradicts", LIE),
        ("A watch", "supports", "He crossed the river"),
        ("A watch", "related", "The ford"),
        ("The ford", "was home to", "Mira"),
        ("Isaude", "contradicts", "He crossed the river"),
    ]
    assert table.world.filed(Link)[0].reaction == "He goes pale."
    with pytest.raises(Refusal):
        table.gm.add_link("A watch", to="The ford")


def test_a_link_is_secret_until_it_is_shown_and_both_its_ends_are_known(table):
    table.gm.add_link("Corvin", to="Mira", label="owes")
    table.gm.edit_link(shown=True, reversed=True)
    assert known_links(table.world, table.ann.viewer) == ()
    table.gm.make_known("Corvin")
    assert len(known_links(table.world, table.ann.viewer)) == 1
    assert links(table.world) == [("Mira", "owes", "Corvin")]
    table.gm.edit_link(shown=False)
    assert known_links(table.world, table.ann.viewer) == ()
    table.gm.edit_link(removed=True)
    assert links(table.world) == []


@pytest.mark.parametrize(
    ("command", "name", "flag"),
    [
        ("edit-evidence", "A watch", "discarded"),
        ("edit-statement", "I was in bed", "discarded"),
        ("edit-conclusion", "He crossed", "removed"),
        ("edit-location", "The ford", "removed"),
    ],
)
def test_what_is_deleted_takes_its_links_with_it(table, command, name, flag):
    table.gm.add_link("Mira", to=name)
    table.gm.do(command, name, **{flag: True})
    assert table.world.filed(Link) == ()


def test_a_link_waits_unseen_for_what_undo_took_back_and_for_a_deleted_actor(table):
    def shown():
        return [
            row.other_name
            for card in table.gm.panel("plot", "conclusion").cards.items
            for row in card.links
        ]

    table.start("dialog")
    table.gm.make_statement(actor="Corvin", text="I cannot swim")
    table.gm.add_link("He crossed", to="I cannot swim")
    table.gm.undo()
    assert shown() == []
    assert links(imported(as_adventure(table))) == []
    table.gm.redo()
    table.gm.add_link("He crossed", to="Mira")
    table.gm.delete_actor("Mira")
    assert shown() == ["Corvin: “I cannot swim”"]
    table.gm.restore_actor("Mira")
    assert shown() == ["Corvin: “I cannot swim”", "Mira"]


def test_a_copied_scene_shares_its_place_and_its_clues_keep_the_plots_links(table):
    table.gm.add_link("A watch", to="I was in bed", shown=True)
    (link,) = table.world.filed(Link)
    guess = Link(link.source, table.actor("Mira").id, known_to=EVERYONE, by="Bo", id="guess")
    table.world.commit({guess.id: guess})
    table.gm.duplicate_scene("The landing")
    (place,) = table.world.filed(Location)
    assert len(place.scenes) == 2
    _, _, copy = table.world.filed(Link)
    assert copy.source != link.source
    assert (copy.target, copy.known_to.everyone) == (link.target, False)


def test_an_adventure_carries_the_plot_without_its_play(table):
    table.gm.add_link("I was in bed", to="He crossed", shown=True)
    table.gm.add_link("The ford", to="Mira")
    table.gm.mark_conclusion("He crossed")
    table.gm.cut_to("The landing")
    text = as_adventure(table)
    assert "reached" not in text
    world = imported(text)
    assert links(world) == [(LIE, "supports", "He crossed the river")]
    assert [(place.name, place.scenes) for place in world.filed(Location)] == [("The ford", ())]


@pytest.mark.parametrize(
    ("target", "fault"),
    [
        ("@the-inn", r"target names \[scene.the-inn\], which is none of"),
        ("nothing", "target names “nothing”"),
        ("@nothing", "nothing"),
        ("@corvin", "are the same"),
    ],
)
def test_an_import_names_a_link_with_a_bad_end(table, target, fault):
    with pytest.raises(BadFile, match=rf"\[link.bad\].*{fault}"):
        imported(f'{as_adventure(table)}\n[link.bad]\nsource = "@corvin"\ntarget = "{target}"')


@pytest.mark.parametrize("secret", PLOT_SECRETS)
def test_no_page_or_panel_of_a_players_betrays_the_plot(table, secret):
    def panels(world, viewer):
        topics = ("", "secret-conclusion", *(part.id for part in plot_parts(table.world)))
        addresses = (PanelAddress(key, Query(id)) for key in RULEBOOK.panels for id in topics)
        return [open_panel(world, viewer, address) for address in addresses]

    table.start("dialog")
    for seed in range(3):
        twist = secret(table.world, Random(seed))
        other = StoredWorld(RULEBOOK, table.world)
        other.commit(twist.changes)
        assert panels(other, table.ann.viewer) == panels(table.world, table.ann.viewer)
        assert_kept(table, twist, table.gm, table.gm.submission("end-scene"), seed)
