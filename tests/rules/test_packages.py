from importlib.metadata import EntryPoint

import pytest

from rules import packages
from rules.core.rulebook import RuleSet
from rules.core.ruleset import CORE
from rules.core.table_rules import TableRules
from rules.engine.commands import Command
from rules.engine.parts import Part, tag_owner
from rules.packages import BadPackage, Package, check_names, installed_packages
from rules.registry import PACKAGES, RULEBOOK


class Feast(Part, tag="toasts.feast"):
    pass


class Cheer(Command, tag="roll"):
    pass


def toasts(**changes):
    rules = RuleSet(
        **{"key": "toasts", "name": "Toasts", "kinds": (), "commands": (), "parts": (Feast,)}
        | changes
    )
    return Package(rules, "parley-toasts", "1.0", PACKAGES[0].folder)


def test_our_own_are_found_by_their_entry_points_in_their_order():
    assert [p.rule_set.key for p in PACKAGES] == [
        "dialog",
        "maneuvers",
        "debate",
        "zones",
        "mystery",
        "free",
    ]
    assert {package.name for package in PACKAGES} == {"parley-vtt"}
    check_names(CORE, [*PACKAGES, toasts()])


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        (
            {"key": "zones"},
            r"parley-vtt \S+ \(.+\) and parley-toasts 1.0 \(Toasts\) both have the key",
        ),
        ({"key": "chase"}, "Xor'Veil.* and parley-toasts .* both have the key “chase”"),
        ({"commands": (Cheer,)}, "core and parley-toasts .* both have a command called “roll”"),
        ({"kinds": (RULEBOOK.kinds["debate"],)}, "both have a kind of scene called “debate”"),
        ({"panels": (RULEBOOK.panels["status"],)}, "both have a panel called “status”"),
        ({"key": "drinks"}, "must start the tag toasts.feast with “drinks.”"),
        ({"key": "../Toasts"}, "needs a key of small letters"),
    ],
)
def test_a_clash_names_both_packages(changes, fault):
    with pytest.raises(BadPackage, match=fault):
        check_names(CORE, [*PACKAGES, toasts(**changes)])


@pytest.mark.parametrize(
    ("value", "fault"), [("nowhere:TOASTS", "cannot be loaded"), ("re:compile", "no RuleSet")]
)
def test_a_broken_package_is_named(monkeypatch, value, fault):
    monkeypatch.setattr(
        packages, "entry_points", lambda group: [EntryPoint("toasts", value, group)]
    )
    with pytest.raises(BadPackage, match=f"toasts .*{fault}"):
        installed_packages(CORE)


def test_a_campaign_stores_nothing_for_a_rule_set_that_it_does_not_use(table):
    table.start("dialog")
    assert {tag_owner(part.tag()) for part in table.world} == {"core", "dialog"}


def test_the_choice_of_rule_sets_outlasts_their_being_uninstalled(table):
    table.world.commit({":table-rules": TableRules(("toasts",), id=":table-rules")})
    assert [rules.key for rules in RULEBOOK.in_use(table.world)] == ["free"]
    table.gm.choose_rules(rule_sets=["zones"])
    assert TableRules.of(table.world).rule_sets == ("toasts", "zones")
