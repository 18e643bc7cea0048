"""What random games leave in each kind of file."""

import tomllib

import pytest
from msgspec.structs import replace

from rules.codec import PARTS, encode
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link
from rules.core.casebook.statements import Statement
from rules.core.journal.notes import JournalNote
from rules.core.scenes.scene import Scene
from rules.core.scenes.waits import Wait
from rules.engine.entries import Entry
from rules.engine.history.steps import Step
from rules.engine.parts import Part
from rules.engine.seats import Audience, Seat, SitePart
from rules.engine.world import StoredWorld
from rules.files import adventures
from rules.files.adventure_checks import checked_parts
from rules.files.contents import exported, prepared
from rules.files.references import loose_ends
from rules.registry import RULEBOOK
from rules.replay.table import MemoryTable
from rules.sets.mystery.chase.secret_picks import SecretPick
from rules.testing.playtest import SEEDS
from rules.testing.secrets.core import CORE_SECRETS
from rules.testing.table import Table, counting_ids
from tables.live.pages.frames import region_html
from tests.rules.games import Game

# Besides waits. Every part is in a campaign's export, but `contents.LEFT_OUT`.
IN_NO_ADVENTURE = """
    action-points bots clock effect episode habits history initiative journal-note line-or-veil
    held-back-sheets leftovers pause sightings spotlight table-rules unchecked watching
    board-pin import-choices origin sighting-count theory
    chase.chase chase.exhaustion chase.pick chase.plan chase.reveal
    debate.footing debate.kit debate.piles debate.tally debate.turn
    dialog.attempt dialog.composure dialog.former-cast dialog.surroundings
    case-notes shared-facts
    free.former-names
    maneuvers.bearing maneuvers.floor maneuvers.impression
    mystery.crime-scene mystery.format mystery.obsession mystery.shadow mystery.shot mystery.stake
    zones.casting zones.debt zones.shortfall zones.tally
"""
every_game = pytest.mark.parametrize(
    ("kind", "seed"), [(kind, seed) for kind in RULEBOOK.kinds for seed in SEEDS[::2]]
)


def parts_of(world):
    return [part for part in world if not isinstance(part, Entry | Step | SitePart)]


def gms_export(table, changes=None):
    world, gm = StoredWorld(RULEBOOK, table.world), table.gm.viewer
    world.commit(changes or {})
    log = (world.part(id).for_gm(gm) for id in table.log)
    return encode((list(exported(parts_of(world), gm)), list(filter(None, log))))


def as_text(parts):
    return "".join(adventures.written("A tale", parts, RULEBOOK, lambda key: "AAAA\n"))


def test_every_part_is_in_adventures_or_listed_as_left_out():
    rest = [kind for kind in RULEBOOK.parts if not kind.in_adventure]
    assert {k.tag() for k in rest if not issubclass(k, Wait)} == set(IN_NO_ADVENTURE.split())


def test_a_gm_cannot_tell_that_players_whispered_rolled_or_wrote_in_private():
    def played(*, secretly):
        table = Table(die=lambda sides: 1)
        if secretly:
            table.ann.add_note(title="Mine", text="I did it")
            table.ann.say(text="/w Bo I did it")
            table.bo.say(text="/selfroll 1d6")
        table.chance = replace_ids(table.chance)
        table.start("action")
        return gms_export(table)

    def replace_ids(chance):
        return type(chance)(chance.die, counting_ids(1000), chance.now)

    assert played(secretly=True) == played(secretly=False)


def kept_from_the_gm(game):
    """Each is the changes that would make one such secret another."""
    world, gm = game.table.world, game.table.gm.viewer
    for secret in game.playtest.secrets or CORE_SECRETS:
        if (twist := secret(world, game.random)) and twist.from_gm:
            yield twist.changes
    private = (note for note in world.filed(JournalNote) if not gm.hears(note.audience))
    yield {note.id: None for note in private}
    yield {
        entry.id: replace(entry, tellings=(replace(first, audience=Audience(), only="x"), *rest))
        for entry in world.filed(Entry)
        for first, *rest in [entry.tellings]
        if not gm.hears(first.audience)
    }


