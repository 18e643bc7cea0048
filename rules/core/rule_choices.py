"""The GM's choice of rule sets and of house values."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rules.core.rulebook import Rulebook, RuleSet
from rules.core.scenes.scene import Scene
from rules.core.table_rules import TableRules
from rules.engine.commands import Edit
from rules.engine.forms.fields import Flag, Option, Picks
from rules.engine.forms.offers import Offer
from rules.engine.forms.struct_fields import fields_of
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.text.wording import listed, quoted
from rules.engine.world import GONE, World


class ChooseRules(Edit, tag="choose-rules"):
    action = "Rule sets and dice"

    rule_sets: tuple[str, ...]
    physical_dice: bool
    gm_rolls_by_hand: bool
    shows_links: bool

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        book, rules = Rulebook.of(world), TableRules.of(world)
        options = tuple(
            Option(s.key, s.name, detail=s.tagline and f"· {s.tagline}") for s in book.sets
        )
        in_use = tuple(s.key for s in book.in_use(world))
        hint = f"With none ticked, you get {quoted(book.fallback.name)}. Unticking deletes nothing."
        return cls.offering(
            about,
            Picks("rule_sets", "Rule sets in use", options, in_use, hint=hint),
            Flag("physical_dice", "Accept the faces of physical dice", rules.physical_dice),
            Flag("gm_rolls_by_hand", "Wait for the GM to roll for NPCs", rules.gm_rolls_by_hand),
            Flag(
                "shows_links",
                "Show the plot's links automatically",
                rules.shows_links,
                hint="Players see a link once they know both its ends. It then stays seen.",
            ),
            button="Save",
        )

    def apply(self, play: Play) -> None:
        book, rules = Rulebook.of(play), TableRules.of(play)
        ticked = [each.key for each in book.chosen(self.rule_sets)]
        kept = (key for key in rules.rule_sets or () if key in ticked or key not in book.formats)
        play.change(
            rules,
            rule_sets=tuple(dict.fromkeys((*kept, *ticked))),
            physical_dice=self.physical_dice,
            gm_rolls_by_hand=self.gm_rolls_by_hand,
            shows_links=self.shows_links,
        )


def turn_on(play: Play, needed: Collection[RuleSet]) -> None:
    """A campaign that an import has just made has chosen nothing, and gets only these."""
    book, rules = Rulebook.of(play), TableRules.of(play)
    if rules.rule_sets is not None:
        kept = book.in_use(play) if rules.rule_sets or not needed else ()
        keys = tuple(dict.fromkeys((*rules.rule_sets, *(each.key for each in (*kept, *needed)))))
        if keys != rules.rule_sets:
            play.change(rules, rule_sets=keys)


def turned_on(before: Collection[RuleSet], after: Iterable[RuleSet]) -> str:
    """A sentence for the GM, or nothing."""
    names = [rules.name for rules in after if rules not in before]
    noun = "rule sets" if names[1:] else "rule set"
    return f"This turns on the {noun} {listed([quoted(name) for name in names])}." if names else ""


def fix_house_values(play: Play, scene: Scene) -> None:
    """Copies the campaign's house values into a scene, for its own rules and any changed ones."""
    for rules in Rulebook.of(play).every:
        house = rules.house.of(play) if rules.house else None
        if house and (rules.key == scene.system or play.part(house.id)):
            play.put(replace(house, id=house.of(play, scene.id).id, owner=scene.id))


class EditHouse(Edit, tag="edit-house"):
    action = "House values"

    values: dict[str, object]

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        book = Rulebook.of(world)
        return [rules.house.tag() for rules in (book.core, *book.in_use(world)) if rules.house]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        house = Rulebook.of(world).houses.get(about)
        if not house:
            raise Refusal(GONE)
        return cls.offering(
            about,
            *fields_of(house.of(world)),
            label=f"House values: {house.title}",
            button="Save",
            hint="These are Parley's defaults, not the game's own numbers. If you own the book, "
            "enter its numbers. A running scene keeps the values that it began with.",
        )

    def apply(self, play: Play) -> None:
        house = play.change(Rulebook.of(play).houses[self.about].of(play), **self.values)
        house.check()
        play.tell(f"The GM edits the house values: {house.title}.", GMS)
