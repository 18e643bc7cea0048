"""Every kind of scene has every property, and the tests of those catch what is planted."""

import dataclasses

import pytest
from msgspec.structs import replace

from rules.core.casebook import cards
from rules.core.cast.actors import Actor
from rules.registry import RULEBOOK
from rules.sets.maneuvers.moves.maneuver import Maneuver
from rules.testing import PROPERTIES, SEEDS, SPLIT_PROPERTIES
from rules.testing.properties.leaks import keep_from_the_others, secrets_are_kept
from tests.rules.games import every_game, playtest
from tests.rules.sets.maneuvers.playtest import a_lie


@every_game
@pytest.mark.parametrize("holds", PROPERTIES)
def test_property(holds, kind, seed):
    holds(playtest(kind), seed)


def split_games():
    """On one seed, each property takes one kind. On more, each takes them all."""
    kinds = list(RULEBOOK.kinds)
    for number, holds in enumerate(SPLIT_PROPERTIES):
        for kind in kinds if SEEDS[1:] else [kinds[number % len(kinds)]]:
            yield from ((holds, kind, seed) for seed in SEEDS)


@pytest.mark.parametrize(("holds", "kind", "seed"), list(split_games()))
def test_with_two_scenes_live(holds, kind, seed):
    holds(dataclasses.replace(playtest(kind), split=True), seed)


def test_the_secrecy_test_catches_a_planted_leak(monkeypatch):
    honest = cards.statement_card

    def leaky(world, viewer, statement, held):
        card = honest(world, viewer, statement, held)
        return replace(card, unshaken=not statement.is_deception)

    monkeypatch.setattr(cards, "statement_card", leaky)
    with pytest.raises(AssertionError, match="can already tell"):
        secrets_are_kept(playtest("dialog"), 0)


def test_it_catches_a_veil_that_only_npcs_get(monkeypatch):
    def for_npcs_only(rule, world, attempt):
        return rule.veiled and not world.need(Actor, attempt.speaker).pc

    monkeypatch.setattr(Maneuver, "is_veiled", for_npcs_only)
    with pytest.raises(AssertionError, match="the other players can tell"):
        keep_from_the_others(playtest("maneuvers"), a_lie, 0)
