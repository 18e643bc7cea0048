"""Seeded games of Parley's own kinds of scene."""

from dataclasses import replace
from importlib import import_module

import pytest

from rules.registry import RULEBOOK
from rules.testing import SEEDS, Playtest, game

every_game = pytest.mark.parametrize(
    ("kind", "seed"), [(k, s) for k in RULEBOOK.kinds for s in SEEDS]
)


def playtest(kind):
    """From its rule set's playtest.py, which has at least `stage` and `SECRETS`."""
    rules = RULEBOOK.owner_of(RULEBOOK.kinds[kind])
    if rules is RULEBOOK.core:
        return Playtest(kind)
    own = import_module(f"tests.rules.sets.{rules.key}.playtest")
    ruses = getattr(own, "RUSES", {}).get(kind, ())
    check, public = getattr(own, "check", Playtest.check), getattr(own, "PUBLIC", ())
    return Playtest(kind, own.SECRETS, ruses, own.stage, check, public=public)


class Game(game.Game):
    def __init__(self, kind, seed, table_for=None, *, split=False):
        super().__init__(replace(playtest(kind), split=split), seed, table_for)