def play_through_exports(kind, seed):
    game = Game(kind, seed)
    table = game.table
    table.ann.add_note(title="Mine", text="I did it")
    table.ann.say(text="/w Bo I did it")
    for number, move in enumerate(game.moves(90), 1):
        game.play(*move)
        if number % 6 == 0:
            plain = gms_export(table)
            for changes in kept_from_the_gm(game):
                same = gms_export(table, changes) == plain
                assert same, f"The GM can tell of {changes}"
        if number % 30 == 0:
            kept = [
                PARTS.decode(encode(p)) for p in exported(parts_of(table.world), table.gm.viewer)
            ]
            MemoryTable.__init__(table, RULEBOOK, (*table.world.filed(Seat), *kept), table.chance)
            assert not [fault for part in kept for fault in loose_ends(table.world, part)]
            scene = table.scene
            if scene and not table.world.filed(Wait, scene.id):
                rules, sides = RULEBOOK.kinds[scene.kind], {a.pc for a in scene.actors(table.world)}
                assert (
                    len(sides) < 2 or rules.is_over(table.world, scene) or game.can_act(rules.moves)
                )


@every_game
def test_a_gms_export_hides_all_that_is_kept_from_the_gm_and_plays_on(kind, seed):
    play_through_exports(kind, seed)


@pytest.mark.parametrize("leaky", [SecretPick, JournalNote, Entry])
def test_that_test_catches_a_planted_leak(leaky, monkeypatch):
    monkeypatch.setattr(leaky, "for_gm", Part.for_gm)
    with pytest.raises(AssertionError, match="can tell"):
        play_through_exports("chase", 0)


@every_game
def test_whatever_a_gm_prepares_survives_an_adventure_file(kind, seed):
    game = Game(kind, seed)
    for move in game.moves(120):
        game.play(*move)
    world = game.table.world
    # Bots prepare little, so their played scenes stand in, with all that was made in them.
    world.commit({s.id: replace(s, status="prepared") for s in world.filed(Scene)})
    for party in (True, False):
        parts = prepared(world, party=party)
        text = as_text(parts)
        assert "seat-" not in text
        adventure = adventures.read(
            tomllib.loads(text), RULEBOOK, counting_ids(10**6), lambda: None
        )
        houses = adventure.houses_in(StoredWorld(RULEBOOK))
        again = checked_parts(adventure, RULEBOOK, houses, region_html, lambda *progress: None)
        again += adventure.houses.values()
        assert len(again) == len(parts)
        assert tomllib.loads(as_text(again)) == tomllib.loads(text)


def test_an_adventure_has_the_whole_plot_of_a_scene_that_was_played():
    table = Table(die=lambda sides: 1)
    table.start("dialog")
    table.gm.prepare_evidence(name="Watch")
    table.gm.prepare_statement(actor="Corvin", text="I was home.")
    table.gm.add_link("Watch", to="I was home", reaction="I dropped it.")
    table.gm.say_statement()
    table.gm.reveal_evidence("Watch")
    text = as_text(prepared(table.world, party=False))
    adventure = adventures.read(tomllib.loads(text), RULEBOOK, counting_ids(10**6), lambda: None)
    houses = adventure.houses_in(StoredWorld(RULEBOOK))
    parts = checked_parts(adventure, RULEBOOK, houses, region_html, lambda *progress: None)
    watch, alibi, link = (
        next(part for part in parts if isinstance(part, kind))
        for kind in (Evidence, Statement, Link)
    )
    assert (watch.scenes, watch.is_found, alibi.scenes, alibi.heard_by) == ((), False, (), None)
    assert (link.source, link.target, link.reaction) == (watch.id, alibi.id, "I dropped it.")
