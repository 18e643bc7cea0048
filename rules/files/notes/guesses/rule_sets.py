"""The rule sets whose kinds of scene the notes name, which an import turns on."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.core.import_notes import ImportChoices, Origin
from rules.core.rulebook import Rulebook, RuleSet
from rules.core.table_rules import TableRules
from rules.engine.world import Draft, World
from rules.files.notes import markup
from rules.files.notes.guesses.choices import Choices
from rules.files.notes.guesses.columns import Columns
from rules.files.notes.guesses.guesser import Guesser
from rules.files.notes.guesses.sorter import Sorter
from rules.files.notes.records import Record
from rules.files.notes.sorts import SCENE


def named_rule_sets(
    world: World, records: Iterable[Record], chosen: Mapping[str, str]
) -> list[RuleSet]:
    """A scene that the GM skips, or gives another kind in the preview, names none."""
    guesser = Guesser(Draft(world, [replace(TableRules.of(world), rule_sets=None)]))
    choices = Choices(chosen, ImportChoices.of(world).made)
    columns, named = Columns(guesser, choices), set[str]()
    for item in Sorter(guesser, choices, columns).sorted(records, world.filed(Origin)):
        if item.sort is SCENE and item.status != "skipped":
            stated = (*item.record.properties, *markup.stated(markup.public(item.record.text)))
            names = (each.value for each in stated if columns.field(SCENE, each.heading) == "kind")
            kinds = (kind.key for name in names if (kind := guesser.kind_called(name)))
            named.add(item.scene_kind or next(kinds, ""))
    return Rulebook.of(world).owners_of(named)
